"""Undoing what Excel does to results typed into cells that lack the Text format."""

from __future__ import annotations

import re
from collections import defaultdict
from datetime import date, datetime, time, timedelta

from ...cells.sheet import Sheet
from ...cells.text import Value, fold, text
from ...model.problems import Problem, problem

TYPED_FORMULA = re.compile(r"=([-+]?)([WBF][0-9]{1,5}|BYE| ?[0-9]{1,5}[BN]?)", re.IGNORECASE)
"""A formula that may have been typed as a result: +W12, =B7, -F11, +BYE, =5."""

_MONTHS = (
    "jan oca ene", "feb sub fev", "mar mrz", "apr nis avr abr", "may mai mei", "jun haz",
    "jul tem", "aug agu ago", "sep eyl set", "oct okt eki", "nov kas", "dec dez ara dic",
)  # fmt: skip
MONTH = {name: number for number, names in enumerate(_MONTHS, 1) for name in names.split()}
_SIGNED_TEXT = re.compile(r"[-+=][WB][0-9]+", re.IGNORECASE)


def as_day(value: Value) -> date | None:
    """The date in a cell, also where only its serial number or its text is left.

    Day and month may be swapped, and a missing year is 2004.
    """
    if isinstance(value, date):
        return None if value.year < 1901 else date(value.year, value.month, value.day)
    if isinstance(value, (int, float)):
        return date(1899, 12, 30) + timedelta(value) if 36_526 <= value < 73_000 else None
    written = fold(text(value))
    try:
        if match := re.fullmatch(r"([0-9]{4})-([0-9]{2})-([0-9]{2})(?:[ t]00:00:00)?", written):
            return date(*map(int, match.groups()))
        if match := re.fullmatch(r"([0-9]{1,2})[./]([0-9]{1,2})[./]([0-9]{4})", written):
            return date(int(match[3]), int(match[2]), int(match[1]))
        if match := re.fullmatch(r"([0-9]{1,2})(?:-|\. ?| )([a-z]{3})|([a-z]{3})[-. ]([0-9]{1,2})", written):
            day, month = int(match[1] or match[4]), MONTH[match[2] or match[3]]
            return date(2004, month, day) if day else date(2000, month, 1)
    except (ValueError, KeyError):
        pass
    return None


def was_half(value: Value) -> bool:
    """Whether the cell is the date that `1/2` turns into."""
    day = as_day(value)
    return day is not None and {day.day, day.month} == {1, 2} and day.year != 2000


def as_clock(value: Value) -> str | None:
    """The `3:1` that became a time."""
    if isinstance(value, time) or (isinstance(value, datetime) and value.year < 1901):
        return f"{value.hour}:{value.minute}"
    if isinstance(value, float) and 0 < value < 1 and abs(value * 1440 - round(value * 1440)) < 1e-6:
        hours, minutes = divmod(round(value * 1440), 60)
        return f"{hours}:{minutes}" if minutes < 20 and value * 4 % 1 else None
    match = re.fullmatch(r"([0-9]{1,2}):([0-9]{2})(?::00)?(?: AM)?", text(value))
    return f"{int(match[1])}:{int(match[2])}" if match else None


def retyped(sheet: Sheet) -> tuple[Sheet, list[tuple[int, int]]]:
    """The sheet with each result that became a formula put back as typed, and those cells.

    A lone `=B7` is an ordinary reference. It is a draw only in a column of such results.
    """
    columns: dict[int, dict[int, str]] = defaultdict(dict)
    for row, column, formula in sheet.formulas:
        if match := TYPED_FORMULA.fullmatch(formula):
            columns[column][row] = (match[1] or "=") + match[2].upper().strip()
    if not columns:
        return sheet, []
    rows, changed = [list(row) for row in sheet.rows], []
    for column, typed in columns.items():
        values = [text(row[column]) for index, row in enumerate(rows) if index not in typed]
        letters = {
            written[1].upper() for written in (*typed.values(), *filter(_SIGNED_TEXT.fullmatch, values))
        }
        lost = any(re.fullmatch("-[1-9][0-9]*", written) for written in (*values, *typed.values()))
        for row, written in typed.items():
            no_reference = written[1:] == "BYE" or (written[1].isdigit() and written[-1].isalpha())
            if no_reference or (lost if written[1].isdigit() else letters >= {"W", "B"}):
                rows[row][column] = written
                changed.append((row, column))
    return sheet._replace(rows=tuple(map(tuple, rows)), formulas=()), sorted(changed)


def retyped_warning(sheet: Sheet, cells: list[tuple[int, int]]) -> list[Problem]:
    return [problem("formula-as-result", sheet.address(*cells[0]), count=len(cells))] if cells else []
