"""What goes on a workbook's result sheets: the groups just ranked, and those that stood there before."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..cells.book import Book
from ..cells.sheet import area_of
from ..crosstable.table import Table
from ..model.problems import InputError, Problem, problem
from ..prizes.layout import areas_in
from ..report import notice, sheets
from ..report.page import Page
from ..standings.ranked import Ranked
from .open_book import OpenBook
from .rank import rank_book, rank_each
from .request import EARLIER, Request, in_interface_language, request_of
from .watched import watched, watched_prizes

_GONE = ("no-such-sheet", "no-table")
"""The refusals which mean that a group is no longer there."""


class Results(NamedTuple):
    """The events for the result sheets."""

    events: list[Ranked]
    flags: dict[str, str]
    """What the sheets remember, so that they can be written again."""
    left_off: list[Problem]
    """Why groups that stood on the sheets cannot be ranked now."""

    def warning_lines(self) -> list[str]:
        return [self._left_off_warning().message(self.events[0].lang)] if self.left_off else []

    def pages(self, book: Book, tables: Sequence[Table] | None = None) -> list[Page]:
        """The pages, which watch the events' tables in the workbook, or else those that are given."""
        first, *others = self.events
        if self.left_off:
            first = first._replace(warnings=[*first.warnings, self._left_off_warning()])
        pages = sheets.pages([first, *others], book)
        add_notice(pages, book, self.events, tables)
        return pages

    def _left_off_warning(self) -> Problem:
        return problem("group-left-off", fault=self.left_off[0].message(self.events[0].lang))


def add_notice(
    pages: Sequence[Page], book: Book, events: Sequence[Ranked], tables: Sequence[Table] | None = None
) -> None:
    """Make the pages say when they are out of date. `tables` are the events' own, unless they are given."""
    if tables is None:
        tables = [ranked.crosstable.table for ranked in events if ranked.crosstable.table]
        # A table from a prize file has no place in the workbook, and so no option that names it.
        prize_tables = [
            ranked.prize_table for ranked in events if ranked.prize_table and ranked.settings.prizes
        ]
    else:
        prize_tables = [sheet for sheet in map(book.sheet, book.names) if any(areas_in(sheet))]
    shown = {heading for ranked in events for heading in ranked.settings.show or ()}
    shown |= {ranked.settings.clubs for ranked in events if ranked.settings.clubs}
    for condition in {ranked.settings.only for ranked in events if ranked.settings.only}:
        from ..standings.conditions import parse

        shown |= {comparison.heading for clause in parse(condition) for comparison in clause}
    if any(ranked.prize_table for ranked in events):
        from ..prizes.table import headings_named

        for table in {ranked.prize_table for ranked in events if ranked.prize_table}:
            shown.update(headings_named(table))
    notice.add(pages, [*watched(book, tables, shown), *watched_prizes(book, prize_tables)], events[0].lang)


def with_other_groups(book: Book, request: Request, events: Sequence[Ranked]) -> Results:
    """The events of a request. If it is for a part of the workbook, the sheets' other groups stay."""
    our_sheets = sheets.ours_in(book)
    if not our_sheets or request.is_for_everything:
        return Results(list(events), request.as_flags(), left_off=[])
    remembered = sheets.remembered_flags(our_sheets)
    return joined(book, request, events, earlier=[remembered, *earlier_flags(remembered)])


def as_remembered(book: Book, flags: Mapping[str, str]) -> Results:
    """The events that the result sheets hold, ranked again. It refuses if any of them cannot be."""
    request = request_of(dict(flags))
    results = joined(book, request, rank_book(book, request), earlier_flags(flags))
    if results.left_off:
        raise InputError(*results.left_off)
    return results._replace(flags=dict(flags))


def like_the_sheets(book: OpenBook, flags: dict[str, str]) -> list[Ranked]:
    """Every event, with those on the result sheets ranked as they are there."""
    remembered = in_interface_language(book, request_of(flags))
    # Any table may be meant, unless the only readable one was given by its range.
    events = rank_book(book, remembered if remembered.area else Request(settings=remembered.settings))
    if EARLIER not in flags:
        return events
    on_sheets = joined(book, remembered, latest=[], earlier=[flags, *earlier_flags(flags)]).events
    return on_sheets + [one for one in events if not any(_share_cells(one, other) for other in on_sheets)]


def earlier_flags(flags: Mapping[str, str]) -> list[dict[str, str]]:
    """The flags of the requests before the last one, the latest first."""
    try:
        listed = json.loads(flags.get(EARLIER, "[]"))
        return [{str(flag): str(value) for flag, value in one.items()} for one in listed]
    except (ValueError, TypeError, AttributeError, RecursionError):
        return []


def joined(
    book: Book, request: Request, latest: Sequence[Ranked], earlier: Sequence[dict[str, str]]
) -> Results:
    """Each table is ranked as the last request for it asked. A request that adds nothing is forgotten."""
    events = list(latest)
    left_off: list[Problem] = []
    kept = []
    for flags in earlier:
        try:
            before = request_of(flags)
            ranked, problems = rank_each(book, before)
        except InputError:
            continue
        added = [one for one in ranked if not any(_share_cells(one, other) for other in events)]
        problems = [fault for fault in problems if fault.code not in _GONE and not _is_settled(fault, events)]
        if added or problems:
            events += added
            left_off += problems
            kept.append(before.as_flags())
    if not kept:
        return Results(events, request.as_flags(), left_off=[])
    events.sort(key=lambda ranked: _position(book, ranked))
    return Results(events, request.as_flags() | {EARLIER: json.dumps(kept, sort_keys=True)}, left_off)


def _share_cells(one: Ranked, other: Ranked) -> bool:
    ours, theirs = one.crosstable.table, other.crosstable.table
    return bool(ours and theirs and ours.sheet.name == theirs.sheet.name and ours.area.meets(theirs.area))


def _is_settled(fault: Problem, events: Sequence[Ranked]) -> bool:
    """Whether a problem is of a table that has since been ranked, under other options."""
    cell = area_of(fault.cell)
    tables = (ranked.crosstable.table for ranked in events if ranked.crosstable.sheet == fault.sheet)
    return any(table and (cell is None or table.area.meets(cell)) for table in tables)


def _position(book: Book, ranked: Ranked) -> tuple[int, ...]:
    table = ranked.crosstable.table
    return (book.names.index(table.sheet.name), *table.area) if table else ()
