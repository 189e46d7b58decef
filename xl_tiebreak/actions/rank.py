"""Finding and ranking the events of a whole workbook, for the buttons and the command line alike."""

from __future__ import annotations

from collections.abc import Iterable

from ..cells.book import Book
from ..crosstable.crosstable import Crosstable
from ..crosstable.event_file import EventFile
from ..model.problems import InputError, Problem
from ..options.groups import Groups
from ..report.words import Words
from ..standings.ranked import Ranked, work_out
from .request import Request, groups_for, on_sheet


def crosstables(book: Book, request: Request, groups: Groups) -> tuple[list[Crosstable], list[Problem]]:
    """The events of a file or a workbook, and the problems of those that cannot be read."""
    found, problems = _read(book, request, groups)
    return [table._replace(warnings=[*table.warnings, *book.warnings]) for table in found], problems


def _read(book: Book, request: Request, groups: Groups) -> tuple[list[Crosstable], list[Problem]]:
    if isinstance(book, EventFile):
        return book.read(groups.of()), []
    from .tables import read_sheets  # Loaded only for sheets, to keep a TRF quick.

    return read_sheets(book, request, groups)


def rank_book(book: Book, request: Request) -> list[Ranked]:
    """Rank every event, or refuse with the problems of all."""
    events, problems = rank_each(book, request)
    if problems:
        raise InputError(*problems)
    return events


def rank_each(book: Book, request: Request) -> tuple[list[Ranked], list[Problem]]:
    """The events that can be ranked, and the problems of the others."""
    groups = groups_for(book, request)
    found, problems = crosstables(book, request, groups)
    events = []
    for crosstable in found:
        try:
            ranked = work_out(crosstable, groups.of(crosstable.sheet, crosstable.title))
            events.append(_with_prizes(book, request, _with_suggestion(ranked)))
        except InputError as error:
            problems += on_sheet(error.problems, crosstable.sheet)
    if any(ranked.settings.clubs for ranked in events):
        from ..standings.clubs import with_clubs

        events, about_clubs = with_clubs(events)
        problems += about_clubs
    if events and any(formula.calls_ours for name in book.names for formula in book.formulas(name)):
        from ..formulas.agreement import RankingFormulas

        formulas = RankingFormulas(book)
        events = [
            ranked._replace(warnings=ranked.warnings + formulas.disagreements(ranked)) for ranked in events
        ]
    return events, problems


def _with_suggestion(ranked: Ranked) -> Ranked:
    """Without a list, columns such as TB1 may show which one the event used. It is only suggested."""
    columns = () if ranked.list_is_stated else ranked.crosstable.columns
    if not any(str(column.heading).strip()[-1:].isdigit() for column in columns):
        return ranked
    from ..standings.identification import suggestion  # Loaded only where there may be such a column.

    return ranked._replace(warnings=[*ranked.warnings, *suggestion(ranked)])


def _with_prizes(book: Book, request: Request, ranked: Ranked) -> Ranked:
    if not (request.prize_table or ranked.settings.prizes):
        return ranked
    from .prizes import awarded  # Loaded only where there are prizes.

    return awarded(book, request, ranked)


def warning_lines(events: Iterable[Ranked]) -> list[str]:
    return [
        f"{Words(ranked.lang)('warning')}: {warning.message(ranked.lang)}"
        for ranked in events
        for warning in on_sheet(ranked.warnings, ranked.crosstable.sheet)
    ]
