"""Pages as a workbook of their own, made with openpyxl."""

from __future__ import annotations

import io
import re
from collections.abc import Mapping, Sequence
from typing import Any

import openpyxl
from openpyxl.cell.cell import Cell as StoredCell
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.workbook.properties import CalcProperties
from openpyxl.worksheet.cell_range import CellRange, MultiCellRange
from openpyxl.worksheet.hyperlink import Hyperlink
from openpyxl.worksheet.pagebreak import Break
from openpyxl.worksheet.properties import PageSetupProperties

from ...book import quoted
from ...crosstable.sheet import address, letters
from ...report.page import LINE, LONGEST_TEXT, Page, Style
from .markup import to_stored
from .package import Package
from .styles import fonts_in_order

STYLES = "xl/styles.xml"

_INLINE = re.compile(rb't="inlineStr"><is><t[^>]*>([^<]*)</t></is>')
_SIDE = Side("thin", f"FF{LINE}")
_BOX = Border(left=_SIDE, right=_SIDE, top=_SIDE, bottom=_SIDE)


def dress(cell: Any, style: Style, is_text: bool) -> None:
    """Give an openpyxl cell a style."""
    cell.font = Font(
        name="Calibri", size=style.size, bold=style.bold, italic=style.italic, strike=style.strike or None,
        underline="single" if style.underline else None, color=f"FF{style.colour}", family=2,
    )  # fmt: skip
    cell.alignment = Alignment(horizontal=style.align, vertical="center", wrap_text=style.wrap or None)
    cell.number_format = "@" if is_text else style.number_format or "General"
    if style.fill:
        cell.fill = PatternFill("solid", fgColor=f"FF{style.fill}")
    if style.boxed:
        cell.border = _BOX


def fit_to_page(sheet: Any, landscape: bool, pages_tall: int = 0) -> None:
    """Print an openpyxl sheet one page wide."""
    sheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
    sheet.page_setup.orientation = "landscape" if landscape else "portrait"
    sheet.page_setup.paperSize = 9
    sheet.page_setup.fitToWidth, sheet.page_setup.fitToHeight = 1, pages_tall
    sheet.page_margins.left = sheet.page_margins.right = 0.5
    sheet.page_margins.top = sheet.page_margins.bottom = 0.6
    sheet.page_margins.header = sheet.page_margins.footer = 0.3
    sheet.sheet_view.showGridLines = False


def saved(book: openpyxl.Workbook) -> Package:
    """An openpyxl workbook as a package that is the same every time: without dates or an author."""
    book.calculation = CalcProperties(calcId=0, fullCalcOnLoad=None)
    buffer = io.BytesIO()
    book.save(buffer)
    package = Package(buffer.getvalue())
    package.remove("", "core-properties")
    package.edit(STYLES, fonts_in_order(package.tree(STYLES)))
    for part in (name for name in package.parts if name.startswith("xl/worksheets/sheet")):
        # Plain text values need no table of strings, and unlike inline strings draw no remark from validators.
        package.write(part, re.sub(_INLINE, rb't="str"><v>\1</v>', package.read(part)))
    return Package(package.to_bytes(fixed_dates=True))


def build(pages: Sequence[Page], names: Mapping[str, str], signatures: Mapping[str, str]) -> Package:
    """A workbook with a sheet for each page. A page with a signature gets it in a hidden first row."""
    book = openpyxl.Workbook(write_only=True)
    for page in pages:
        _write(book.create_sheet(names[page.kind]), page, names, signatures.get(page.kind))
    return saved(book)


def _write(sheet: Any, page: Page, names: Mapping[str, str], signature: str | None) -> None:
    first = 2 if signature else 1
    fit_to_page(sheet, page.landscape)
    sheet.oddFooter.center.text = "&P / &N"
    sheet.freeze_panes = f"A{first + page.frozen}" if page.frozen else None
    for column, width in enumerate(page.widths):
        sheet.column_dimensions[letters(column)].width = width
    for index in page.breaks[:1000]:
        sheet.row_breaks.append(Break(id=index + first - 1))
    styles: dict[tuple[Style, bool], Any] = {}

    def stored(value: str | float, style: Style) -> StoredCell:
        # Excel shows #### for more than 255 characters in the Text format.
        look = style, isinstance(value, str) and len(value) < 256
        if look not in styles:
            model: Any = StoredCell(sheet, 1, 1)
            dress(model, *look)
            styles[look] = model._style
        cell: Any = StoredCell(sheet, 1, 1, style_array=styles[look])
        # Set directly: openpyxl would take a name that starts with = for a formula.
        if isinstance(value, str):
            cell._value, cell.data_type = (to_stored(value)[:LONGEST_TEXT], "s") if value else (None, "n")
        else:
            cell._value = value
        return cell  # type: ignore[no-any-return]

    if signature:
        sheet.row_dimensions[1].hidden = True
        sheet.append([stored(signature, Style(wrap=True))])
    merged: list[CellRange] = []
    links: list[Hyperlink] = []
    for number, row in enumerate(page.rows, first):
        sheet.row_dimensions[number].height = page.height(row)
        cells: list[StoredCell | None] = []
        for value, style, span, link in row:
            if link and len(links) < 60_000:
                target = f"{quoted(names[link[0]])}!A{link[1] + 2}"
                links.append(Hyperlink(ref=address(number - 1, len(cells)), location=target))
            if span > 1:
                merged.append(
                    CellRange(
                        min_col=len(cells) + 1, max_col=len(cells) + span, min_row=number, max_row=number
                    )
                )
            cells += [
                stored(value, style),
                *(stored("", style) if style.boxed else None for _ in range(span - 1)),
            ]
        sheet.append(cells)
    sheet.merged_cells = MultiCellRange(set(merged))
    sheet._hyperlinks = links
