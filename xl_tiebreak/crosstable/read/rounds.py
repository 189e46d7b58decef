"""The table with one column for each round, whose cells name the opponents."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import chain, repeat
from typing import NamedTuple

from ...cells.text import Value, text
from ...model.problems import InputError, Problem, listed, problem
from ...model.tournament import FORFEIT, NOBODY, PENDING, WIN
from .. import table as columns
from ..draft import Draft, Games
from ..find.layouts import joined, sample
from ..notation.autoconverted import was_half
from ..notation.results import ABSENT, BLANK, FORFEIT_WON, HALF_BYE, Mark, token, unreadable
from ..notation.round_cells import Notation, RoundCell, likely, names_opponent, read_cell
from ..notation.round_columns import Reader
from ..table import ROUNDS, Table

_UNKNOWN = -2
"""The opponent in a cell that cannot be read, or that names nobody in the table."""
_UNREAD = RoundCell(-1, ABSENT)


class _Reading(NamedTuple):
    """The table under one notation and one meaning of its numbers. Each list has a list for each round."""

    notation: Notation
    written: Sequence[list[int]]
    marks: list[Sequence[Mark]]
    opponents: list[list[int]]
    faults: list[tuple[int, int]]
    """The participant and the round of each cell that its opponent's cell does not answer."""


def read_rounds(table: Table) -> Draft:
    """Find the reading under which each game appears from both sides."""
    names, problems = columns.names(table)
    numberings = columns.numberings(table)
    numbers, numbered = columns.start_numbers(table, numberings)
    values = [_values(table, group) for group in table.results]
    orders = dict.fromkeys(map(tuple, [*(found for _, found in numberings), range(1, len(names) + 1)]))
    readings = [r for notation in likely(sample(table)) for r in _readings(values, notation, list(orders))]
    fewest = min(len(reading.faults) for reading in readings)
    best = [reading for reading in readings if len(reading.faults) == fewest]
    reading = best[0] if len(best) == 1 else min(best, key=_disagreements)

    def cell(player: int, index: int) -> str:
        return table.sheet.address(table.rows[player], table.results[index][0])

    if not any(map(any, reading.written)) and sum(m is not BLANK for m in reading.marks[0]) * 2 > len(names):
        raise InputError(problem("no-opponents", cell(0, 0)))
    if reading.faults:
        problems = _explained(table, reading, values, names) + problems
        for player, index in reading.faults:
            reading.opponents[index][player] = NOBODY
    _add_second_line_colours(table, reading)
    below = ((line, group[0]) for line in table.second_lines.values() for group in table.results)
    problems += [
        problem("name-missing", table.sheet.address(*at))
        for at in below
        if names_opponent(table.sheet.rows[at[0]][at[1]])
    ]
    games, played = Games(), []
    for marks, opponents in zip(reading.marks, reading.opponents, strict=True):
        _pair_lone_forfeits(marks, opponents)
        played.append(games.of_round(marks, opponents))

    def both_cells(player: int, index: int) -> tuple[str, str]:
        return cell(player, index), cell(reading.opponents[index][player], index)

    return Draft(
        ROUNDS, reading.notation.example, numbers, names, columns.ratings(table), table.rows,
        list(zip(*reading.opponents, strict=True)), games, list(zip(*played, strict=True)), both_cells,
        True, numbered, (), problems,
    )  # fmt: skip


def _values(table: Table, group: list[int]) -> list[Value]:
    return (
        table.column(group[0])
        if len(group) == 1
        else [joined(table.sheet.rows[r], group) for r in table.rows]
    )


def _readings(values: list[list[Value]], notation: Notation, orders: list[tuple[int, ...]]) -> list[_Reading]:
    written, marks = zip(*map(Reader(notation, _mended).column, values), strict=True)
    readings = []
    for order in orders:
        index_of = {number: index for index, number in enumerate(order)} | {0: NOBODY}
        opponents = [list(map(index_of.get, numbers, repeat(_UNKNOWN))) for numbers in written]
        faults = [
            (player, index)
            for index, column in enumerate(opponents)
            for player, other in enumerate(column)
            if (column[other] != player or other == player if other >= 0 else other == _UNKNOWN)
        ]
        readings.append(_Reading(notation, written, list(marks), opponents, faults))
    return readings


