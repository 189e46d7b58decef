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
from .players import Roster, Seat, identify


class Pairing(NamedTuple):
    """One game of a list, from a sheet or from a file of games."""

    round: int | None
    first: Seat | None
    second: Seat | None
    game: Game
    cell: str


class _Encounter(NamedTuple):
    """A pairing as one of its players sees it."""

    round: int | None
    opponent: int
    game: Game
    cell: str


_IDLE = _Encounter(round=None, opponent=NOBODY, game=(BLANK, ABSENT), cell="")
"""A round in which the list does not name a player."""


def gather(pairings: list[Pairing]) -> Draft:
    """Each player's games, round by round where every game has its round."""
    seats = [[seat for seat in (pairing.first, pairing.second) if seat] for pairing in pairings]
    roster = identify(seats, rounds=[pairing.round for pairing in pairings])
    rounds = max((pairing.round or 0 for pairing in pairings), default=0)
    check_count(len(roster.names) * rounds, limits.RESULTS, "results")
    records, problems = _records(pairings, roster)
    by_round = all(pairing.round for pairing in pairings)
    if by_round:
        clashes, has_double_rounds = _clashes(records, roster.names)
        problems += clashes
        by_round = not has_double_rounds
    if problems:
        one_for_each_cell = {found.cell: found for found in problems}
        raise InputError(*one_for_each_cell.values())
    if by_round:
        records = [_one_for_each_round(record, rounds) for record in records]

    def both_cells(player: int, index: int) -> tuple[str, str]:
        cell = records[player][index].cell
        return cell, cell

    games = Games()
    return Draft(
        layout=GAMES,
        notation="1-0",
        numbers=roster.numbers,
        names=roster.names,
        ratings=roster.ratings,
        rows=(),
        opponents=[tuple(encounter.opponent for encounter in record) for record in records],
        games=games,
        played=[games.indexes(encounter.game for encounter in record) for record in records],
        cells=both_cells,
        by_round=by_round,
        numbered=roster.numbered,
        warnings=[*roster.warnings, *_repeats(pairings, roster.players)],
        explicit=True,
        boards=max((len(pairing.game[0].boards) for pairing in pairings), default=0),
    )


def _records(pairings: list[Pairing], roster: Roster) -> tuple[list[list[_Encounter]], list[Problem]]:
    """Each player's encounters in the list's order, and a problem for anyone paired with themselves."""
    records: list[list[_Encounter]] = [[] for _ in roster.names]
    problems = []
    for pairing, players in zip(pairings, roster.players, strict=True):
        first = players[0]
        second = players[1] if len(players) == 2 else NOBODY
        if first == second:
            problems.append(problem("plays-self", pairing.cell, name=roster.names[first]))
        own, other = pairing.game
        records[first].append(_Encounter(pairing.round, second, (own, other), pairing.cell))
        if second != NOBODY:
            records[second].append(_Encounter(pairing.round, first, (other, own), pairing.cell))
    return records, problems


def _one_for_each_round(record: list[_Encounter], rounds: int) -> list[_Encounter]:
    in_round = {encounter.round: encounter for encounter in record}
    return [in_round.get(number, _IDLE) for number in range(1, rounds + 1)]


def _clashes(records: list[list[_Encounter]], names: list[str]) -> tuple[list[Problem], bool]:
    """Players with two games in a round, and whether some rounds are a game with each colour."""
    problems, has_double_rounds = [], False
    for name, record in zip(names, records, strict=True):
        in_round: dict[int | None, list[_Encounter]] = {}
        for encounter in record:
            earlier = in_round.setdefault(encounter.round, [])
            if len(earlier) == 1 and _is_return_game(earlier[0], encounter):
                has_double_rounds = True
            elif earlier:
                problems.append(
                    problem(
                        "twice-in-round",
                        encounter.cell,
                        name=name,
                        round=encounter.round,
                        other=earlier[0].cell,
                    )
                )
            earlier.append(encounter)
    return problems, has_double_rounds


def _is_return_game(first: _Encounter, second: _Encounter) -> bool:
    return first.opponent == second.opponent and first.game[0].colour != second.game[0].colour


def _repeats(pairings: list[Pairing], players: list[list[int]]) -> list[Problem]:
    """Without rounds, a game entered twice shows only as a pair that met more often than most."""
    counts: Counter[tuple[int, ...]] = Counter()
    first_cell: dict[tuple[int, ...], str] = {}
    repeats = []
    for pair, pairing in zip(map(tuple, players), pairings, strict=True):
        if len(pair) == 2 and not pairing.round:
            counts[pair] += 1
            first_cell.setdefault(pair, pairing.cell)
            if first_cell[pair] != pairing.cell:
                repeats.append(problem("repeated-game", pairing.cell, other=first_cell[pair]))
    repeating_is_usual = sum(count > 1 for count in counts.values()) >= len(counts) / 2
    return [] if repeating_is_usual else repeats
