"""The cells that a reference means: a range, a defined name or a part of a table."""

from __future__ import annotations

import re
from typing import NamedTuple

from ..cells.book import Book, Formula, NamedTable
from ..cells.sheet import LAST_COLUMN, LAST_ROW, Area, area_of, column_of, letters
from ..cells.text import fold
from .syntax import Unsupported

_PART = re.compile(r"(\$?)([A-Za-z]{1,3}|[0-9]{1,7})")
_ITEM = re.compile(r"\[((?:'.|[^\[\]'])*)\]")


class Place(NamedTuple):
    sheet: str
    area: Area


def locate(book: Book, reference: str, formula: Formula, shift: tuple[int, int]) -> Place | str:
    """The cells, or the formula of a defined name. Relative parts move by `shift`."""
    reference = reference.removeprefix("@").removeprefix("[0]!")
    if match := re.fullmatch(r"([^\[\]!']+)(\[.*\])", reference):
        return _in_table(_table(book, match[1]), match[2], formula)
    sheet, rest = formula.sheet, reference
    if match := re.fullmatch(r"(?:'((?:[^']|'')+)'|([^'!]+))!(.+)", reference):
        written = (match[1] or match[2]).replace("''", "'")
        sheet, rest = book.find(written) or "", match[3].replace(f"{reference[: match.start(3)]}", "")
        if not sheet:
            raise Unsupported("formula-foreign-reference", reference=reference)
    if area_of(rest):
        return Place(sheet, area_of(_moved(rest, shift)) or Area(0, 0, 0, 0))
    for scope in (sheet, ""):
        if (scope, rest.upper()) in book.defined:
            return "=" + book.defined[scope, rest.upper()].removeprefix("=")
    return _in_table(_table(book, rest), "", formula)


def _moved(reference: str, shift: tuple[int, int]) -> str:
    def move(match: re.Match[str]) -> str:
        if match[1]:
            return match[0]
        if match[2].isdigit():
            return str((int(match[2]) - 1 + shift[0]) % (LAST_ROW + 1) + 1)
        return letters((column_of(match[2].upper()) + shift[1]) % (LAST_COLUMN + 1))

    return _PART.sub(move, reference) if any(shift) else reference


def _table(book: Book, name: str) -> NamedTable:
    for table in book.tables:
        if fold(table.name) == fold(name):
            return table
    raise Unsupported("formula-undefined-name", name=name)


def _in_table(table: NamedTable, brackets: str, formula: Formula) -> Place:
    top, left, bottom, right = table.area
    first, last = top + table.has_header, bottom - table.has_totals
    here = formula.area.top
    parts = {"#all": (top, bottom), "#data": (first, last), "#this row": (here, here)}
    parts |= {"#headers": (top, top)} if table.has_header else {}
    parts |= {"#totals": (bottom, bottom)} if table.has_totals else {}
    headings = list(map(fold, table.columns))
    rows: list[int] = [here] * brackets.startswith("[@")
    columns: list[int] = []
    for item in filter(None, (found.removeprefix("@") for found in _ITEM.findall(brackets))):
        name = fold(re.sub("'(.)", r"\1", item))
        if item.lower() in parts:
            rows += parts[item.lower()]
        elif name in headings:
            columns.append(left + headings.index(name))
        else:
            raise Unsupported("formula-no-table-part", name=table.name, item=item)
    rows, columns = rows or [first, last], columns or [left, right]
    return Place(table.sheet, Area(min(rows), min(columns), max(rows), max(columns)))
