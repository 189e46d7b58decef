"""Ranking a whole workbook so that it agrees with the result sheets that are saved in it."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import groupby

from ..cells.book import Book
from ..report import sheets
from .check import check_book
from .rank import rank_each
from .request import COPY, EARLIER, PRIZE_TABLE, request_of
from .results import Results, earlier_flags, joined

_PLACE = ("sheet", "range", "selection")


def flags_in_force(book: Book, typed: Mapping[str, str]) -> list[dict[str, str]]:
    """The flags of each request behind the result sheets, the latest first, with the typed ones over them.

    A typed flag that is empty takes the saved one away. Groups that are not on the sheets come last.
    """
    latest = next(iter(sheets.ours_in(book).values()), {})
    saved = [latest, *earlier_flags(latest)]
    saved = [flags for flags in saved if "sheet" not in flags or book.find(flags["sheet"]) is not None]
    if any(typed.get(flag) for flag in _PLACE):
        return [_over({f: v for flags in saved[:1] for f, v in flags.items() if f not in _PLACE}, typed)]
    requests = [_over(flags, typed) for flags in saved]
    # A range may have been given to keep other cells out.
    leaves_groups_out = all(flags.keys() & {*_PLACE} and "range" not in flags for flags in requests)
    return [*requests, _over({}, typed)] if leaves_groups_out else requests


def rank_as_saved(book: Book, typed: Mapping[str, str]) -> Results:
    """Every event that can be ranked. `left_off` has the problems of the others."""
    latest, *earlier = flags_in_force(book, typed)
    request = request_of(latest)
    events, problems = rank_each(book, request)
    results = joined(book, request, events, earlier)
    new_problems = [problem for problem in results.left_off if problem not in problems]
    return results._replace(left_off=[*problems, *new_problems])


def check_as_saved(book: Book, typed: Mapping[str, str]) -> list[list[str]]:
    """The check of every table that can be read, under the same options. An empty row parts two tables."""
    by_table: dict[str, list[list[str]]] = {}
    for flags in flags_in_force(book, typed):
        for is_filled, run in groupby(check_book(book, request_of(flags)).rows, key=any):
            if is_filled:
                rows = list(run)
                by_table.setdefault(rows[0][-1], [*rows, ["", "", ""]])  # The first row says where it stands.
    return [row for rows in by_table.values() for row in rows]


def _over(saved: Mapping[str, str], typed: Mapping[str, str]) -> dict[str, str]:
    superseded = (COPY, EARLIER, PRIZE_TABLE) if typed.get("prizes") else (COPY, EARLIER)
    flags = {flag: value for flag, value in saved.items() if flag not in superseded} | dict(typed)
    return {flag: value for flag, value in flags.items() if value}
