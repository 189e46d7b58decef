"""Leaving out a few cells that lie far below or beside all others, with the empty space before them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from .sheet import Sheet

_FAR_ROWS, _FAR_COLUMNS = 1000, 100
"""After this many empty rows or columns, a cell belongs to no table before them."""
_MOST_STRAYS = 3
"""Fewer than the smallest table has cells."""


def without_strays(sheet: Sheet) -> Sheet:
    """The sheet as far as it is worth searching. One stray cell can put millions of empty ones around a table."""
    rows = sheet.rows
    if len(rows) > _FAR_ROWS:
        blank = _blank_rows(sheet.width)
        upwards = (rows[index] for index in reversed(range(len(rows))))
        counts = (0 if row in blank else _filled(row) for row in upwards)
        rows = rows[: len(rows) - _length_of_tail(counts, far=_FAR_ROWS)]
    if sheet.width > _FAR_COLUMNS:
        blank = _blank_rows(sheet.width)
        used = [row for row in rows if row not in blank]
        counts = (_filled([row[column] for row in used]) for column in reversed(range(sheet.width)))
        if tail := _length_of_tail(counts, far=_FAR_COLUMNS):
            rows = tuple(row[:-tail] for row in rows)
    if rows is sheet.rows:
        return sheet
    width = len(rows[0])
    formulas = tuple(found for found in sheet.formulas if found[0] < len(rows) and found[1] < width)
    return sheet._replace(rows=rows, formulas=formulas)


def _blank_rows(width: int) -> list[tuple[object, ...]]:
    """An empty row as a workbook, an empty line of text and a line of separators give it. Comparing is quick."""
    return [(None,) * width, ("", *(None,) * (width - 1)), ("",) * width]


def _filled(cells: Sequence[object]) -> int:
    return len(cells) - cells.count(None) - cells.count("")


def _length_of_tail(counts: Iterable[int], *, far: int) -> int:
    """How many rows or columns can go, given the number of filled cells in each from the last one backwards."""
    tail = strays = gap = 0
    for passed, count in enumerate(counts):
        gap = 0 if count else gap + 1
        strays += count
        if strays > _MOST_STRAYS:
            break
        if gap >= far:
            tail = passed
    return tail
