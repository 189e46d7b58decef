"""The list of games: a row for each game, with two players and a result."""

from __future__ import annotations

import re
from collections import Counter
from typing import NamedTuple

from .. import limits
from ..problems import InputError, Problem, problem, refusal
from ..text import Value, text, whole
from ..tournament import BLACK, BYE, NOBODY, PENDING, WHITE
from .game_cells import game_of, is_bye, is_nobody
from .headings import label, role
from .marks import ABSENT, BLANK, FULL_BYE, UNSTATED, Draft, Game, Games, Mark, unreadable
from .players import Seat, identify
from .sheet import broken
from .table import GAMES, Table, rating


class Pairing(NamedTuple):
    """One game of a list, from a sheet or from a file of games."""

    round: int | None
    first: Seat | None
    second: Seat | None
    game: Game
    cell: str


def read_games(table: Table) -> Draft:
    """Read each row, then gather each player's games."""
    sheet, (results, (second,)) = table.sheet, table.results
    sides = table.name, second
    numbers, ratings = (_one_each(table, sides, *roles) for roles in (["number"], ["rating", "national"]))
    coloured = role(table.headings.get(second)) != "side"
    rounds, problems = _rounds(table)
    pairings = []
    for row, round_number in zip(table.rows, rounds, strict=True):
        line, cell = sheet.rows[row], sheet.address(row, results[0])
        seats: list[Seat | None] = []
        for side, column in enumerate(sides):
            where = sheet.address(row, column)
            problems += filter(None, [broken(line[column], where)])
            number = whole(line[numbers[side]]) if numbers else None
            seat = Seat(text(line[column]), where, number, rating(line[ratings[side]]) if ratings else None)
            seats.append(None if is_nobody(line[column]) else seat)
        written = _written(
            [line[column] for column in results], swapped=second < table.name and bool(results[1:])
        )
        game = game_of(written)
        if game is None:
            problems.append(unreadable(written, cell, "game-token"))
        elif all(seats):
            colours = (WHITE, BLACK) if coloured else ("", "")
            first, other = (mark._replace(colour=c) for mark, c in zip(game, colours, strict=True))
            pairings.append(Pairing(round_number, seats[0], seats[1], (first, other), cell))
        elif any(seats):
            absent = line[sides[seats.index(None)]]
            if not text(absent) and game[1] is not UNSTATED and game[1].kind is not PENDING:
                problems.append(problem("name-missing", sheet.address(row, sides[seats.index(None)])))
            own = game[0] if seats[0] or game[1] is UNSTATED else game[1]
            pairings.append(
                Pairing(round_number, seats[0] or seats[1], None, (bye_of(own, absent), ABSENT), cell)
            )
        elif game[0].kind is not PENDING:
            problems.append(problem("name-missing", sheet.address(row, sides[0])))
    if problems:
        raise InputError(*problems)
    return gather(pairings)


def _written(values: list[Value], swapped: bool) -> Value:
    parts = [text(value) for value in (values[::-1] if swapped else values)]
    return " - ".join(parts) if len(parts) == 2 and any(parts[1:]) else values[-1 if swapped else 0]


def bye_of(mark: Mark, opponent: Value) -> Mark:
    if mark.kind is PENDING:
        return FULL_BYE._replace(note="bye-as-win") if is_bye(opponent) else ABSENT
    return mark._replace(kind=BYE)


def _one_each(table: Table, sides: tuple[int, int], *roles: str) -> tuple[int, int] | None:
    """A column with one of these roles for each side, if there are two."""
    for wanted in roles:
        if len(found := table.columns(wanted)[-2:]) == 2:
            return (found[0], found[1]) if sides[0] < sides[1] else (found[1], found[0])
    return None


def _rounds(table: Table) -> tuple[list[int | None], list[Problem]]:
    """Each row's round. An empty cell continues the round above it, and `3.4` is round 3."""
    columns = table.columns("round")
    if not columns:
        return list(map(table.titled_rounds.get, table.rows)), []
    found: list[int | None] = []
    problems = []
    for row, value in zip(table.rows, table.column(columns[0]), strict=True):
        number = round_of(value)
        if text(value) and not number:
            problems.append(unreadable(value, table.sheet.address(row, columns[0]), "round-number"))
        found.append(number or table.titled_rounds.get(row) or (found[-1] if found else None))
    return found, problems


def round_of(value: Value) -> int | None:
    heading = label(re.sub(r"(?<=[0-9])(?:[.,][0-9]+)+$", "", text(value)))
    return heading.number if heading and 0 < heading.number <= limits.ROUNDS else None


def gather(pairings: list[Pairing]) -> Draft:
    """Each player's games, round by round where every game has its round."""
    seats = [[seat for seat in (p.first, p.second) if seat] for p in pairings]
    roster = identify(seats, [p.round for p in pairings])
    rounds = max((p.round or 0 for p in pairings), default=0)
    if len(roster.names) * rounds > limits.RESULTS:
        raise refusal("too-many", count=len(roster.names) * rounds, limit=limits.RESULTS, what="results")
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
