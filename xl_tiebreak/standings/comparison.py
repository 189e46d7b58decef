"""Comparing a table's own points, tie-break and rank columns with ours."""

from __future__ import annotations

import re
from collections.abc import Sequence
from fractions import Fraction
from math import inf
from operator import eq
from typing import NamedTuple

from ..cells.text import Value, decimal, text, total
from ..crosstable.crosstable import Crosstable
from ..crosstable.notation.headings import role
from ..crosstable.stated import printed_columns
from ..crosstable.table import Column
from ..model.problems import InputError, Problem, listed, problem
from ..options.settings import Settings
from ..rules.catalogue import RULES
from ..rules.groups import places, split
from ..rules.ranking import rank
from ..rules.trace import Figures
from ..wording.languages import Phrase
from . import requirements
from .ranked import ROUND_ROBIN, Ranked, applied, work_out
from .tiebreak_columns import (
    TiebreakColumn,
    is_headed_as_tiebreak,
    left_unchecked,
    list_in_headings,
    tiebreak_columns,
)

_OTHER_SCORING = "totals-in-other-scoring"
_NOT_A_WRONG_TOTAL = ("date-as-total", _OTHER_SCORING)
_PRINTED_RANK = re.compile(r"[=(#T]? ?([0-9]{1,6})")
"""Such as 3, =3, (3), #3 or T3."""
_LONGEST_QUOTE = 20
"""Of a cell's text in a message. A figure is shorter, so more would be of no help."""
_LONGEST_HEADING = 40
_MOST_NAMES_SHOWN = 4


class Difference(NamedTuple):
    """A printed figure that is not ours."""

    problem: Problem
    top_place: int | None
    """The better of the two places between which it moves its player. None if it changes no place."""


class Comparison(NamedTuple):
    """Our ranking of a table, and how the table's own figures differ from it."""

    ranked: Ranked
    compared: list[str]
    """The headings of the columns that were compared."""
    unchecked: list[str]
    """The headings of the columns that may bear on the standings and were not compared."""
    differences: list[Difference]
    notes: list[Problem]


def compare(crosstable: Crosstable, given: Settings) -> Comparison:
    """Every difference, and whether the other edition of the rules would explain them."""
    crosstable, why_list_stops = _with_usable_list(crosstable, given)
    ranked = work_out(crosstable, given, despite_totals=True)
    has_legend = any(column.code for column in crosstable.columns)
    if not ranked.list_is_stated and not has_legend and (headed := list_in_headings(ranked)):
        given = given._replace(tiebreaks=headed)
        found = _compare(_under_another_list(ranked, given))
        found.notes.append(problem("list-from-headings", codes=listed(entry.code for entry in headed)))
    else:
        found = _compare(ranked)
    found.notes.extend(why_list_stops)
    found.differences.sort(key=lambda difference: difference.top_place or inf)
    if found.differences:
        other_edition = 2024 if found.ranked.settings.rules == 2026 else 2026
        under_other_edition = work_out(crosstable, given._replace(rules=other_edition), despite_totals=True)
        remaining = len(_compare(under_other_edition).differences)
        explained = len(found.differences) - remaining
        if explained > 0:
            code = "other-edition-explains-some" if remaining else "other-edition-explains"
            found.notes.append(problem(code, rules=other_edition, count=explained))
    return found


def _under_another_list(ranked: Ranked, given: Settings) -> Ranked:
    """The first ranking's warnings stay, as the user may have come here to have its ⚠ spelled out."""
    again = work_out(ranked.crosstable, given, despite_totals=True)
    added = [warning for warning in again.warnings if warning not in ranked.warnings]
    return again._replace(warnings=[*ranked.warnings, *added])


def _with_usable_list(crosstable: Crosstable, given: Settings) -> tuple[Crosstable, Sequence[Problem]]:
    """The file's list up to the first tie-break that the table cannot give, and why it stops there."""
    if given.tiebreaks:
        return crosstable, ()
    stated, settings = crosstable.stated, applied(crosstable, given)
    tournament = crosstable.tournament._replace(round_robin=settings.system == ROUND_ROBIN)
    usable, reasons = stated.with_list.tiebreaks or (), stated.list_problems
    for position, tiebreak in enumerate(usable):
        try:
            requirements.check(tournament, settings._replace(tiebreaks=(tiebreak,)))
        except InputError as error:
            usable, reasons = usable[:position], error.problems
            break
    stated = stated._replace(with_list=stated.with_list._replace(tiebreaks=usable or None), list_problems=())
    return crosstable._replace(stated=stated), reasons


