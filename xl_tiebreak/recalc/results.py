"""Writing the result sheets to a workbook file."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import NamedTuple

from ..actions.rank import warning_lines
from ..actions.request import COPY, Request
from ..actions.results import Results, with_other_groups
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
_FORMAT_OF_ENDING = {".csv": "csv", ".json": "json", ".html": "html", ".htm": "html", ".txt": "table"}


class Copy(NamedTuple):
    """A workbook to hand to the user."""

    data: bytes
    ending: str
    remarks: list[str]
    """What could not be recalculated."""


def write_results(
    source: str, book: Book, events: Sequence[Ranked], request: Request, target: str, *, force: bool = False
) -> list[str]:
    """Write a copy of a workbook with our sheets, or for another kind of file a new workbook. Returns warnings."""
    in_place = source != disk.STANDARD_INPUT and os.path.exists(target) and os.path.samefile(source, target)
    if isinstance(book, Workbook):
        results = with_other_groups(book, request, events)
    elif in_place:
        raise refusal("target-is-source", target=target)
    else:
        results = Results(list(events), flags={}, left_off=[])
    _check_ending(target, wanted=_ending_for(book))
    package, warnings = _with_sheets(book, results, target=target, in_place=in_place)
    if not in_place:
        copies.write_copy(target, package.to_bytes(), source=package.original, force=force)
    elif package.is_changed:
        disk.write(
            target, copies.resealed(package.to_bytes(), original=package.original), was=package.original
        )
    return warnings


def _check_ending(target: str, wanted: str) -> None:
    """Whoever names a file such as x.html wants what --format prints, and is told so."""
    if form := _FORMAT_OF_ENDING.get(os.path.splitext(target)[1].lower()):
        raise refusal("output-is-text", ending=wanted, form=form, path=target)
    if not target.lower().endswith(wanted):
        raise refusal("wrong-ending", ending=wanted)


def recalculated_copy(book: Book, results: Results) -> Copy:
    """The file that `rank -o` and then `recalc` would leave. It changes the book, which is of no further use."""
    from .workbook import recalculate

    package, _ = _with_sheets(book, results, target="", in_place=False)
    data = copies.sealed(package.to_bytes())
    done = recalculate(data, results.events[0].lang)
    if done.data and done.data != data:
        data = copies.sealed(done.data)
    shown_already = warning_lines(results.events)
    remarks = [*done.faults, *(note for note in done.notes if note not in shown_already)]
    return Copy(data, ending=_ending_for(book), remarks=remarks)


def _with_sheets(book: Book, results: Results, *, target: str, in_place: bool) -> tuple[Package, list[str]]:
    """The workbook with the result sheets, and the warnings about it. Any other file gets a new workbook."""
    flags, tables = results.flags, None
    if not isinstance(book, Workbook):
        book, flags = _new_workbook(results.events), {}  # Its Settings sheet holds the options.
        tables = [table for name in book.names for table in find_tables(book.sheet(name))]
    book.package.check_unsigned()
    if copy_flag := copies.copy_flag(book) if in_place else copies.SEALED:
        flags = flags | {COPY: copy_flag}
    rewritten = graft.add_pages(book, results.pages(book, tables), flags)
    warnings = results.warning_lines()
    if any(book.formulas(name) for name in book.names):
        from .workbook import stale_after_ranking  # Slow to load, and needed only for formulas.

        warnings += stale_after_ranking(book, rewritten, target, Language(results.events[0].lang))
    return book.package, warnings


def _new_workbook(events: Sequence[Ranked]) -> Workbook:
    """A workbook that holds each event as a clean crosstable."""
    pages = clean_crosstable.pages(events, titles(events))
    return Workbook(build(pages, names={page.kind: page.name for page in pages}, signatures={}))


def _ending_for(book: Book) -> str:
    types = book.package.read(TYPES) if isinstance(book, Workbook) else b""
    return next((ending for kind, ending in _ENDINGS.items() if kind in types), ".xlsx")
