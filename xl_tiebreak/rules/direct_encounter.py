"""Article 6, Direct Encounter.

6.1    The separate standings: games among the tied participants only.
6.1.1  Forfeits are left out, unless pairings are fixed (15.2) or the list says DE/P.
6.1.2  Repeated games count as their average.
6.2    All have met: the separate standings rank everyone.
6.3    Not all have met: places are given from the top for as long as they are certain.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate

from ..model.tournament import FORFEIT, PENDING, Participant, Result, Tournament
from .groups import split
from .trace import Encounter, Exact, Group, MiniTable


def direct_encounter(
    tournament: Tournament, group: Group, with_forfeits: bool
) -> tuple[list[Group], list[MiniTable]]:
    """The group's parts, best first, and the tables behind them, each after its parent."""
    return repeat(group, lambda members: apply_once(tournament, members, with_forfeits))


def repeat(group: Group, apply: Callable[[Group], MiniTable]) -> tuple[list[Group], list[MiniTable]]:
    """Start again on each subset that is still level, until a table separates nobody."""
    parts: list[Group] = []
    tables: list[MiniTable] = []
    waiting: list[tuple[Group, int | None]] = [(group, None)]
    while waiting:
        members, parent = waiting.pop()
        if len(members) > 1:
            table = apply(members)._replace(parent=parent)
            tables.append(table)
            if len(table.parts) > 1:
                waiting += [(part, len(tables) - 1) for part in reversed(table.parts)]
                continue
        parts.append(members)
    return parts, tables


def apply_once(tournament: Tournament, members: Group, with_forfeits: bool) -> MiniTable:
    """Build the separate standings of a group (6.1) and read them (6.2 or 6.3)."""
    with_forfeits = with_forfeits or tournament.round_robin
    inside = set(members)
    win, _, loss = tournament.scoring
    participants = tournament.participants
    scores: dict[int, Exact] = {}
    encounters, missing = {}, {}
    for member in members:
        own = encounters[member] = _encounters(participants[member], inside, with_forfeits)
        scores[member], missing[member] = 0, len(members) - 1
        for counted, _, score in own.values():
            if counted:
                scores[member] += score
                missing[member] -= 1

    basis = tournament.teams.primary if tournament.teams else ""
    if not any(missing.values()):
        return MiniTable(members, encounters, scores, {}, 0, split(members, scores), None, basis)

    bounds = {m: (scores[m] + missing[m] * loss, scores[m] + missing[m] * win) for m in members}
    placed = _certain(members, bounds)
    done = set(placed)
    rest = [member for member in members if member not in done]
    parts = [[member] for member in placed] + [rest]
    return MiniTable(members, encounters, scores, bounds, len(placed), parts, None, basis)


def _encounters(participant: Participant, inside: set[int], with_forfeits: bool) -> dict[int, Encounter]:
    _, _, opponents, results, _ = participant
    found = {}
    for opponent in inside.intersection(opponents):
        if opponents.count(opponent) == 1:
            games: tuple[Result, ...] = (results[opponents.index(opponent)],)
        else:
            games = tuple(
                result for other, result in zip(opponents, results, strict=True) if other == opponent
            )
        if encounter := _encounter(games, with_forfeits):
            found[opponent] = encounter
    return found


@lru_cache(maxsize=256)
def _encounter(games: tuple[Result, ...], with_forfeits: bool) -> Encounter | None:
    excluded = tuple(game for game in games if game.kind is FORFEIT and not with_forfeits)  # 6.1.1
    counted = tuple(game for game in games if game.kind is not PENDING and game not in excluded)
    average = Fraction(sum(game.points for game in counted), len(counted) or 1)  # 6.1.2
    score = average.numerator if average.denominator == 1 else average
    return Encounter(counted, excluded, score) if counted or excluded else None


def _certain(members: Sequence[int], bounds: Mapping[int, tuple[Exact, Exact]]) -> list[int]:
    """Those who in turn are alone at the top whatever the missing games bring, all in this one table."""
    order = sorted(members, key=bounds.__getitem__, reverse=True)
    best_below = list(accumulate((bounds[member][1] for member in reversed(order[1:])), max))
    placed = []
    for member, highest_rival in zip(order, reversed(best_below), strict=False):
        if bounds[member][0] <= highest_rival:
            break
        placed.append(member)
    return placed