def _compare(ranked: Ranked) -> Comparison:
    """The totals, then the tie-breaks, then the ranks, under one edition of the rules."""
    crosstable, last_round = ranked.crosstable, ranked.settings.round
    found = Comparison(ranked, compared=[], unchecked=[], differences=[], notes=[])
    has_every_round = not last_round or last_round >= crosstable.tournament.last_round_with_results()
    has_everyone = len(ranked.kept) == len(crosstable.tournament.participants)
    is_whole_event = has_every_round and has_everyone
    checked = [column for column in crosstable.totals.columns if any(map(text, column.values))]
    for column in checked:
        found.compared.append(_heading(column))
        found.differences.extend(_different_totals(ranked, column, is_whole_event))
    found.notes.extend(hint for hint in crosstable.totals.wrong if hint.code == _OTHER_SCORING)
    if not is_whole_event:
        found.notes.append(problem("not-compared"))
        found.unchecked.extend(map(_heading, left_unchecked(ranked, [*checked, *crosstable.adjusting])))
        return found
    checked += crosstable.adjusting
    for printed in tiebreak_columns(ranked):
        checked.append(printed.column)
        found.compared.append(f"{_heading(printed.column)} = {printed.tiebreak.code}")
        if RULES[printed.tiebreak.name].values:
            found.differences.extend(_different_values(ranked, printed))
        else:
            found.differences.extend(_different_order(ranked, printed))
    rank_column = next((column for column in crosstable.columns if role(column.heading) == "rank"), None)
    unchecked = left_unchecked(ranked, [*checked, rank_column] if rank_column else checked)
    found.unchecked.extend(map(_heading, unchecked))
    list_is_unknown = not ranked.list_is_stated and any(map(is_headed_as_tiebreak, unchecked))
    if list_is_unknown:
        found.notes.append(problem("list-unknown"))
    if rank_column:
        _compare_ranks(found, rank_column, by_points_alone=list_is_unknown)
    return found


def _heading(column: Column) -> str:
    """What a column is called. One without a heading goes by its first cell."""
    return text(column.heading)[:_LONGEST_HEADING] or column.cell(0)


def _who_would_move(
    ranked: Ranked, figures: dict[int, Figures], points: Sequence[int] | None = None
) -> dict[int, int]:
    """Who would have another rank with these points or figures, each with the better of the two ranks."""
    unchanged = {
        position: ranked.ranking.figures[position]
        for position, tiebreak in enumerate(ranked.tiebreaks)
        if not RULES[tiebreak.name].order
    }
    before = _places_held(ranked.ranking.groups)
    after = _places_held(rank(ranked.event, ranked.tiebreaks, unchanged | figures, points).groups)
    return {
        member: min(held.start, after[member].start)
        for member, held in before.items()
        if after[member] != held
    }


def _places_held(groups: Sequence[list[int]]) -> dict[int, range]:
    """The places that each member shares. To be fourth alone is not to share fourth and fifth."""
    first = places(groups)
    return {member: range(first[member], first[member] + len(group)) for group in groups for member in group}


def _different_totals(ranked: Ranked, column: Column, is_whole_event: bool) -> list[Difference]:
    """The totals in this column that the reader found wrong."""
    totals = ranked.crosstable.totals
    member_at = {column.cell(member): member for member in range(len(column.values))}
    wrong = [
        fault
        for fault in (*totals.wrong, *totals.warnings)
        if fault.cell in member_at and fault.code not in _NOT_A_WRONG_TOTAL
    ]
    moved: dict[int, int] = {}
    if wrong and is_whole_event:
        moved = _moved_by_totals(ranked, column, [member_at[fault.cell] for fault in wrong])
    return [Difference(fault, top_place=moved.get(member_at[fault.cell])) for fault in wrong]


def _moved_by_totals(ranked: Ranked, column: Column, members: Sequence[int]) -> dict[int, int]:
    """Who would have another rank if these members' printed totals were right."""
    printed = [total(value) or 0 for value in column.values]
    primary, secondary = ranked.event.points, ranked.event.swapped.points
    # A team event has two scores. The column holds the one that it agrees with more often.
    is_primary = sum(map(eq, primary, printed)) >= sum(map(eq, secondary, printed))
    theirs = list(primary if is_primary else secondary)
    for member in members:
        theirs[member] = printed[member]
    if is_primary:
        return _who_would_move(ranked, figures={}, points=theirs)
    positions = [
        at for at, tiebreak in enumerate(ranked.tiebreaks) if RULES[tiebreak.name].is_secondary_score
    ]
    return _who_would_move(ranked, figures=dict.fromkeys(positions, Figures(theirs)))


