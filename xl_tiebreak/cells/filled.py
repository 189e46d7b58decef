"""A sheet as files store it, with only its filled cells, and laying those out in rows."""

from __future__ import annotations

from .sheet import Area, address, check_size
from .text import Value

Filled = dict[int, dict[int, Value]]
"""By row, then by column. Empty cells and empty rows are left out."""

_TALL_RANGE, _WIDE_RANGE = 10_000, 500
"""A range with more rows or columns, such as A:F, is cut down to the cells that hold values."""


def used_area(values: Filled) -> Area:
    """From A1 to the last row and column that hold a value."""
    last_column = max((max(cells) for cells in values.values()), default=-1)
    return Area(top=0, left=0, bottom=max(values, default=-1), right=last_column)


def _used_part_of(values: Filled, area: Area) -> Area:
    """An area without the empty rows at its bottom and the empty columns at its right."""
    bottom, right = area.top, area.left
    for row, cells in values.items():
        if area.top <= row <= area.bottom:
            inside = [column for column in cells if area.left <= column <= area.right]
            if inside:
                bottom, right = max(bottom, row), max(right, *inside)
    return area._replace(bottom=bottom, right=right)


def area_to_read(values: Filled, wanted: Area | None, sheet: str) -> Area:
    """The cells to lay out for a range, or for the whole sheet. Too many are refused."""
    if wanted is None:
        wanted = used_area(values)
    elif wanted.bottom - wanted.top >= _TALL_RANGE or wanted.right - wanted.left >= _WIDE_RANGE:
        wanted = _used_part_of(values, wanted)
    top, left, bottom, right = wanted
    check_size(bottom - top + 1, right - left + 1, sheet, address(bottom, right))
    return wanted


def rows_in(values: Filled, area: Area) -> tuple[tuple[Value, ...], ...]:
    columns = range(area.left, area.right + 1)
    empty = (None,) * len(columns)
    return tuple(
        tuple(map(values[row].get, columns)) if row in values else empty
        for row in range(area.top, area.bottom + 1)
    )
