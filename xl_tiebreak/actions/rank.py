"""Finding and ranking the events of a whole workbook, for the buttons and the command line alike."""

from __future__ import annotations

from collections.abc import Iterable

from ..cells.book import Book
from ..cells.sheet import Area, Sheet
from ..crosstable.crosstable import Crosstable
from ..crosstable.event_file import EventFile
from ..crosstable.find.tables import find_tables
from ..crosstable.reader import nothing_found, read_sheet
from ..model.problems import InputError, Problem, listed, problem, refusal
from ..options.settings import Settings
from ..report.words import Words
from ..standings.ranked import Ranked, work_out
from .request import Request, on_sheet, settings_for


def crosstables(book: Book, request: Request, settings: Settings) -> tuple[list[Crosstable], list[Problem]]:
    """The tables found, and the problems of those that cannot be read. Hidden sheets are a last resort."""
    if isinstance(book, EventFile):
        return book.read(settings), []
    names = book.names
    if request.sheet:
        name = book.find(request.sheet) or (names[0] if names == [""] else None)
        if name is None:
            raise refusal("no-such-sheet", name=request.sheet, names=listed(names))
        names = [name]
    names = [name for name in names if book.signature(name) is None]
    found: list[Crosstable] = []
    problems: list[Problem] = []
    doubts: list[Problem] = []
    seen: list[Sheet] = []
    for hidden in (False, True):
        for name in (n for n in names if (n in book.hidden) == hidden):
            seen.append(_input(book, name, request.area))
            reading = read_sheet(seen[-1], settings, request.selection)
            beyond = _beyond(book, name, request.area) if request.area else []
            found += [table._replace(warnings=[*table.warnings, *beyond]) for table in reading.crosstables]
            problems += on_sheet(reading.problems, name)
            doubts += on_sheet(reading.doubts, name)
        if found or problems:
            return found, problems
    return [], doubts or [nothing_found(seen)]


def _input(book: Book, name: str, area: Area | None) -> Sheet:
    """A sheet without the cells that our own formulas filled."""
    return book.sheet(name, area).without(
        formula.area for formula in book.formulas(name) if formula.calls_ours
    )


def _beyond(book: Book, name: str, area: Area) -> list[Problem]:
    """A warning where a table goes on past the range, as when a round was added after the range was chosen."""
    try:
        cells = (table.left_out_by(area) for table in find_tables(_input(book, name, None)))
        return [problem("range-cuts-table", cell, range=area) for cell in cells if cell]
    except InputError:  # The whole sheet is past the limits, which may be why a range was given.
        return []


def rank_book(book: Book, request: Request) -> list[Ranked]:
    """Rank every event, or refuse with the problems of all."""
    settings = settings_for(book, request)
    found, problems = crosstables(book, request, settings)
    events = []
    for crosstable in found:
        try:
            events.append(work_out(crosstable, settings))
        except InputError as error:
            problems += on_sheet(error.problems, crosstable.sheet)
    if problems:
        raise InputError(*problems)
    if any(formula.calls_ours for name in book.names for formula in book.formulas(name)):
        from ..formulas.agreement import disagreements

        return [ranked._replace(warnings=ranked.warnings + disagreements(book, ranked)) for ranked in events]
    return events


def warning_lines(events: Iterable[Ranked]) -> list[str]:
    return [
        f"{Words(ranked.lang)('warning')}: {warning.message(ranked.lang)}"
        for ranked in events
        for warning in on_sheet(ranked.warnings, ranked.crosstable.sheet)
    ]
