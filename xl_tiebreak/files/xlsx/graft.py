"""Splicing our sheets into a user's workbook."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Mapping, Sequence

from ...cells.book import quoted
from ...report import sheets
from ...report.page import Page
from . import markup, spelling, styles
from .build import STYLES, build
from .package import Package
from .workbook import Workbook

_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.{}+xml"
_MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
_RELATED = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_STRICT_MAIN = "http://purl.oclc.org/ooxml/spreadsheetml/main"
_STRICT_RELATED = "http://purl.oclc.org/ooxml/officeDocument/relationships"
_BEFORE_NAMES = ("sheets", "functionGroups", "externalReferences")
_BEFORE_CALCULATION = (*_BEFORE_NAMES, "definedNames")
_USERS_OWN = ("drawing", "legacyDrawing", "legacyDrawingHF", "picture")
"""What a user may have put on our sheet, and keeps: pictures, charts and comments."""


def add_pages(book: Workbook, pages: Sequence[Page], flags: Mapping[str, str]) -> list[str]:
    """Add or replace our sheets, and return the names of those that changed."""
    existing = {name: book.signature(name) if name in book.names else None for name in book.entries}
    pages, names = sheets.place(pages, existing)
    scratch = Workbook(build(pages, names, {page.kind: sheets.signature(page.kind, flags) for page in pages}))
    package = book.package
    is_strict = _STRICT_MAIN.encode() in package.xml(book.part)[:2000]
    main, related = (_STRICT_MAIN, _STRICT_RELATED) if is_strict else (_MAIN, _RELATED)
    indexes = [index.encode() for index in _merge_styles(book, scratch.package, main, related)]
    changed = []
    for page in pages:
        name = names[page.kind]
        data = scratch.package.xml(scratch.entries[name].part).replace(_MAIN.encode(), main.encode(), 1)
        data = re.sub(rb'(<c r="\w+" s=")(\d+)', lambda match: match[1] + indexes[int(match[2])], data)
        if name not in book.entries:
            _add_sheet(book, name, data, related)
            changed.append(name)
        elif _replace_sheet(book, name, data, related):
            changed.append(name)
        _set_print_titles(book, name, page.frozen)
    return changed


def _merge_styles(book: Workbook, scratch: Package, main: str, related: str) -> list[str]:
    package = book.package
    part = package.related(book.part, "styles")
    if part is None:
        part = package.free_name(posixpath.join(posixpath.dirname(book.part), "styles{}.xml"), "")
        empty = f'<styleSheet xmlns="{main}"></styleSheet>'.encode()
        package.add(book.part, part, empty, f"{related}/styles", _TYPE.format("styles"))
    elif (root := package.tree(part)).is_empty:
        package.edit(part, root.appended(b" "))
    edits, indexes = styles.merge(package.tree(part), scratch.tree(STYLES))
    package.edit(part, edits)
    return indexes


def _add_sheet(book: Workbook, name: str, data: bytes, related: str) -> None:
    package = book.package
    part = package.free_name(posixpath.join(posixpath.dirname(book.part), "worksheets", "sheet{}.xml"))
    relationship = package.add(
        book.part, part, _selected(data, False), f"{related}/worksheet", _TYPE.format("worksheet")
    )
    root = package.tree(book.part)
    listing = root.all("sheets")[0]
    numbers = [int(child.get("sheetId")) for child in listing.children if child.get("sheetId").isdecimal()]
    declared = {**root.attributes, **listing.attributes}.get("xmlns:r") == related
    attributes = {
        "xmlns:r": None if declared else related,
        "name": name,
        "sheetId": max(numbers, default=0) + 1,
    }
    package.edit(
        book.part,
        listing.appended(markup.element(f"{listing.prefix}sheet", {**attributes, "r:id": relationship})),
    )


def _selected(data: bytes, selected: bool) -> bytes:
    """Two selected tabs would make Excel write to both sheets at once."""
    return re.sub(
        rb"<sheetView ([^>]*)",
        lambda m: (
            b"<sheetView " + b'tabSelected="1" ' * selected + re.sub(rb'tabSelected="\w*" ?', b"", m[1])
        ),
        data,
        count=1,
    )


def _replace_sheet(book: Workbook, name: str, data: bytes, related: str) -> bool:
    package, part, stored = book.package, book.entries[name].part, book.stored(name)
    old = package.xml(part)
    outline = book.outline(name)
    kept = [child for child in outline.children if child.name in _USERS_OWN]
    own = b"".join(
        markup.element(child.name, {"xmlns:r": related, "r:id": child.relationship}) for child in kept
    )
    selected = any(
        view.get("tabSelected") in ("1", "true") for view in outline.all("sheetViews", "sheetView")
    )
    head, closing, tail = _selected(data, selected).rpartition(b"</worksheet>")
    if spelling.is_same_sheet(old, head + own + closing + tail, part):
        return False
    package.write(part, head + own + closing + tail)
    if stored.formulas:
        package.remove(book.part, "calcChain")  # It would list cells that are gone. Excel rebuilds it.
    return True


def _set_print_titles(book: Workbook, name: str, rows: int) -> None:
    root = book.package.tree(book.part)
    position = [markup.from_stored(sheet.get("name")) for sheet in root.all("sheets", "sheet")].index(name)
    attributes = {"name": "_xlnm.Print_Titles", "localSheetId": str(position)}
    reference = f"{quoted(name)}!$2:${max(rows, 1) + 1}"
    titles = markup.element(f"{root.prefix}definedName", attributes, markup.escaped(reference).encode())
    listing = root.first("definedNames")
    if listing is None:
        edits = root.inserted(markup.element(f"{root.prefix}definedNames", {}, titles), _BEFORE_NAMES)
    elif old := [child for child in listing.children if attributes.items() <= child.attributes.items()]:
        same = old[0].text.replace("'", "") == reference.replace("'", "")
        edits = [] if same else [(old[0].start, old[0].end, titles)]
    else:
        edits = listing.appended(titles)
    book.package.edit(book.part, edits)


def calculate_on_opening(book: Workbook) -> None:
    """Ask Excel to work out every formula when it next opens the workbook."""
    root = book.package.tree(book.part)
    calculation = root.first("calcPr")
    if calculation is None:
        edits = root.inserted(
            markup.element(f"{root.prefix}calcPr", {"fullCalcOnLoad": 1}), _BEFORE_CALCULATION
        )
    else:
        edits = (
            []
            if calculation.get("fullCalcOnLoad") in ("1", "true")
            else [calculation.retagged({"fullCalcOnLoad": 1})]
        )
    book.package.edit(book.part, edits)
