"""Comparing a table's own points, tie-break and rank columns with ours."""

from __future__ import annotations

import re
from collections.abc import Sequence
from fractions import Fraction
from operator import eq
from typing import NamedTuple

from ..cells.text import decimal, key, text, total
from ..crosstable.crosstable import Crosstable
from ..crosstable.notation.headings import role
from ..crosstable.stated import printed_columns
from ..crosstable.table import Column
from ..model.problems import InputError, Problem, listed, problem
from ..options.codes import parse
from ..options.settings import Settings
from ..rules.catalogue import RULES
from ..rules.event import Tiebreak
from ..rules.groups import places, split
from ..rules.ranking import rank
from ..rules.trace import Figures
from . import requirements
from .ranked import ROUND_ROBIN, Ranked, applied, work_out


class Difference(NamedTuple):
    problem: Problem
    changes_a_place: bool


class Comparison(NamedTuple):
    ranked: Ranked
    compared: list[str]
    """The headings of the columns that were compared."""
    differences: list[Difference]
    notes: list[Problem]


def compare(crosstable: Crosstable, given: Settings) -> Comparison:
    """Every difference, and whether the other edition of the rules would explain them."""
    crosstable, left_out = _with_usable_list(crosstable, given)
    found = _compare(crosstable, given)
    found.notes.extend(left_out)
    other = 2024 if found.ranked.settings.rules == 2026 else 2026
    if found.differences:
        left = len(_compare(crosstable, given._replace(rules=other)).differences)
        if left < len(found.differences):
            code = "other-edition-explains-some" if left else "other-edition-explains"
            found.notes.append(problem(code, rules=other, count=len(found.differences) - left))
    return found


def _with_usable_list(crosstable: Crosstable, given: Settings) -> tuple[Crosstable, Sequence[Problem]]:
    """The file's list up to the first tie-break that the table cannot give, and why it stops there."""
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
    return (crosstable, ()) if given.tiebreaks else (crosstable._replace(stated=stated), reasons)


def _compare(crosstable: Crosstable, given: Settings) -> Comparison:
    ranked = work_out(crosstable, given, despite_totals=True)
    found = Comparison(ranked, [], [], [])
    whole = not given.round or given.round >= crosstable.tournament.last_round_with_results()
    whole = whole and len(ranked.kept) == len(crosstable.tournament.participants)
    for column in crosstable.totals.columns:
        found.compared.append(text(column.heading))
        found.differences.extend(_totals(ranked, column, whole))
    found.notes.extend(hint for hint in crosstable.totals.wrong if hint.code == "totals-in-other-scoring")
    if not whole:
        found.notes.append(problem("not-compared"))
        return found
    for column, tiebreak, position in _tiebreak_columns(ranked):
        found.compared.append(f"{text(column.heading)} = {tiebreak.code}")
        differ = _values if RULES[tiebreak.name].values else _order
        found.differences.extend(differ(ranked, column, tiebreak, position))
    for column in [column for column in crosstable.columns if role(column.heading) == "rank"][:1]:
        _ranks(found, column)
    return found


def _moved(ranked: Ranked, figures: dict[int, Figures], points: Sequence[int] | None = None) -> set[int]:
    """Who would have another rank if these figures were right."""
    ours = dict(enumerate(ranked.ranking.figures))
    kept = {
        position: ours[position] for position, t in enumerate(ranked.tiebreaks) if not RULES[t.name].order
    }
    before, after = (
        places(ranked.ranking.groups),
        places(rank(ranked.event, ranked.tiebreaks, kept | figures, points).groups),
    )
    return {member for member, place in before.items() if after[member] != place}


def _totals(ranked: Ranked, column: Column, whole: bool) -> list[Difference]:
    totals = ranked.crosstable.totals
    members = {column.cell(member): member for member in range(len(column.values))}
    wrong = [
        (found, members[found.cell]) for found in (*totals.wrong, *totals.warnings) if found.cell in members
    ]
    wrong = [
        (found, member)
        for found, member in wrong
        if found.code not in ("date-as-total", "totals-in-other-scoring")
    ]
    if not wrong or not whole:
        return [Difference(found, False) for found, _ in wrong]
    printed = [total(value) or 0 for value in column.values]
    scores = ranked.event.points, ranked.event.swapped.points
    ours = max(scores, key=lambda score: sum(map(eq, score, printed)))
    theirs = list(ours)
    for _, member in wrong:
        theirs[member] = printed[member]
    if ours is scores[0]:
        moved = _moved(ranked, {}, theirs)
    else:
        moved = _moved(
            ranked,
            {
                at: Figures(theirs)
                for at, tiebreak in enumerate(ranked.tiebreaks)
                if RULES[tiebreak.name].is_secondary_score
            },
        )
    return [Difference(found, member in moved) for found, member in wrong]


