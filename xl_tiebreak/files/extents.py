"""A first look over an .ods or .xlsb file: how far each sheet's values reach, and which cells are no values."""

from __future__ import annotations

import re
import struct
from collections.abc import Iterator

from ..cells.sheet import UNCACHED, check_size
from ..crosstable.notation.autoconverted import TYPED_FORMULA
from ..model import limits
from ..model.problems import encrypted, refusal
from ..wording.languages import Phrase
from .xlsx import markup
from .xlsx.package import Package

ERROR = "#ERROR!"


class Extent:
    def __init__(self, name: str) -> None:
        self.name = name
        self.height = self.width = 0
        self.marked: dict[tuple[int, int], str] = {}
        """The cells that hold an error, or a formula without a value."""
        self.typed: list[tuple[int, int, str]] = []

    def reach(self, height: int, width: int) -> None:
        if height > self.height or width > self.width:
            self.height, self.width = max(self.height, height), max(self.width, width)
            check_size(self.height, self.width, self.name)


def ods_extents(package: Package) -> dict[str, Extent]:
    if b"encryption-data" in package.read("META-INF/manifest.xml"):
        raise encrypted()
    parser = markup.new_parser("content.xml")
    found: dict[str, Extent] = {}
    extent = Extent("")
    depth = row = rows = column = 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal extent, depth, row, rows, column
        depth += 1
        if depth > limits.XML_DEPTH:
            raise markup.too_deep("content.xml")
        if tag == "table:table":
            extent, row, rows = Extent(attributes.get("table:name", "")), 0, 0
            check_size(sum(done.height * done.width for done in found.values()) // 100, 100)
            found[extent.name] = extent
        elif tag == "table:table-row":
            row, rows, column = row + rows, int(attributes.get("table:number-rows-repeated", 1)), 0
        elif tag in ("table:table-cell", "table:covered-table-cell"):
            first, column = column, column + int(attributes.get("table:number-columns-repeated", 1))
            formula = attributes.get("table:formula")
            if "office:value-type" in attributes or formula:
                extent.reach(row + rows, column)
            if attributes.get("calcext:value-type") == "error":
                extent.marked[row, first] = ERROR
            elif formula and "office:value-type" not in attributes and "calcext" not in uses:
                extent.marked[row, first] = UNCACHED
            if formula and TYPED_FORMULA.fullmatch(typed := re.sub(r"^\w+:|\[\.|\]", "", formula)):
                extent.typed.append((row, first, typed))
        elif tag == "text:s" and int(attributes.get("text:c", 1)) > 2**15:
            raise markup.damaged(Phrase("damage-long-text"))
        elif depth == 1:
            uses.update(name.partition(":")[2] for name in attributes)

    def end(_: str) -> None:
        nonlocal depth
        depth -= 1

    uses: set[str] = set()
    parser.StartElementHandler, parser.EndElementHandler = start, end
    markup.run(parser, package.xml("content.xml"), "content.xml")
    return found


_ROW, _ERRORS, _LAST_CELL, _SHEET = 0, (3, 11), 11, 156


def xlsb_extents(package: Package) -> dict[str, Extent]:
    parts = {related.id: related.part for related in package.relationships("xl/workbook.bin")}
    found = {}
    for kind, body in _records(package.read("xl/workbook.bin")):
        if kind == _SHEET:
            relationship, end = _text(body, 8)
            extent = Extent(_text(body, end)[0])
            found[extent.name], row = extent, 0
            for record, cell in _records(package.read(parts[relationship])) if relationship in parts else ():
                if record == _ROW:
                    row = struct.unpack_from("<I", cell)[0]
                elif 1 < record <= _LAST_CELL:
                    column = struct.unpack_from("<I", cell)[0]
                    extent.reach(row + 1, column + 1)
                    if record in _ERRORS:
                        extent.marked[row, column] = ERROR
    return found


def _records(data: bytes) -> Iterator[tuple[int, bytes]]:
    """Each record starts with its kind and its size, in groups of seven bits."""
    at = 0
    for _ in range(2 * limits.STORED_CELLS):
        if at >= len(data):
            return
        header = []
        for _ in range(2):
            number = shift = 0
            while shift == 0 or (data[at - 1] & 0x80 and shift < 28):
                number, shift, at = number | (data[at] & 0x7F) << shift, shift + 7, at + 1
            header.append(number)
        yield header[0], data[at : at + header[1]]
        at += header[1]
    raise refusal("too-many-cells", limit=limits.STORED_CELLS)


def _text(body: bytes, at: int) -> tuple[str, int]:
    length = struct.unpack_from("<i", body, at)[0]
    end = at + 4 + 2 * max(length, 0)
    return body[at + 4 : end].decode("utf-16-le", "replace"), end
