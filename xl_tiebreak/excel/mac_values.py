"""Reading a range's values on a Mac, where Excel does not send error cells reliably.

It may leave them out, so that their neighbours slide, or send them as missing, or crash. So the text that
the cells show is read first, and values are asked for only around the errors.
"""

from __future__ import annotations

from datetime import date
from decimal import Decimal
from itertools import groupby
from typing import Any

from ..cells.sheet import Area, broken
from ..functions.declaration import Rows

_UNNAMED_ERROR = "#ERROR!"


def read_values(sheet: Any, area: Area) -> Rows:
    """The values of an area of an xlwings sheet, with the text of each error in its place."""
    texts = _fetch(sheet, area, "string_value")
    rows: Rows = [list(row) for row in texts]
    for block in _blocks([[not broken(text, "") for text in row] for row in texts]):
        placed = Area(
            top=area.top + block.top,
            left=area.left + block.left,
            bottom=area.top + block.bottom,
            right=area.left + block.right,
        )
        for row, values in enumerate(_fetch(sheet, placed, "value"), block.top):
            for column, value in enumerate(values, block.left):
                # In a narrow column an error shows as ###, as a number does, but it has no value.
                is_error = value in (None, "") and str(texts[row][column]).startswith("#")
                rows[row][column] = _UNNAMED_ERROR if is_error else None if value == "" else value
    return rows


def _fetch(sheet: Any, area: Area, term: str) -> Rows:
    """A property of each cell. An answer with cells left out is asked for again in halves."""
    height, width = area.bottom - area.top + 1, area.right - area.left + 1
    answer = getattr(sheet.api.cells[str(area)], term).get()
    if height == width == 1:
        return [[_plain(answer)]]
    rows = [answer] if height == 1 else answer
    if _is_list_of(rows, height) and all(_is_list_of(row, width) for row in rows):
        return [list(map(_plain, row)) for row in rows]
    if height > 1:
        middle = area.top + height // 2
        return _fetch(sheet, area._replace(bottom=middle - 1), term) + _fetch(
            sheet, area._replace(top=middle), term
        )
    middle = area.left + width // 2
    (left,) = _fetch(sheet, area._replace(right=middle - 1), term)
    (right,) = _fetch(sheet, area._replace(left=middle), term)
    return [left + right]


def _is_list_of(answer: object, length: int) -> bool:
    return isinstance(answer, list) and len(answer) == length


def _plain(value: object) -> object:
    """None for AppleScript's missing value."""
    return value if isinstance(value, (str, int, float, Decimal, date)) else None


def _blocks(wanted: list[list[bool]]) -> list[Area]:
    """The wanted cells gathered into rectangles, since each call to Excel is slow."""
    blocks: list[Area] = []
    top = 0
    for pattern, alike in groupby(wanted):
        bottom, left = top + len(list(alike)) - 1, 0
        for is_wanted, run in groupby(pattern):
            right = left + len(list(run)) - 1
            if is_wanted:
                blocks.append(Area(top, left, bottom, right))
            left = right + 1
        top = bottom + 1
    return blocks
