"""Matching the tie-break columns that a table prints with the tie-breaks of its list."""

from __future__ import annotations

import re
from typing import NamedTuple

from ..cells.text import key, text
from ..crosstable.stated import printed_columns
from ..crosstable.table import Column
from ..model.problems import InputError
from ..options.codes import parse
from ..rules.catalogue import RULES
from ..rules.event import Tiebreak
from . import requirements
from .ranked import Ranked

_NUMBERED_HEADING = re.compile(r"(?:tb|eb|des|desp|wtg|доп)[1-9]")
"""A heading such as TB1, which gives a place in the list and no name."""
_UNCUT_BUCHHOLZ = "buct"
"""The one heading that says that nothing is cut. A plain "BH" may stand for any form."""


class TiebreakColumn(NamedTuple):
    """A column of the table, and the tie-break that it prints."""

    column: Column
    tiebreak: Tiebreak
    position: int | None
    """The tie-break's index in our list, if it is in it."""


def tiebreak_columns(ranked: Ranked) -> list[TiebreakColumn]:
    """The columns that can be compared with our own figures. Each entry of the list is matched at most once."""
    both_scores_are_totals = len(ranked.crosstable.totals.columns) > 1
    unmatched = {
        position: tiebreak
        for position, tiebreak in enumerate(ranked.tiebreaks)
        if not (RULES[tiebreak.name].is_secondary_score and both_scores_are_totals)
    }
    found = []
    for column in ranked.crosstable.columns:
        if match := _match(ranked, column, unmatched):
            found.append(match)
            if match.position is not None:
                del unmatched[match.position]
    return [match for match in found if RULES[match.tiebreak.name].follows_from_results]


def _match(ranked: Ranked, column: Column, unmatched: dict[int, Tiebreak]) -> TiebreakColumn | None:
    code = printed_columns.code_of(column)
    is_a_total = any(column.cell is total.cell for total in ranked.crosstable.totals.columns)
    is_empty = not any(map(text, column.values))
    if is_a_total or is_empty or code in (*printed_columns.SCORES, "?"):
        return None
    if code:
        return _match_by_name(ranked, column, code, unmatched)
    if ranked.list_is_stated and unmatched and _NUMBERED_HEADING.fullmatch(key(column.heading)):
        first = min(unmatched)
        return TiebreakColumn(column, unmatched[first], position=first)
    return None


def _match_by_name(
    ranked: Ranked, column: Column, code: str, unmatched: dict[int, Tiebreak]
) -> TiebreakColumn | None:
    named = parse(code)
    names_its_cut = named.low or key(column.heading) == _UNCUT_BUCHHOLZ
    for position, tiebreak in unmatched.items():
        if _is_form_of(tiebreak, named) and (tiebreak.code == code or not names_its_cut):
            return TiebreakColumn(column, tiebreak, position=position)
    if outside := _outside_the_list(ranked, named, column):
        return TiebreakColumn(column, outside, position=None)
    return None


def _is_form_of(tiebreak: Tiebreak, named: Tiebreak) -> bool:
    """A team event's column of Sonneborn-Berger or of Direct Encounter holds an extended form, such as EDE."""
    return named.name in (tiebreak.name, RULES[tiebreak.name].team_form_of)


def _outside_the_list(ranked: Ranked, named: Tiebreak, column: Column) -> Tiebreak | None:
    """The tie-break of a column that is not in the list, if it can be worked out on its own."""
    try:
        doubts = requirements.check(ranked.tournament, ranked.settings._replace(tiebreaks=(named,)))
    except InputError:
        return None
    lacks_ratings = any(doubt.code == "unrated" for doubt in doubts)
    if RULES[named.name].order or lacks_ratings:
        return None
    may_be_any_buchholz = named.code == "BH" and key(column.heading) != _UNCUT_BUCHHOLZ
    may_be_any_team_form = named.code == "SB" and ranked.tournament.teams
    if may_be_any_buchholz or may_be_any_team_form:
        best_code, _ = printed_columns.best_variant(ranked.event, named.name, column)
        return parse(best_code or named.code)
    return named
