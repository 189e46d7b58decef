"""Writing the result sheets to a workbook file."""

from __future__ import annotations

import os
from collections.abc import Sequence

from ..actions.request import COPY, Request
from ..cells.book import Book
from ..files import disk
from ..files.sources import COMPOUND, ZIP
from ..files.xlsx import graft
from ..files.xlsx.build import build
from ..files.xlsx.package import TYPES, Package
from ..files.xlsx.workbook import Workbook
from ..model.problems import InputError, refusal
from ..report import clean_crosstable, sheets
from ..report.titles import titles
from ..standings.ranked import Ranked
from ..wording.languages import Language

_ENDINGS = {
    b"sheet.macroEnabled.main": ".xlsm",
    b"template.macroEnabled.main": ".xltm",
    b"template.main": ".xltx",
}
"""The ending that Excel insists on for each content type other than the usual one."""


def write_results(
    source: str, book: Book, events: Sequence[Ranked], request: Request, target: str
) -> list[str]:
    """Write a copy of a workbook with our sheets, or for another kind of file a new workbook. Returns warnings."""
    in_place = source != disk.STANDARD_INPUT and os.path.exists(target) and os.path.samefile(source, target)
    if not isinstance(book, Workbook):
        if in_place:
            raise refusal("target-is-source", target=target)
        book, request = _new_workbook(events), Request()
    package = book.package
    _check_ending(target, package)
    package.check_unsigned()
    if not in_place and _would_be_lost(target, package):
        raise refusal("target-would-be-lost", target=target)
    flags = request.as_flags()
    if not in_place or _is_copy(book):
        flags = flags | {COPY: "yes"}
    rewritten = graft.add_pages(book, sheets.pages(events), flags)
    warnings = []
    if any(book.formulas(name) for name in book.names):
        from .workbook import stale_after_ranking  # Slow to load, and needed only for formulas.

        warnings = stale_after_ranking(book, rewritten, target, Language(events[0].lang))
    if package.is_changed or not in_place:
        disk.write(target, package.to_bytes(), was=package.original if in_place else None)
    return warnings


def _new_workbook(events: Sequence[Ranked]) -> Workbook:
    """A workbook that holds each event as a clean crosstable."""
    pages = clean_crosstable.pages(events, titles(events))
    return Workbook(build(pages, names={page.kind: page.name for page in pages}, signatures={}))


def _check_ending(target: str, package: Package) -> None:
    types = package.read(TYPES)
    ending = next((ending for kind, ending in _ENDINGS.items() if kind in types), ".xlsx")
    if not target.lower().endswith(ending):
        raise refusal("wrong-ending", ending=ending)


def _is_copy(book: Book) -> bool:
    """Whether we wrote this workbook as the output for another file."""
    return any(COPY in flags for flags in sheets.ours_in(book).values())


def _would_be_lost(path: str, package: Package) -> bool:
    """Whether a file is a workbook that is neither an earlier output nor the same as the input."""
    if not os.path.isfile(path) or (data := disk.read(path)) == package.original:
        return False
    try:
        return data.startswith(COMPOUND) or (data.startswith(ZIP) and not _is_copy(Workbook(Package(data))))
    except InputError:
        return True
