"""A first look over an .ods or .xlsb file: how far each sheet's values reach, and which cells are no values."""

from __future__ import annotations

import re
import struct
from collections.abc import Iterator
from typing import NamedTuple

from ..cells.sheet import UNCACHED, check_size
from ..crosstable.notation.autoconverted import TYPED_FORMULA
from ..model import limits
from ..model.problems import encrypted, refusal
from ..wording.languages import Phrase
from .xlsx import markup
from .xlsx.package import Package

ERROR = "#ERROR!"
_MOST_SPACES = 2**15  # A cell holds no more characters than this.
_ODS_FORMULA_MARKS = re.compile(r"^\w+:|\[\.|\]")
"""What `of:=[.A1]` has that `=A1` has not."""
_NOMINAL_WIDTH = 100  # All sheets together are held to the size limit as if they were one sheet this wide.


class Extent:
    """How far the values of one sheet reach, and what calamine would not tell about its cells."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.height = self.width = 0
        self.marked: dict[tuple[int, int], str] = {}
        """The cells that hold an error, or a formula without a value."""
        self.typed: list[tuple[int, int, str]] = []
        """Row, column and text of each formula that may be a typed result."""

    def reach(self, height: int, width: int) -> None:
        """Grow to at least this size, and refuse a sheet that grows past the limits."""
        if height > self.height or width > self.width:
            self.height, self.width = max(self.height, height), max(self.width, width)
            check_size(self.height, self.width, self.name)


def ods_extents(package: Package) -> dict[str, Extent]:
    if b"encryption-data" in package.read("META-INF/manifest.xml"):
        raise encrypted()
    scanner = _OdsScanner()
    parser = markup.new_parser("content.xml")
    parser.StartElementHandler, parser.EndElementHandler = scanner.start, scanner.end
    markup.run(parser, package.xml("content.xml"), "content.xml")
    return scanner.extents


class _OdsScanner:
    """The XML parser's handlers for an .ods file, in which one element may stand for many equal rows or cells."""

    def __init__(self) -> None:
        self.extents: dict[str, Extent] = {}
        self._extent = Extent("")
        self._depth = self._row = self._row_repeats = self._column = 0
        self._is_from_libreoffice = False

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        if self._depth > limits.XML_DEPTH:
            raise markup.too_deep("content.xml")
        if tag == "table:table":
            self._start_sheet(attributes.get("table:name", ""))
        elif tag == "table:table-row":
            self._row += self._row_repeats
            self._row_repeats = int(attributes.get("table:number-rows-repeated", 1))
            self._column = 0
        elif tag in ("table:table-cell", "table:covered-table-cell"):
            self._start_cell(attributes)
        elif tag == "text:s" and int(attributes.get("text:c", 1)) > _MOST_SPACES:
            raise markup.damaged(Phrase("damage-long-text"))
        elif self._depth == 1:
            self._is_from_libreoffice = "xmlns:calcext" in attributes

    def end(self, _: str) -> None:
        self._depth -= 1

    def _start_sheet(self, name: str) -> None:
        cells_so_far = sum(done.height * done.width for done in self.extents.values())
        check_size(cells_so_far // _NOMINAL_WIDTH, _NOMINAL_WIDTH)
        self._extent = self.extents[name] = Extent(name)
        self._row = self._row_repeats = 0

    def _start_cell(self, attributes: dict[str, str]) -> None:
        row, column = self._row, self._column
        self._column += int(attributes.get("table:number-columns-repeated", 1))
        formula, has_value = attributes.get("table:formula"), "office:value-type" in attributes
        if has_value or formula:
            self._extent.reach(height=row + self._row_repeats, width=self._column)
        if attributes.get("calcext:value-type") == "error":
            self._extent.marked[row, column] = ERROR
        elif formula and not has_value and not self._is_from_libreoffice:
            # LibreOffice always calculates, and leaves out the value only where it is an empty text.
            self._extent.marked[row, column] = UNCACHED
        if formula and TYPED_FORMULA.fullmatch(typed := _ODS_FORMULA_MARKS.sub("", formula)):
            self._extent.typed.append((row, column, typed))


# The kinds of record in an .xlsb file that matter here.
_ROW, _SHEET = 0, 156
_CELLS_WITH_VALUES = range(2, 12)
_CELLS_WITH_ERRORS = (3, 11)  # A typed error, and a formula that gives one.
_RELATIONSHIP_AT = 8  # In a sheet's record, after its state and its number.
_RECORDS_PER_CELL = 2  # At worst, each cell has a row to itself.


class _Record(NamedTuple):
    kind: int
    body: bytes

    @property
    def position(self) -> int:
        """The row of a row's record, or the column of a cell's."""
        return int(struct.unpack_from("<I", self.body)[0])


def xlsb_extents(package: Package) -> dict[str, Extent]:
    parts = {related.id: related.part for related in package.relationships("xl/workbook.bin")}
    found = {}
    for record in _records(package.read("xl/workbook.bin")):
        if record.kind == _SHEET:
            relationship, name_at = _text(record.body, _RELATIONSHIP_AT)
            name, _ = _text(record.body, name_at)
            data = package.read(parts[relationship]) if relationship in parts else b""
            found[name] = _xlsb_extent(name, data)
    return found


def _xlsb_extent(name: str, data: bytes) -> Extent:
    extent, row = Extent(name), 0
    for record in _records(data):
        if record.kind == _ROW:
            row = record.position
        elif record.kind in _CELLS_WITH_VALUES:
            column = record.position
            extent.reach(height=row + 1, width=column + 1)
            if record.kind in _CELLS_WITH_ERRORS:
                extent.marked[row, column] = ERROR
    return extent


def _records(data: bytes) -> Iterator[_Record]:
    """Each record starts with its kind and its size."""
    at = 0
    for _ in range(_RECORDS_PER_CELL * limits.STORED_CELLS):
        if at >= len(data):
            return
        kind, at = _number(data, at)
        size, at = _number(data, at)
        yield _Record(kind, data[at : at + size])
        at += size
    raise refusal("too-many-cells", limit=limits.STORED_CELLS)


def _number(data: bytes, at: int) -> tuple[int, int]:
    """A number and where it ends. Each of up to four bytes gives seven bits, and its eighth says that more follow."""
    number = 0
    for shift in (0, 7, 14, 21):
        byte = data[at]
        at += 1
        number |= (byte & 0x7F) << shift
        if not byte & 0x80:
            break
    return number, at


def _text(body: bytes, at: int) -> tuple[str, int]:
    """A text and where it ends. Four bytes give its length, and each character takes two."""
    length = struct.unpack_from("<i", body, at)[0]
    end = at + 4 + 2 * max(length, 0)
    return body[at + 4 : end].decode("utf-16-le", "replace"), end
