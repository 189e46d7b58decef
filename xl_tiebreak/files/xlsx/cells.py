"""Storing new values in a worksheet's cells. Everything outside those cells keeps its bytes."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Mapping
from typing import NamedTuple

from ...cells.sheet import Area, address, area_of
from ...cells.text import Value
from . import markup
from .markup import Edit, Element
from .package import Package
from .workbook import Workbook
from .worksheet import column_in

NOT_AVAILABLE = "#N/A"
_SPILL_METADATA = """<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<metadata xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"
 xmlns:xda="http://schemas.microsoft.com/office/spreadsheetml/2017/dynamicarray">
<metadataTypes count="1"><metadataType name="XLDAPR" minSupportedVersion="120000" copy="1" pasteAll="1"
 pasteValues="1" merge="1" splitFirst="1" rowColShift="1" clearFormats="1" clearComments="1" assign="1"
 coerce="1" cellMeta="1"/></metadataTypes>
<futureMetadata name="XLDAPR" count="1"><bk><extLst><ext uri="{bdbb8cdc-fa1e-496e-a857-3c3f30c029c3}">
<xda:dynamicArrayProperties fDynamic="1" fCollapsed="0"/></ext></extLst></bk></futureMetadata>
<cellMetadata count="1"><bk><rc t="1" v="0"/></bk></cellMetadata></metadata>"""


class Change(NamedTuple):
    """A cell's new value, or None to empty it. `fills` is the new range of the array formula in it."""

    value: Value
    fills: Area | None = None


def store(book: Workbook, name: str, changes: Mapping[tuple[int, int], Change]) -> None:
    part, stored = book.entries[name].part, book.stored(name)
    data, outline = book.package.xml(part), book.outline(name)
    rows: dict[int, dict[int, Change]] = {}
    for (row, column), change in sorted(changes.items()):
        rows.setdefault(row, {})[column] = change
    known, starts = list(stored.row_starts), [*stored.row_starts.values(), stored.data_closing]
    styles = [
        (int(c.get("min", "0")), int(c.get("max", "0")), c.get("style")) for c in outline.all("cols", "col")
    ]
    edits = _dimension(
        outline, [at for at, change in changes.items() if change.value is not None], stored.data_start
    )
    for row, cells in rows.items():
        following = bisect_right(known, row)
        start, end = stored.row_starts.get(row, starts[following]), starts[following]
        old = data[start:end] or markup.element(f"{outline.prefix}row", {"r": row + 1})
        edits.append((start, end, markup.edited(old, _in_row(markup.parse(old, part), row, cells, styles))))
    book.package.edit(part, edits)


def _dimension(outline: Element, filled: list[tuple[int, int]], data_start: int) -> list[Edit]:
    """Some readers trust the stated size of a sheet."""
    stated = outline.first("dimension")
    old = area_of(stated.get("ref")) if stated else None
    if not stated or not old or stated.start > data_start:
        return []
    rows, columns = zip(old[:2], old[2:], *filled, strict=True)
    new = Area(min(rows), min(columns), max(rows), max(columns))
    return [stated.retagged({"ref": new})] if new != old else []


def _in_row(
    row: Element, number: int, changes: dict[int, Change], styles: list[tuple[int, int, str]]
) -> list[Edit]:
    cells, column = {}, -1
    for cell in row.all("c"):
        column = column_in(cell.get("r")) if cell.get("r") else column + 1
        cells[column] = cell
    edits, added = [], b""
    for column, change in changes.items():
        if column in cells:
            old = cells[column]
            edits.append((old.start, old.end, _cell(row.prefix, old.attributes, old.first("f"), change)))
            continue
        # A cell that is not stored takes its row's or its column's format, and must go on showing it.
        style = next((style for first, last, style in styles if first <= column + 1 <= last), "")
        style = row.get("s") if row.get("customFormat") in ("1", "true") else style
        new = _cell(row.prefix, {"r": address(number, column), "s": style or None}, None, change)
        if row.is_empty:
            added += new
        else:
            at = max((cell.end for other, cell in cells.items() if other < column), default=row.opened)
            edits.append((at, at, new))
    return edits + (row.appended(added) if added else [])


def _cell(
    prefix: str, attributes: Mapping[str, str | None], formula: Element | None, change: Change
) -> bytes:
    value, content = change.value, b""
    if formula and value is not None:
        content = formula.raw
        if change.fills:
            _, opened, tag = formula.retagged({"ref": change.fills})
            content = tag + formula.data[opened : formula.end]
    kind = "e" if value == NOT_AVAILABLE else "str" if isinstance(value, str) else None
    if value is not None:
        written = markup.escaped(markup.to_stored(value)) if isinstance(value, str) else repr(value)
        content += f"<{prefix}v>{written}</{prefix}v>".encode()
    return markup.element(f"{prefix}c", {**attributes, "t": kind, "vm": None}, content)


def mark_as_spills(package: Package) -> None:
    """Make the array formulas of a workbook that openpyxl wrote spill, in an Excel that can."""
    for part in (name for name in package.parts if name.startswith("xl/worksheets/sheet")):
        package.write(part, re.sub(rb'(<c [^>]*)(><f t="array")', rb'\1 cm="1"\2', package.read(part)))
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheetMetadata+xml"
    related = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/sheetMetadata"
    package.add("xl/workbook.xml", "xl/metadata.xml", _SPILL_METADATA.encode(), related, kind)
