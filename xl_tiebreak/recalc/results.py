"""Writing the result sheets to a workbook file."""

from __future__ import annotations

import os
from collections.abc import Sequence

from ..actions.request import COPY, Request
from ..actions.results import with_other_groups
from ..cells.book import Book
from ..crosstable.find.tables import find_tables
from ..files import disk
from ..files.xlsx import graft
from ..files.xlsx.build import build
from ..files.xlsx.package import TYPES, Package
from ..files.xlsx.workbook import Workbook
from ..model.problems import refusal
from ..report import clean_crosstable
from ..report.titles import titles
from ..standings.ranked import Ranked
from ..wording.languages import Language
from . import copies

_ENDINGS = {
    b"sheet.macroEnabled.main": ".xlsm",
    b"template.macroEnabled.main": ".xltm",
    b"template.main": ".xltx",
}
"""The ending that Excel insists on for each content type other than the usual one."""


def write_results(
    source: str, book: Book, events: Sequence[Ranked], request: Request, target: str, *, force: bool = False
) -> list[str]:
    """Write a copy of a workbook with our sheets, or for another kind of file a new workbook. Returns warnings."""
    in_place = source != disk.STANDARD_INPUT and os.path.exists(target) and os.path.samefile(source, target)
    tables = None
    if not isinstance(book, Workbook):
        if in_place:
            raise refusal("target-is-source", target=target)
        book, request = _new_workbook(events), Request()
        tables = [table for name in book.names for table in find_tables(book.sheet(name))]
    results = with_other_groups(book, request, events)
    package = book.package
    _check_ending(target, package)
    package.check_unsigned()
    flags = results.flags
    if copy_flag := copies.copy_flag(book) if in_place else copies.SEALED:
        flags = flags | {COPY: copy_flag}
    rewritten = graft.add_pages(book, results.pages(book, tables), flags)
    warnings = results.warning_lines()
    if any(book.formulas(name) for name in book.names):
        from .workbook import stale_after_ranking  # Slow to load, and needed only for formulas.

        warnings += stale_after_ranking(book, rewritten, target, Language(events[0].lang))
    if not in_place:
        copies.write_copy(target, package.to_bytes(), source=package.original, force=force)
    elif package.is_changed:
        disk.write(
            target, copies.resealed(package.to_bytes(), original=package.original), was=package.original
        )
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
