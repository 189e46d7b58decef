"""The results on each board in a list of matches: a column for each board, or a row for each."""

from __future__ import annotations

from collections.abc import Sequence

from ...cells.text import Value, key
from ...model.problems import InputError, Problem, problem
from ...model.tournament import FORFEIT, LOSS, PENDING, WIN, Outcome
from ..notation.game_cells import game_of
from ..notation.results import UNSTATED, WAITING, Game, Mark, unreadable
from ..scoring.games import USUAL, by_outcome
from .pairing import Pairing

_VALUE = by_outcome(USUAL, USUAL)


def match_of(boards: Sequence[tuple[Game | None, Value, str]], total: Game | None = None) -> Game:
    """A match from each board's game, the value that it was read from and its cell, and from its stated score."""
    sides: list[list[Outcome]] = [[], []]
    kinds, problems = set(), []
    for game, value, cell in boards:
        results = [_VALUE(side).result for side in (game, (game[1], game[0]))] if game else [None]
        for outcomes, result in zip(sides, results, strict=False):
            if result is None:
                problems.append(unreadable(value, cell, "game-token"))
                break
            outcomes.append(result.outcome)
            kinds.add(result.kind)
    if problems:
        raise InputError(*problems)
    is_stated = total is not None and total[0].kind is not PENDING
    if PENDING in kinds:
        return total if total and is_stated else (WAITING, WAITING)
    forfeited = kinds == {FORFEIT} and not all(map(any, sides))
    first, second = (
        Mark(FORFEIT, None, WIN if any(side) else LOSS) if forfeited else UNSTATED for side in sides
    )
    if total and is_stated and not forfeited:
        first, second = total
    return first._replace(boards=tuple(sides[0])), second._replace(boards=tuple(sides[1]))


def in_columns(values: Sequence[Value], cells: Sequence[str], total: Game | None) -> Game:
    return match_of([(game_of(value), value, cell) for value, cell in zip(values, cells, strict=True)], total)


def from_rows(pairings: Sequence[Pairing], boards: Sequence[int | None]) -> list[Pairing] | None:
    """One pairing for each match, if the same two names meet on several boards in each round. Else None."""
    matches: dict[tuple[int | None, frozenset[str]], dict[int, Pairing]] = {}
    byes: list[Pairing] = []
    for pairing, board in zip(pairings, boards, strict=True):
        if pairing.first is None or pairing.second is None:
            byes.append(pairing)
            continue
        held = matches.setdefault(
            (pairing.round, frozenset(key(s.name) for s in (pairing.first, pairing.second))), {}
        )
        if not board or held.setdefault(board, pairing) is not pairing:
            return None
    if not matches or sum(len(held) > 1 and 1 in held for held in matches.values()) * 2 <= len(matches):
        return None
    size = max(map(max, matches.values()))
    gaps: list[Problem] = [
        problem("boards-missing", held[min(held)].cell, count=size)
        for held in matches.values()
        if len(held) < size
    ]
    if gaps:
        raise InputError(*gaps)
    return [*map(_joined, matches.values()), *byes]


def _joined(held: dict[int, Pairing]) -> Pairing:
    def first(pairing: Pairing) -> str:
        return key(pairing.first.name) if pairing.first else ""

    rows = [held[board] for board in sorted(held)]
    games = [p.game if first(p) == first(rows[0]) else (p.game[1], p.game[0]) for p in rows]
    return rows[0]._replace(game=match_of([(game, "", p.cell) for game, p in zip(games, rows, strict=True)]))
