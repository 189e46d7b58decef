"""Finding the crosstables on the sheets of a workbook."""

from __future__ import annotations

from contextlib import suppress
from functools import partial

from ..cells.book import Book
from ..cells.sheet import Area, Sheet
from ..crosstable.crosstable import Crosstable
from ..crosstable.find.tables import find_tables
from ..crosstable.lines.pasted import with_lines_cut
from ..crosstable.reader import nothing_found, read_sheet
from ..model.problems import InputError, Problem, listed, problem, refusal
from ..options.groups import Groups
from ..options.settings import Settings
from ..prizes import layout as prize_layout
from . import repeats
from .request import Request, on_sheet


def read_sheets(book: Book, request: Request, groups: Groups) -> tuple[list[Crosstable], list[Problem]]:
    """The tables found, each read under its group's options, and the problems of those that cannot be read."""
    seen: list[tuple[str, str]] = []
    found, problems = _read(book, request, groups, seen)
    if groups.unclaimed(seen) and not request.is_for_everything:
        with suppress(InputError):  # The column may be for a group that was not asked for.
            _read(book, Request(), groups, seen)
    if unclaimed := groups.unclaimed(seen):
        found = [table._replace(warnings=[*table.warnings, *unclaimed]) for table in found[:1]] + found[1:]
    return found, problems


def _read(
    book: Book, request: Request, groups: Groups, seen: list[tuple[str, str]]
) -> tuple[list[Crosstable], list[Problem]]:
    """Hidden sheets are a last resort. The sheet and the title of each table, sound or not, go into `seen`."""

    def settings_of(sheet: str, title: str) -> Settings:
        seen.append((sheet, title))
        return groups.of(sheet, title)

    names = _sheets_asked_for(book, request)
    visible = [name for name in names if name not in book.hidden]
    hidden = [name for name in names if name in book.hidden]
    found: list[Crosstable] = []
    problems: list[Problem] = []
    doubts: list[Problem] = []
    unread = repeats.warnings(book)
    searched: list[Sheet] = []
    for batch in (visible, hidden):
        for name in batch:
            sheet = _without_our_results(book, name, request.area)
            searched.append(sheet)
            reading = read_sheet(sheet, groups.of_sheet(name), request.selection, partial(settings_of, name))
            cut_short = _cut_short(book, name, request.area) if request.area else []
            found += [table._replace(warnings=[*table.warnings, *cut_short]) for table in reading.crosstables]
            problems += on_sheet(reading.problems, name)
            doubts += on_sheet(reading.doubts, name)
            unread += on_sheet(reading.unread, name)
        if found and unread:
            found[0] = found[0]._replace(warnings=[*found[0].warnings, *unread])
        if found or problems:
            return found, problems
    return [], doubts or [nothing_found(searched)]


def _sheets_asked_for(book: Book, request: Request) -> list[str]:
    """The sheet that the request names, or else all, but never one of our result sheets."""
    names = book.names
    is_text_file = names == [""]
    if request.sheet and not is_text_file:
        name = book.find(request.sheet)
        if name is None:
            raise refusal("no-such-sheet", name=request.sheet, names=listed(names))
        if repeats.is_whole_sheet(book, name):
            raise refusal("sheet-repeats", name=name)
        names = [name]
    return [name for name in names if book.signature(name) is None and not repeats.is_whole_sheet(book, name)]


def _without_our_results(book: Book, name: str, area: Area | None) -> Sheet:
    """A sheet without the cells that our own formulas filled, and without its prize tables."""
    filled = (formula.area for formula in book.formulas(name) if formula.calls_ours)
    sheet = book.sheet(name, area)
    return sheet.without([*filled, *repeats.columns_in(book, name), *prize_layout.areas_in(sheet)])


def _cut_short(book: Book, name: str, area: Area) -> list[Problem]:
    """A warning where a table goes on past the range, as when a round was added after the range was chosen."""
    try:
        tables = find_tables(with_lines_cut(_without_our_results(book, name, None)))
    except InputError:  # The whole sheet is past the limits, which may be why a range was given.
        return []
    cells = (table.left_out_by(area) for table in tables)
    return [problem("range-cuts-table", cell, range=area) for cell in cells if cell]
