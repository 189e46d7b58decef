"""The list of games: a row for each game, with two players and a result."""

from __future__ import annotations

import re

from ...cells.sheet import broken
from ...cells.text import Value, text, whole
from ...model import limits
from ...model.problems import InputError, Problem, problem
from ...model.tournament import ALLOCATED_BYE, BLACK, BYE, PENDING, WHITE
from ..draft import Draft
from ..notation.game_cells import ALLOCATED, game_of, is_bye, is_nobody
from ..notation.headings import label, role
from ..notation.results import ABSENT, FULL_BYE, HALF_BYE, UNSTATED, WAITING, Mark, token, unreadable
from ..table import Table, rating
from . import match_boards
from .pairing import Pairing, gather
from .players import Seat


def read_games(table: Table) -> Draft:
    """Read each row, then gather each player's games."""
    sheet, (results, (second,), *more) = table.sheet, table.results
    boards = more[0] if more else []
    sides = table.name, second
    numbers, ratings = (_one_each(table, sides, *roles) for roles in (["number"], ["rating", "national"]))
    coloured = role(table.headings.get(second)) not in ("side", "host", "team")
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
        game = (WAITING, WAITING) if results == boards and all(seats) else game_of(written)
        if game and boards and all(seats):
            try:
                game = match_boards.in_columns(
                    [line[c] for c in boards], [sheet.address(row, c) for c in boards], game
                )
            except InputError as error:
                problems += error.problems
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
    for column in table.columns("board")[:1]:
        board_of = {sheet.address(row, results[0]): whole(sheet.rows[row][column]) for row in table.rows}
        pairings = (
            match_boards.from_rows(pairings, [board_of[pairing.cell] for pairing in pairings]) or pairings
        )
    return gather(pairings)


def _written(values: list[Value], swapped: bool) -> Value:
    parts = [text(value) for value in (values[::-1] if swapped else values)]
    return " - ".join(parts) if len(parts) == 2 and any(parts[1:]) else values[-1 if swapped else 0]


def bye_of(mark: Mark, opponent: Value) -> Mark:
    if (allocated := ALLOCATED.get(token(opponent))) is not None:
        return Mark(ALLOCATED_BYE, mark.figure, allocated)
    if mark.kind is PENDING and token(opponent).startswith(("half", "½", "1/2", "zero", "0")):
        return ABSENT if token(opponent).startswith(("zero", "0")) else HALF_BYE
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
