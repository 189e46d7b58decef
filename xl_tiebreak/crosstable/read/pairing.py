"""Single pairings, from a list or a file of games, gathered into each participant's record."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from ...model import limits
from ...model.problems import InputError, Problem, check_count, problem
from ...model.tournament import NOBODY
from ..draft import Draft, Games
from ..notation.results import ABSENT, BLANK, Game
from ..table import GAMES
from .players import Seat, identify


class Pairing(NamedTuple):
    """One game of a list, from a sheet or from a file of games."""

    round: int | None
    first: Seat | None
    second: Seat | None
    game: Game
    cell: str


def gather(pairings: list[Pairing]) -> Draft:
    """Each player's games, round by round where every game has its round."""
    seats = [[seat for seat in (p.first, p.second) if seat] for p in pairings]
    roster = identify(seats, [p.round for p in pairings])
    rounds = max((p.round or 0 for p in pairings), default=0)
    check_count(len(roster.names) * rounds, limits.RESULTS, "results")
    entries: list[list[tuple[Pairing, int, Game]]] = [[] for _ in roster.names]
    problems = []
    for pairing, players in zip(pairings, roster.players, strict=True):
        if len(players) > len(set(players)):
            problems.append(problem("plays-self", pairing.cell, name=roster.names[players[0]]))
        entries[players[0]].append((pairing, players[1] if players[1:] else NOBODY, pairing.game))
        if players[1:]:
            entries[players[1]].append((pairing, players[0], (pairing.game[1], pairing.game[0])))
    by_round = all(p.round for p in pairings)
    if by_round:
        clashes, doubles = _clashes(entries, roster.names)
        problems, by_round = problems + clashes, not doubles
    if problems:
        raise InputError(*{p.cell: p for p in problems}.values())
    if by_round:
        idle = Pairing(None, None, None, (ABSENT, ABSENT), ""), NOBODY, (BLANK, ABSENT)
        held = ({entry[0].round: entry for entry in own} for own in entries)
        entries = [[own.get(number + 1, idle) for number in range(rounds)] for own in held]
    games = Games()
    return Draft(
        GAMES, "1-0", roster.numbers, roster.names, roster.ratings, (),
        [tuple(entry[1] for entry in own) for own in entries],
        games, [games.indexes(entry[2] for entry in own) for own in entries],
        lambda player, index: (entries[player][index][0].cell,) * 2,
        by_round, roster.numbered, [*roster.warnings, *_repeats(pairings, roster.players)], explicit=True,
        boards=max((len(p.game[0].boards) for p in pairings), default=0),
    )  # fmt: skip


def _clashes(entries: list[list[tuple[Pairing, int, Game]]], names: list[str]) -> tuple[list[Problem], bool]:
    """Players with two games in a round, and whether some rounds are a game with each colour."""
    problems, doubles = [], False
    for name, own in zip(names, entries, strict=True):
        seen: dict[int | None, list[tuple[Pairing, int, Game]]] = {}
        for entry in own:
            earlier = seen.setdefault(entry[0].round, [])
            if (
                len(earlier) == 1
                and earlier[0][1] == entry[1]
                and earlier[0][2][0].colour != entry[2][0].colour
            ):
                doubles = True
            elif earlier:
                details = {"name": name, "round": entry[0].round, "other": earlier[0][0].cell}
                problems.append(problem("twice-in-round", entry[0].cell, **details))
            earlier.append(entry)
    return problems, doubles


def _repeats(pairings: list[Pairing], players: list[list[int]]) -> list[Problem]:
    """Without rounds, a game entered twice shows only as a pair that met more often than most."""
    games = [(tuple(both), p) for both, p in zip(players, pairings, strict=True) if both[1:] and not p.round]
    counts = Counter(both for both, _ in games)
    if sum(count > 1 for count in counts.values()) * 2 >= len(counts):
        return []
    first: dict[tuple[int, ...], str] = {}
    again = [(p.cell, cell) for both, p in games if (cell := first.setdefault(both, p.cell)) != p.cell]
    return [problem("repeated-game", cell, other=other) for cell, other in again]
