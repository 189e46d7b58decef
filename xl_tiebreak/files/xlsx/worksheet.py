"""One pass over a worksheet: its values, its formulas, and where each row stands in the XML."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from ...cells.sheet import LAST_COLUMN, LAST_ROW, UNCACHED, Area, area_of, column_of
from ...cells.text import Value
from ...model import limits
from ...model.problems import refusal
from . import markup
from .markup import from_stored

_LONGEST_TEXT = 2**17


class StoredFormula(NamedTuple):
    text: str
    attributes: dict[str, str]
    spills: bool


class Worksheet(NamedTuple):
    values: dict[int, dict[int, Value]]
    """By row, then by column. Empty cells are left out."""
    formulas: dict[tuple[int, int], StoredFormula]
    row_starts: dict[int, int]
    """The byte at which each row's element starts."""
    data_start: int
    data_closing: int
    merged: list[Area]


@lru_cache(maxsize=4096)
def _column(letters: str) -> int:
    column = column_of(letters.upper())
    if not (letters.isalpha() and 0 <= column <= LAST_COLUMN):
        raise ValueError(f"no column {letters[:10]}")
    return column


def column_in(reference: str) -> int:
    return _column(reference.rstrip("0123456789"))


def scan(data: bytes, part: str, strings: Sequence[str], number: Callable[[float, str], Value]) -> Worksheet:
    """`number` turns a stored number into a value, given the index of the cell's format."""
    too_many = refusal("part-too-many-cells", part=part, limit=limits.STORED_CELLS)
    if data.count(b"<c") > limits.STORED_CELLS or data.count(b"<") > 5 * limits.STORED_CELLS:
        raise too_many
    parser = markup.new_parser(part)
    sheet = Worksheet({}, {}, {}, 0, 0, [])
    bounds = [0, 0]
    row = column = -1
    depth = 0
    inside = phonetic = False
    cell: dict[str, str] = {}
    formula: dict[str, str] = {}
    written: str | None = None
    pieces: list[str] = []

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal depth, row, column, cell, written, inside, formula, phonetic
        depth += 1
        if depth > limits.XML_DEPTH:
            raise markup.too_deep(part)
        name = tag.rpartition(":")[2] if ":" in tag else tag
        pieces.clear()
        if not inside:
            if name == "sheetData" and depth == 2:
                inside, bounds[0] = True, parser.CurrentByteIndex
            elif name == "mergeCell" and (area := area_of(attributes.get("ref", ""))):
                sheet.merged.append(area)
        elif name == "c":
            cell, written = attributes, None
            column = column_in(cell["r"]) if "r" in cell else column + 1
        elif name == "row":
            following = int(attributes["r"]) - 1 if "r" in attributes else row + 1
            if not row < following <= LAST_ROW:
                raise ValueError(f"row {following + 1} is out of order")
            row, column = following, -1
            sheet.row_starts[row] = parser.CurrentByteIndex
        elif name == "f":
            formula = attributes
        elif name == "rPh":
            phonetic = True

    def end(tag: str) -> None:
        nonlocal depth, written, inside, phonetic
        depth -= 1
        if not inside:
            return
        name = tag.rpartition(":")[2] if ":" in tag else tag
        if name == "c":
            value = _value(cell, written, strings, number)
            if value is None and (row, column) in sheet.formulas:
                value = "" if cell.get("t") == "str" and written is not None else UNCACHED
            if value is not None:
                sheet.values.setdefault(row, {})[column] = value
        elif name == "v":
            written = "".join(pieces)
        elif name == "t" and not phonetic:
            written = ((written or "") + "".join(pieces))[:_LONGEST_TEXT]
        elif name == "f" and (pieces or "t" in formula):
            sheet.formulas[row, column] = StoredFormula("".join(pieces), formula, "cm" in cell)
        elif name == "rPh":
            phonetic = False
        elif depth == 1:
            inside, bounds[1] = False, parser.CurrentByteIndex

    parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = (
        start,
        end,
        pieces.append,
    )
    markup.run(parser, data, part)
    return sheet._replace(data_start=bounds[0], data_closing=bounds[1])


def _value(
    cell: dict[str, str], written: str | None, strings: Sequence[str], number: Callable[[float, str], Value]
) -> Value:
    if not written:
        return None
    kind = cell.get("t", "n")
    if kind == "s":
        return strings[int(written)]
    if kind == "n":
        return number(float(written), cell.get("s", "0")) if written.strip() else None
    if kind == "b":
        return "TRUE" if written.strip() in ("1", "true") else "FALSE"
    if kind == "d" and written[4:5] == "-":
        return datetime.fromisoformat(written[:19])
    return from_stored(written)


def shared_strings(data: bytes, part: str) -> list[str]:
    if data.count(b"<") > 5 * limits.STORED_CELLS:
        raise refusal("part-too-many-texts", part=part, limit=limits.STORED_CELLS)
    parser = markup.new_parser(part)
    strings: list[str] = []
    path: list[str] = []
    pieces: list[str] = []

    def start(tag: str, _: dict[str, str]) -> None:
        path.append(tag.rpartition(":")[2])
        if len(path) > limits.XML_DEPTH:
            raise markup.too_deep(part)

    def end(_: str) -> None:
        if path.pop() == "si":
            strings.append(from_stored("".join(pieces)[:_LONGEST_TEXT]))
            pieces.clear()

    def characters(text: str) -> None:
        if path[-1] == "t" and "rPh" not in path:
            pieces.append(text)

    parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = start, end, characters
    markup.run(parser, data, part)
    return strings