def _mended(value: Value) -> RoundCell:
    return RoundCell(0, HALF_BYE._replace(note="date-as-draw")) if was_half(value) else _UNREAD


def _disagreements(reading: _Reading) -> int:
    """How many games have the same colour or the same decisive result on both sides."""
    return sum(
        bool(mark.colour and mark.colour == marks[other].colour)
        + (
            mark._replace(colour="") is marks[other]._replace(colour="")
            and (mark.outcome is WIN or mark.figure in (0, 100))
        )
        for marks, opponents in zip(reading.marks, reading.opponents, strict=True)
        for mark, other in zip(marks, opponents, strict=True)
        if other >= 0
    )


def _pair_lone_forfeits(marks: Sequence[Mark], opponents: list[int]) -> None:
    """A round's only forfeit win and only forfeit loss that name no opponent are one game."""
    if FORFEIT_WON in marks:
        lone = [i for i, other in enumerate(opponents) if other == NOBODY and marks[i].kind is FORFEIT]
        if len(lone) == 2 and marks[lone[0]].outcome != marks[lone[1]].outcome:
            opponents[lone[0]], opponents[lone[1]] = lone[1], lone[0]


def _add_second_line_colours(table: Table, reading: _Reading) -> None:
    for index, group in enumerate(table.results if table.second_lines else ()):
        lines = (table.second_lines.get(row) for row in table.rows)
        colours = ("" if line is None else token(table.sheet.rows[line][group[0]]) for line in lines)
        reading.marks[index] = [
            mark._replace(colour=colour) if colour in ("w", "b") and other != NOBODY else mark
            for mark, colour, other in zip(
                reading.marks[index], colours, reading.opponents[index], strict=True
            )
        ]


def _explained(table: Table, reading: _Reading, values: list[list[Value]], names: list[str]) -> list[Problem]:
    """The causes behind the faults: first those that spoil many cells at once."""
    sheet, rows = table.sheet, table.rows
    named_by: dict[int, dict[int, int]] = {}
    for player, index in reading.faults:
        named_by.setdefault(reading.opponents[index][player], {})[index] = player
    slid = [player for player, by in named_by.items() if player >= 0 and _slid(table, reading, player, by)]
    found = columns.repeated_number(table)
    found += [problem("slid-row", sheet.address(rows[p], table.name), name=names[p]) for p in sorted(slid)]
    faults = [
        (p, i) for p, i in sorted(reading.faults) if p not in slid and reading.opponents[i][p] not in slid
    ]
    outside = [(p, i) for p, i in faults if reading.opponents[i][p] == _UNKNOWN and reading.written[i][p] > 0]

    def cell(player: int, index: int) -> str:
        return sheet.address(rows[player], table.results[index][0])

    if len(outside) > 2:
        missing = sorted({reading.written[i][p] for p, i in outside})
        found.append(problem("cut-table", cell(*outside[0]), count=len(rows), missing=listed(missing, 6)))
        faults = sorted(set(faults) - set(outside))
    unanswered = []
    for player, index in faults:
        other, value, here = reading.opponents[index][player], values[index][player], cell(player, index)
        if reading.written[index][player] < 0:
            found.append(unreadable(value, here, "round-token"))
        elif other in (_UNKNOWN, player):
            found.append(problem("no-such-opponent", here, number=reading.written[index][player]))
        elif reading.opponents[index][other] != _UNKNOWN:
            shown = text(values[index][other]) or "∅"
            details = {"name": names[player], "opponent": names[other], "other": cell(other, index)}
            unanswered.append(problem("unanswered", here, found=shown, **details))
    return found + unanswered


def _slid(table: Table, reading: _Reading, player: int, named_by: dict[int, int]) -> bool:
    """Whether the games that others claim against this player stand in the row, but a few columns off."""
    if len(named_by) < 2:
        return False
    line = table.sheet.rows[table.rows[player]]
    entries = [read_cell(value, reading.notation) for value in line]
    number_of = dict(zip(chain(*reading.opponents), chain(*reading.written), strict=True))
    shifts = Counter(
        column - table.results[index][0]
        for index, other in named_by.items()
        for column, entry in enumerate(entries)
        if entry and entry.opponent == number_of.get(other) and entry.mark.kind is not PENDING
    )
    return any(shift and count >= max(2, len(named_by) / 2) for shift, count in shifts.items())