def _tiebreak_columns(ranked: Ranked) -> list[tuple[Column, Tiebreak, int | None]]:
    """Each column that prints a tie-break, with that tie-break and its position in our list, if it is in it."""
    free = {
        at: t
        for at, t in enumerate(ranked.tiebreaks)
        if not RULES[t.name].is_secondary_score or len(ranked.crosstable.totals.columns) < 2
    }
    stated = ranked.list_is_stated
    found: list[tuple[Column, Tiebreak, int | None]] = []
    for column in ranked.crosstable.columns:
        code = printed_columns.code_of(column)
        if (
            any(column.cell is taken.cell for taken in ranked.crosstable.totals.columns)
            or code in (*printed_columns.SCORES, "?")
            or not any(map(text, column.values))
        ):
            continue
        if code:
            named = parse(code)
            same = [position for position, tiebreak in free.items() if _is_form_of(tiebreak, named)]
            exact = [position for position in same if free[position].code == code]
            position = next(iter(exact if named.low or key(column.heading) == "buct" else same), None)
        elif stated and free and re.fullmatch(r"(?:tb|eb|des|desp|wtg|доп)[1-9]", key(column.heading)):
            position = min(free)
        else:
            continue
        if position is not None:
            found.append((column, free.pop(position), position))
        elif tiebreak := _outside_the_list(ranked, named, column):
            found.append((column, tiebreak, None))
    return [entry for entry in found if RULES[entry[1].name].follows_from_results]


def _is_form_of(tiebreak: Tiebreak, named: Tiebreak) -> bool:
    """A team event's column of Sonneborn-Berger or of Direct Encounter holds an extended form."""
    return named.name in (tiebreak.name, RULES[tiebreak.name].team_form_of)


def _outside_the_list(ranked: Ranked, named: Tiebreak, column: Column) -> Tiebreak | None:
    try:
        doubts = requirements.check(ranked.tournament, ranked.settings._replace(tiebreaks=(named,)))
    except InputError:
        return None
    if RULES[named.name].order or any(doubt.code == "unrated" for doubt in doubts):
        return None
    if (named.code == "BH" and key(column.heading) != "buct") or (
        named.code == "SB" and ranked.tournament.teams
    ):
        return parse(printed_columns.best_variant(ranked.event, named.name, column)[0] or named.code)
    return named


def _values(ranked: Ranked, column: Column, tiebreak: Tiebreak, position: int | None) -> list[Difference]:
    work = RULES[tiebreak.name].values
    ours = (
        work(ranked.event.on(tiebreak.score), tiebreak)
        if work and position is None
        else ranked.ranking.figures[position or 0]
    )
    differing = [
        m
        for m, agrees in enumerate(printed_columns.agreement(column.values, ours.values, ours.unit))
        if not agrees
    ]
    theirs = list(ours.values)
    for member in differing:
        theirs[member] = Fraction(str(printed_columns.number(column.values[member]) or 0)) * ours.unit
    moved = (
        _moved(ranked, {position: ours._replace(values=theirs)})
        if differing and position is not None
        else set()
    )
    shown = {member: decimal(float((ours.values[member] or 0) / ours.unit)) for member in differing}
    return [
        _difference(ranked, "value-differs", column, m, tiebreak.code, shown[m], m in moved)
        for m in differing
    ]


def _order(ranked: Ranked, column: Column, tiebreak: Tiebreak, position: int | None) -> list[Difference]:
    """Programs print points or places for Direct Encounter, so only the order inside each group counts."""
    printed = [Fraction(str(printed_columns.number(value) or 0)) for value in column.values]
    steps = [step for step in ranked.ranking.steps if step.position == position]
    ours = {member: place for step in steps for member, place in places(step.parts).items()}
    readings = [Figures(printed), Figures([value or None for value in printed], lowest_first=True)]

    def differing(reading: Figures) -> list[int]:
        parts = (places(split(step.group, reading.values, reading.lowest_first)) for step in steps)
        return sorted(member for theirs in parts for member, place in theirs.items() if place != ours[member])

    reading = min(readings, key=lambda candidate: len(differing(candidate)))
    moved = _moved(ranked, {position or 0: reading})
    return [
        _difference(ranked, "order-differs", column, m, tiebreak.code, str(ours[m]), m in moved)
        for m in differing(reading)
    ]


def _difference(
    ranked: Ranked, code: str, column: Column, member: int, what: str, ours: str, moved: bool
) -> Difference:
    name, found = ranked.tournament.participants[member].name, text(column.values[member])[:20] or "∅"
    return Difference(problem(code, column.cell(member), name=name, code=what, found=found, ours=ours), moved)


def _ranks(found: Comparison, column: Column) -> None:
    """A table may part players whom our list leaves level. A blank rank is that of the row above."""
    ranked = found.ranked
    printed: list[int] = []
    for value in column.values:
        match = re.match(r"[=(#T]? ?([0-9]{1,6})", text(value))
        printed.append(int(match[1]) if match else -1)
    if max(printed) <= 0:
        return
    found.compared.append(text(column.heading))
    if (written := [place for place in printed if place > 0]) == sorted(written):
        for member in range(1, len(printed)):
            printed[member] = printed[member - 1] if printed[member] < 0 else printed[member]
    ours, parted = places(ranked.ranking.groups), []
    for group in ranked.ranking.groups:
        for member in (member for member in group if printed[member] > 0):
            if not ours[member] <= printed[member] < ours[member] + len(group):
                found.differences.append(
                    _difference(ranked, "rank-differs", column, member, "", str(ours[member]), True)
                )
            elif printed[member] != ours[member]:
                parted.append(ranked.tournament.participants[member].name)
    if parted:
        found.notes.append(problem("ranks-parted", names=listed(parted, 4)))
    if found.differences and not ranked.list_is_stated:
        found.notes.append(problem("list-assumed"))
