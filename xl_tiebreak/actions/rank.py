"""Finding and ranking the events of a whole workbook, for the buttons and the command line alike."""

from __future__ import annotations

from collections.abc import Iterable

from ..cells.book import Book
from ..crosstable.crosstable import Crosstable
from ..crosstable.event_file import EventFile
from ..model.problems import InputError, Problem
from ..options.settings import Settings
from ..report.words import Words
from ..standings.ranked import Ranked, work_out
from .request import Request, on_sheet, settings_for


def crosstables(book: Book, request: Request, settings: Settings) -> tuple[list[Crosstable], list[Problem]]:
    """The events of a file or a workbook, and the problems of those that cannot be read."""
    found, problems = _read(book, request, settings)
    return [table._replace(warnings=[*table.warnings, *book.warnings]) for table in found], problems


def _read(book: Book, request: Request, settings: Settings) -> tuple[list[Crosstable], list[Problem]]:
    if isinstance(book, EventFile):
        return book.read(settings), []
    from .tables import read_sheets  # Loaded only for sheets, to keep a TRF quick.

    return read_sheets(book, request, settings)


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
        from ..formulas.agreement import RankingFormulas

        formulas = RankingFormulas(book)
        return [
            ranked._replace(warnings=ranked.warnings + formulas.disagreements(ranked)) for ranked in events
        ]
    return events


def warning_lines(events: Iterable[Ranked]) -> list[str]:
    return [
        f"{Words(ranked.lang)('warning')}: {warning.message(ranked.lang)}"
        for ranked in events
        for warning in on_sheet(ranked.warnings, ranked.crosstable.sheet)
    ]
