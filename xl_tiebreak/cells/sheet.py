"""A rectangle of cell values with its place in a workbook, the same for every host."""

from __future__ import annotations

import re
from collections.abc import Iterable
from datetime import date, time, timedelta
from decimal import Decimal
from fractions import Fraction
from itertools import chain
from typing import Any, NamedTuple

from ..model import limits
from ..model.problems import InputError, Problem, problem
from .text import Value, text

UNCACHED = "#NO-VALUE"
"""Stands for a formula whose file holds no value for it."""

SIGNATURE = "xl_tiebreak/1 "
"""The start of the hidden first cell of each sheet that we write."""

_PLAIN = {str, int, float, type(None)}
_ERROR = re.compile(r"#(?:N/A|NV|YOK|[^\W\d]+[!?]|[^\W\d]+/0!|GETTING_DATA)|Err:\d{3}")
_AREA = re.compile(r"\$?([A-Z]{1,3})?\$?(\d{1,7})?", re.ASCII)
LAST_ROW, LAST_COLUMN = 1_048_575, 16_383


class Area(NamedTuple):
    """A range of cells, counted from 0 and including its last row and column."""

    top: int
    left: int
    bottom: int
    right: int

    def __str__(self) -> str:
        first, last = address(self.top, self.left), address(self.bottom, self.right)
        return first if first == last else f"{first}:{last}"

    def holds(self, row: int, column: int) -> bool:
        return self.top <= row <= self.bottom and self.left <= column <= self.right

    def meets(self, other: Area) -> bool:
        rows = self.top <= other.bottom and other.top <= self.bottom
        return rows and self.left <= other.right and other.left <= self.right

    def cells(self) -> list[tuple[int, int]]:
        return [(r, c) for r in range(self.top, self.bottom + 1) for c in range(self.left, self.right + 1)]


class Sheet(NamedTuple):
    """Rows of equal length. `top` and `left` say where the first cell stands."""

    rows: tuple[tuple[Value, ...], ...]
    name: str = ""
    top: int = 0
    left: int = 0
    formulas: tuple[tuple[int, int, str], ...] = ()
    """Row and column within `rows`, and the text, of each formula that may be a typed result."""

    @property
    def width(self) -> int:
        return len(self.rows[0]) if self.rows else 0

    def address(self, row: int, column: int) -> str:
        return address(self.top + row, self.left + column)

    def texts(self, row: int) -> dict[int, str]:
        """The text of each filled cell of a row, by its column."""
        return {column: words for column, value in enumerate(self.rows[row]) if (words := text(value))}

    def within(self, area: Area) -> Sheet:
        """The part of the sheet that an area covers."""
        down, across = area.top - self.top, area.left - self.left
        rows = [
            (None,) * -across + row[max(across, 0) : max(area.right - self.left + 1, 0)]
            for row in self.rows[max(down, 0) : max(area.bottom - self.top + 1, 0)]
        ]
        formulas = [
            (r - down, c - across, written)
            for r, c, written in self.formulas
            if area.holds(r + self.top, c + self.left)
        ]
        return sheet_of([()] * -down + rows, self.name, area.top, area.left, formulas)

    def without(self, areas: Iterable[Area]) -> Sheet:
        """The sheet with these areas emptied."""
        rows = list(self.rows)
        for area in areas:
            first, last = max(area.left - self.left, 0), min(area.right - self.left + 1, self.width)
            for r in range(max(area.top - self.top, 0), min(area.bottom - self.top + 1, len(rows))):
                if first < last:
                    rows[r] = rows[r][:first] + (None,) * (last - first) + rows[r][last:]
        return self._replace(rows=tuple(rows))

    @property
    def signature(self) -> str | None:
        """What follows the signature, if we wrote this sheet."""
        for value in chain.from_iterable(row[:5] for row in self.rows[:10]):
            if isinstance(value, str) and value.startswith(SIGNATURE):
                return value[len(SIGNATURE) :]
        return None


def sheet_of(
    values: Any, name: str = "", top: int = 0, left: int = 0, formulas: Iterable[tuple[int, int, str]] = ()
) -> Sheet:
    """A sheet from any rows of values."""
    if isinstance(values, Sheet):
        return values
    if isinstance(values, InputError):
        raise values  # A host could not fetch the range, and had no other way to say so.
    rows = [tuple(row) if type(row) in (list, tuple) else _as_tuple(row) for row in _as_tuple(values)]
    width = max(map(len, rows), default=0)
    check_size(len(rows), width)
    if not _PLAIN.issuperset(map(type, chain.from_iterable(rows))):
        rows = [tuple(map(_plain, row)) for row in rows]
    if min(map(len, rows), default=0) < width:
        rows = [row + (None,) * (width - len(row)) for row in rows]
    return Sheet(tuple(rows), name, top, left, tuple(formulas))


def check_size(height: int, width: int, sheet: str = "", corner: str = "") -> None:
    if height > limits.ROWS or width > limits.COLUMNS or height * width > limits.AREA:
        raise InputError(Problem("sheet-too-large", corner or address(height - 1, width - 1), {}, sheet))


def _as_tuple(value: Any) -> tuple[Any, ...]:
    return tuple(value) if isinstance(value, Iterable) and not isinstance(value, (str, bytes)) else (value,)


def _plain(value: object) -> Value:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, (Decimal, Fraction)):
        return float(value)
    if isinstance(value, timedelta):
        return "{}:{}".format(*divmod(round(value.total_seconds() / 60), 60))
    return value if value is None or isinstance(value, (str, int, float, date, time)) else str(value)


def letters(column: int) -> str:
    return (letters(column // 26 - 1) if column > 25 else "") + chr(65 + column % 26)


def column_of(name: str) -> int:
    number = 0
    for letter in name:
        number = number * 26 + ord(letter) - 64
    return number - 1


def address(row: int, column: int) -> str:
    return f"{letters(column)}{row + 1}"


def area_of(reference: str) -> Area | None:
    """The area that a reference such as A1:L9, $C$4, A:N or 2:9 names."""
    ends = [_AREA.fullmatch(end) for end in reference.strip().upper().split(":")]
    first, last = ends[0], ends[-1]
    if len(ends) > 2 or not first or not last or [*map(bool, first.groups())] != [*map(bool, last.groups())]:
        return None
    if not (all if len(ends) == 1 else any)(first.groups()):
        return None
    rows = sorted((int(first[2]) - 1, int(last[2]) - 1)) if first[2] else (0, LAST_ROW)
    columns = sorted((column_of(first[1]), column_of(last[1]))) if first[1] else (0, LAST_COLUMN)
    if rows[0] < 0 or rows[1] > LAST_ROW or columns[1] > LAST_COLUMN:
        return None
    return Area(rows[0], columns[0], rows[1], columns[1])


def broken(value: Value, cell: str) -> Problem | None:
    """The problem with a cell that holds an error value, or a formula without a value."""
    if value == UNCACHED:
        return problem("uncached", cell)
    if isinstance(value, (int, float)) and value < -2_000_000_000:
        return problem("error-value", cell, found="#…!")
    if isinstance(value, str) and _ERROR.fullmatch(value.strip()):
        return problem("error-value", cell, found=text(value))
    return None
