"""Ranking a whole workbook so that it agrees with the result sheets that are saved in it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from ..cells.book import Book
from ..model.problems import Problem, problem
from ..options.settings import OPTIONS, typed_name
from ..report import sheets
from ..standings.ranked import Ranked
from .check import CheckRows, check_book
from .rank import rank_each
from .request import COPY, EARLIER, PRIZE_TABLE, Request, groups_for, request_of
from .results import Results, earlier_flags, joined

_PLACE = ("sheet", "range", "selection")


def flags_in_force(book: Book, typed: Mapping[str, str]) -> list[dict[str, str]]:
    """The flags of each request behind the result sheets, the latest first, with the typed ones over them.

    A typed flag that is empty takes the saved one away. Groups that are not on the sheets come last.
    """
    saved = _saved_requests(book)
    names_a_place = any(typed.get(flag) for flag in _PLACE)
    if names_a_place:
        latest = saved[0] if saved else {}
        its_options = {flag: value for flag, value in latest.items() if flag not in _PLACE}
        return [_over(its_options, typed)]
    requests = [_over(flags, typed) for flags in saved]
    if all(map(_leaves_room_for_other_groups, requests)):
        requests.append(_over({}, typed))
    return requests


def _saved_requests(book: Book) -> list[dict[str, str]]:
    """The latest first, without those for a sheet that is gone."""
    latest = sheets.remembered_flags(sheets.ours_in(book))
    saved = [latest, *earlier_flags(latest)]
    return [flags for flags in saved if "sheet" not in flags or book.find(flags["sheet"]) is not None]


def _leaves_room_for_other_groups(flags: Mapping[str, str]) -> bool:
    """Whether a request was for a sheet or a selection. A range may have been given to keep other cells out."""
    return "range" not in flags and ("sheet" in flags or "selection" in flags)


def rank_as_saved(book: Book, typed: Mapping[str, str]) -> Results:
    """Every event that can be ranked. `left_off` has the problems of the others."""
    latest, *earlier = flags_in_force(book, typed)
    request = request_of(latest)
    events, problems = rank_each(book, request)
    results = joined(book, request, events, earlier)
    new_problems = [fault for fault in results.left_off if fault not in problems]
    return results._replace(left_off=[*problems, *new_problems])


def with_warnings_of_saved_options(book: Book, typed: Mapping[str, str], results: Results) -> Results:
    """A warning for each saved option that sets the Settings sheet aside, or that hides the later rounds."""
    saved = {flag for flags in flags_in_force(book, typed) for flag in flags} - typed.keys()
    deciding = [typed_name(field) for field, option in OPTIONS.items() if option.changes_ranks]
    if saved.isdisjoint(deciding):
        return results
    groups = groups_for(book, Request())

    def warnings(ranked: Ranked) -> Iterator[Problem]:
        used, stated = (
            ranked.settings.as_text(),
            groups.of(ranked.crosstable.sheet, ranked.crosstable.title).as_text(),
        )
        for flag in (flag for flag in deciding if flag in saved and flag in used):
            if flag in stated and stated[flag] != used[flag]:
                yield problem("saved-over-settings", name=flag, value=used[flag], stated=stated[flag])
            elif flag == "round" and flag not in stated:
                yield problem("saved-round", round=used[flag])

    events = [ranked._replace(warnings=[*ranked.warnings, *warnings(ranked)]) for ranked in results.events]
    return results._replace(events=events)


def check_as_saved(book: Book, typed: Mapping[str, str]) -> list[CheckRows]:
    """The check of every table that can be read, under the same options."""
    by_place: dict[str, CheckRows] = {}
    for flags in flags_in_force(book, typed):
        for rows in check_book(book, request_of(flags)).tables:
            by_place.setdefault(rows[0][-1], rows)
    return list(by_place.values())


def _over(saved: Mapping[str, str], typed: Mapping[str, str]) -> dict[str, str]:
    superseded = (COPY, EARLIER, PRIZE_TABLE) if typed.get("prizes") else (COPY, EARLIER)
    flags = {flag: value for flag, value in saved.items() if flag not in superseded} | dict(typed)
    return {flag: value for flag, value in flags.items() if value}
