"""Article 12: results board by board.

12.1 BC   12.2 TBR   12.3 BBE
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from ..model.tournament import GP, POINT, Result
from .event import Event, Tiebreak
from .groups import reapply_to_subsets, split
from .trace import Figures, Group, MiniTable, Ordering

Totals = Mapping[int, Sequence[int]]
"""For each team, its game points on each board."""


def _added(results: Iterable[Result]) -> list[int]:
    return list(map(sum, zip(*(result.boards for result in results if result.boards), strict=True)))


def _whole_event(event: Event) -> Totals:
    nothing = [0] * (event.tournament.teams.boards if event.tournament.teams else 0)
    return {team: _added(p.results) or nothing for team, p in enumerate(event.tournament.participants)}


def mutual(table: MiniTable) -> Totals:
    """The boards of the matches that count in a mini-table."""
    return {
        team: _added(r for met in own.values() for r in met.counted) for team, own in table.encounters.items()
    }


def _count(points: Sequence[int]) -> int:
    return sum(board * scored for board, scored in enumerate(points, 1))


def compare(members: Group, totals: Totals, method: str) -> MiniTable:
    """The first comparison under a method that parts anyone, or else its last."""
    size = len(totals[members[0]])
    depths = {"BC": [size], "TBR": range(1, size + 1), "BBE": range(max(size - 1, 1), 0, -1)}[method]
    for depth in depths:
        top = {team: totals[team][:depth] for team in members}
        scores = {
            t: _count(own) if method == "BC" else own[-1] if method == "TBR" else sum(own)
            for t, own in top.items()
        }
        parts = split(members, scores, lowest_first=method == "BC")
        if len(parts) > 1:
            break
    return MiniTable(
        members=members,
        scores=scores,
        parts=parts,
        article={"BC": "12.1", "TBR": "12.2", "BBE": "12.3"}[method],
        basis=method,
        boards={team: totals[team] for team in members},
        depth=depth,
    )


def board_count(event: Event, _: Tiebreak) -> Figures:
    """Each board's number times the game points on it, added up. Lower is better."""
    return Figures(list(map(_count, event.shared(_whole_event).values())), POINT, lowest_first=True)


def order(event: Event, tiebreak: Tiebreak, group: Group) -> Ordering:
    """Board Count may be used only where all the teams have the same game points."""
    if tiebreak.name == "BC" and len({event.on(GP).points[team] for team in group}) > 1:
        return Ordering([group], applies=False)
    return reapply_to_subsets(
        group, lambda members: compare(members, event.shared(_whole_event), tiebreak.name)
    )
