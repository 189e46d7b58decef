"""Writing a page into a live sheet."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import groupby
from typing import Any, TypeVar

from ..book import quoted
from ..crosstable.sheet import Area, address
from ..report.page import Cell, Page, Style
from .native import platform

T = TypeVar("T")


def write_page(sheet: Any, page: Page, signature: str, names: Mapping[str, str]) -> bool:
    """Clear and refill a sheet. Returns whether Excel also accepted all of the formatting."""
    width = len(page.widths)
    rows = [[Cell(signature, Style())], *page.rows]
    spread = [[c for cell in row for c in (cell, *[Cell("", cell.style)] * (cell.span - 1))] for row in rows]
    sheet.cells.unmerge()
    sheet.clear()
    # The Text format comes first, or Excel would take a name such as =A1 or 1-2 for a formula or a date.
    for area, is_text in _rectangles([[isinstance(cell.value, str) for cell in row] for row in spread]):
        if is_text:
            sheet.range(str(area)).number_format = "@"
    values = [[_kept(cell.value) for cell in row] + [None] * (width - len(row)) for row in spread]
    sheet.range(str(Area(0, 0, len(rows) - 1, width - 1))).value = values
    complete = True
    for step in _formatting(sheet, page, rows, spread, names):
        try:
            step()
        except Exception:  # Page set-up fails without a printer, for one. The values must still stand.
            complete = False
    return complete


def _kept(value: str | float) -> str | float | None:
    """Excel swallows one leading apostrophe."""
    return "'" + value if isinstance(value, str) and value[:1] == "'" else None if value == "" else value


def _rectangles(rows: list[list[T]]) -> list[tuple[Area, T]]:
    """Equal neighbours gathered into rectangles, since each call to Excel is slow."""
    done: list[tuple[Area, T]] = []
    growing: dict[tuple[int, int, T], int] = {}
    for number, row in enumerate([*rows, []]):
        runs, left = {}, 0
        for value, same in groupby(row):
            right = left + len(list(same))
            runs[left, right - 1, value] = growing.pop((left, right - 1, value), number)
            left = right
        done += [(Area(top, first, number - 1, last), value) for (first, last, value), top in growing.items()]
        growing = runs
    return done


def _formatting(
    sheet: Any, page: Page, rows: list[list[Cell]], spread: list[list[Cell]], names: Mapping[str, str]
) -> Iterator[Callable[[], None]]:
    native = platform()
    for number, row in enumerate(rows):
        column = 0
        for cell in row:
            if cell.span > 1:
                yield sheet.range(str(Area(number, column, number, column + cell.span - 1))).merge
            if cell.link:
                target = f"{quoted(names[cell.link[0]])}!A{cell.link[1] + 2}"
                yield partial(native.link, sheet.range(address(number, column)), target)
            column += cell.span
    for area, style in _rectangles([[cell.style for cell in row] for row in spread]):
        yield partial(_dress, sheet.range(str(area)), style)
    for column, width in enumerate(page.widths):
        yield partial(setattr, sheet.range(address(1, column)), "column_width", width)
    for area, height in _rectangles([[], *([page.height(row)] for row in page.rows)]):
        yield partial(setattr, sheet.range(str(area)), "row_height", height)
    yield partial(native.hide_row, sheet.range("A1"))
    yield partial(native.freeze, sheet, max(page.frozen, 1) + 1)
    yield partial(setattr, sheet, "show_gridlines", False)
    yield partial(native.set_up_printing, sheet, page)


def _dress(cells: Any, style: Style) -> None:
    cells.font.bold, cells.font.italic = style.bold, style.italic
    cells.font.size, cells.font.color = style.size, f"#{style.colour}"
    platform().align_and_box(cells, style)
    cells.wrap_text = style.wrap
    if style.fill:
        cells.color = f"#{style.fill}"
    if style.strike:
        platform().strike(cells)
    if style.number_format:
        cells.number_format = style.number_format