def _different_values(ranked: Ranked, printed: TiebreakColumn) -> list[Difference]:
    """The printed values of a tie-break that are not ours, as far as their decimals go."""
    column, tiebreak, position = printed
    ours = _our_figures(ranked, printed)
    agrees = printed_columns.agreement(column.values, ours.values, ours.unit)
    differing = [member for member, is_same in enumerate(agrees) if not is_same]
    moved: dict[int, int] = {}
    if differing and position is not None:
        theirs = list(ours.values)
        for member in differing:
            theirs[member] = _exact(column.values[member]) * ours.unit
        moved = _who_would_move(ranked, figures={position: ours._replace(values=theirs)})
    differences = []
    for member in differing:
        our_value = decimal(float((ours.values[member] or 0) / ours.unit))
        fault = _fault("value-differs", ranked, column, member, ours=our_value, tiebreak=tiebreak.code)
        differences.append(Difference(fault, top_place=moved.get(member)))
    return differences


def _our_figures(ranked: Ranked, printed: TiebreakColumn) -> Figures:
    """Those of the ranking, or for a tie-break outside the list, figures worked out now."""
    tiebreak = printed.tiebreak
    if printed.position is not None:
        return ranked.ranking.figures[printed.position]
    work_out_values = RULES[tiebreak.name].values
    assert work_out_values, "Only a tie-break with values is matched outside the list"
    return work_out_values(ranked.event.on(tiebreak.score), tiebreak)


def _exact(value: Value) -> Fraction:
    """A printed figure, with 0 for a cell that holds none."""
    return Fraction(str(printed_columns.number(value) or 0))


def _different_order(ranked: Ranked, printed: TiebreakColumn) -> list[Difference]:
    """Programs print points or places for Direct Encounter, so only the order inside each group counts."""
    column, tiebreak, position = printed
    steps = [step for step in ranked.ranking.steps if step.position == position]
    ours = {member: place for step in steps for member, place in places(step.parts).items()}

    def differing(reading: Figures) -> list[int]:
        theirs: dict[int, int] = {}
        for step in steps:
            theirs |= places(split(step.group, reading.values, reading.lowest_first))
        return sorted(member for member, place in theirs.items() if place != ours[member])

    figures = [_exact(value) for value in column.values]
    as_points = Figures(figures)
    as_places = Figures([figure or None for figure in figures], lowest_first=True)
    closest = min(as_points, as_places, key=lambda reading: len(differing(reading)))
    moved = _who_would_move(ranked, figures={position or 0: closest})
    differences = []
    for member in differing(closest):
        fault = _fault(
            "order-differs", ranked, column, member, ours=str(ours[member]), tiebreak=tiebreak.code
        )
        differences.append(Difference(fault, top_place=moved.get(member)))
    return differences


def _fault(
    code: str, ranked: Ranked, column: Column, member: int, *, ours: str, tiebreak: str = ""
) -> Problem:
    """The message that a member's cell in this column differs from our figure."""
    return problem(
        code,
        column.cell(member),
        name=ranked.tournament.participants[member].name,
        code=tiebreak,
        found=text(column.values[member])[:_LONGEST_QUOTE] or Phrase("blank"),
        ours=ours,
    )


def _compare_ranks(found: Comparison, column: Column, by_points_alone: bool) -> None:
    """Add the printed ranks that differ. A table may part players whom our list leaves level."""
    ranked, printed = found.ranked, _printed_ranks(column)
    if not any(printed):
        return
    found.compared.append(_heading(column))
    groups = rank(ranked.event, ()).groups if by_points_alone else ranked.ranking.groups
    ours = places(groups)
    parted = []
    for group in groups:
        for member in group:
            theirs = printed[member]
            if not theirs or theirs == ours[member]:
                continue
            shared_places = range(ours[member], ours[member] + len(group))
            if theirs in shared_places:
                parted.append(ranked.tournament.participants[member].name)
            else:
                fault = _fault("rank-differs", ranked, column, member, ours=str(ours[member]))
                found.differences.append(Difference(fault, top_place=min(theirs, ours[member])))
    if by_points_alone:
        return
    if parted:
        found.notes.append(problem("ranks-parted", names=listed(parted, _MOST_NAMES_SHOWN)))
    if found.differences and not ranked.list_is_stated:
        found.notes.append(problem("list-assumed"))


def _printed_ranks(column: Column) -> list[int | None]:
    """Each row's rank. In a table that is sorted by rank, a blank is the rank of the row above."""
    matches = (_PRINTED_RANK.match(text(value)) for value in column.values)
    ranks = [int(match[1]) if match else None for match in matches]
    written = [place for place in ranks if place]
    if written == sorted(written):
        for row in range(1, len(ranks)):
            if ranks[row] is None:
                ranks[row] = ranks[row - 1]
    return ranks
