"""The few things that xlwings leaves to each platform's own interface: COM on Windows, AppleScript on a Mac."""

from __future__ import annotations

import sys
from typing import Any

from ..report.page import LINE, Page, Style

_CENTRE, _LEFT = -4108, -4131


class Windows:
    @staticmethod
    def array_around(cell: Any) -> Any:
        return cell.sheet.range(cell.api.CurrentArray.Address)

    @staticmethod
    def align_and_box(cells: Any, style: Style) -> None:
        cells.api.HorizontalAlignment = _CENTRE if style.align == "center" else _LEFT
        cells.api.VerticalAlignment = _CENTRE
        if style.boxed:
            cells.api.Borders.LineStyle = 1
            cells.api.Borders.Color = int.from_bytes(bytes.fromhex(LINE), "little")

    @staticmethod
    def hide_row(cells: Any) -> None:
        cells.api.EntireRow.Hidden = True

    @staticmethod
    def strike(cells: Any) -> None:
        cells.api.Font.Strikethrough = True

    @staticmethod
    def link(cell: Any, target: str) -> None:
        cell.sheet.api.Hyperlinks.Add(Anchor=cell.api, Address="", SubAddress=target)

    @staticmethod
    def freeze(sheet: Any, rows: int) -> None:
        sheet.activate()
        window = sheet.book.app.api.ActiveWindow
        window.FreezePanes = False
        window.ScrollRow = 1
        sheet.range(f"A{rows + 1}").select()
        window.FreezePanes = True

    @staticmethod
    def set_up_printing(sheet: Any, page: Page) -> None:
        setup = sheet.api.PageSetup
        setup.Zoom = False
        setup.FitToPagesWide, setup.FitToPagesTall = 1, False
        setup.Orientation = 2 if page.landscape else 1
        setup.PrintTitleRows = f"$2:${max(page.frozen, 1) + 1}"
        sheet.api.ResetAllPageBreaks()
        for row in page.breaks[:1000]:
            sheet.api.HPageBreaks.Add(sheet.range(f"A{row + 2}").api)


class Mac:
    @staticmethod
    def array_around(cell: Any) -> Any:
        return cell.sheet.range(cell.api.current_array.get_address())

    @staticmethod
    def align_and_box(cells: Any, style: Style) -> None:
        if hasattr(type(cells), "horizontal_alignment"):  # The last xlwings for Python 3.10 has neither.
            cells.horizontal_alignment, cells.vertical_alignment = style.align, "center"
            if style.boxed:
                cells.borders.set("all", line_style="continuous", weight="thin", color=f"#{LINE}")

    @staticmethod
    def hide_row(cells: Any) -> None:
        cells.api.entire_row.hidden.set(True)

    @staticmethod
    def strike(cells: Any) -> None:
        cells.api.font_object.strikethrough.set(True)

    @staticmethod
    def link(cell: Any, target: str) -> None:
        cell.add_hyperlink(f"#{target}", cell.value, target)

    @staticmethod
    def freeze(sheet: Any, rows: int) -> None:
        sheet.activate()
        window = sheet.book.app.api.active_window
        window.freeze_panes.set(False)
        sheet.range(f"A{rows + 1}").select()
        window.freeze_panes.set(True)

    @staticmethod
    def set_up_printing(sheet: Any, page: Page) -> None:
        setup = sheet.page_setup.api
        setup.zoom.set(False)
        setup.fit_to_pages_wide.set(1)
        setup.fit_to_pages_tall.set(999)
        setup.print_title_rows.set(f"$2:${max(page.frozen, 1) + 1}")


def platform() -> type[Windows] | type[Mac]:
    return Mac if sys.platform == "darwin" else Windows
