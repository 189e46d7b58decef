"""Finding lists of games, whose header and round title may repeat for every round."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...cells.sheet import Sheet
from ...cells.text import Value, fold, key, text, whole
from ...model.problems import Problem, problem
from ..notation.game_cells import game_of, is_game, is_nobody
from ..notation.headings import ROUND_WORD, board_number, is_name, label, role
from ..table import GAMES, Table

_ROUND_TITLE = rf"(?:^|[-–,:] ){ROUND_WORD}\.? ?([0-9]{{1,3}})\b|^([0-9]{{1,3}})\.? ?{ROUND_WORD}\b"
"""`Round 3`, `Club Open - Round 3` or `3. Tur`."""
_ROWS_TO_FIND_RESULTS = 39
"""How many rows under a header are looked at to tell which column holds the results."""
_ROWS_UP_TO_TITLE = 3
"""How far above the first game its round's title may stand."""


class _Blocks(NamedTuple):
    """The rows of a list of games, as they stand between its titles and headers."""

    blocks: list[list[int]]
    titled_rounds: dict[int, int]
    notes: list[Problem]


def is_header(cells: Sequence[Value]) -> bool:
    """Whether a row heads a list of games."""
    return bool(_sides(cells))


def _sides(cells: Sequence[Value]) -> list[int]:
    """The columns of the first and the second player, and of any further lists in this row."""
    roles = [role(value) for value in cells]

    def headed(*wanted: str) -> list[int]:
        return [column for column, found in enumerate(roles) if found in wanted]

    if "white" in roles and "black" in roles:
        return headed("white") + headed("black")
    if len(hosts := headed("host")) > 1:
        return hosts
    for wanted in (("side",), ("side", "name"), ("name",), ("team",)):
        if len(sides := headed(*wanted)) > 1:
            is_of_matches = "name" not in wanted and bool(_board_columns(cells))
            # Two crosstables side by side have two Name columns as well, but also numbered ones.
            is_numbered = sum(label(value) is not None for value in cells) > 1
            return sides if is_of_matches or ("result" in roles and not is_numbered) else []
    return []


def _board_columns(cells: Sequence[Value]) -> list[int]:
    """The columns headed Board 1, Board 2 and so on, if there are several and in order."""
    board_at = {column: number for column, value in enumerate(cells) if (number := board_number(value))}
    are_in_order = list(board_at.values()) == list(range(1, len(board_at) + 1))
    return list(board_at) if len(board_at) > 1 and are_in_order else []


def from_header(sheet: Sheet, header: int) -> list[Table]:
    """The lists of games under a row, if that row is a header of one."""
    cells = sheet.rows[header]
    sides = _sides(cells)
    if not sides:
        return []
    first, second, *further = sides
    below = sheet.rows[header + 1 : header + 1 + _ROWS_TO_FIND_RESULTS]
    lines = [line for line in below if text(line[first]) and line != cells]
    boards = _board_columns(cells)
    results = _result_columns(cells, lines, sides=sides, boards=boards) or boards
    if not results:
        return []
    table = Table(
        sheet,
        GAMES,
        header=header,
        headings={column: heading for column, heading in enumerate(cells) if column not in results + boards},
        rows=[],
        name=first,
        results=[results, [second], boards] if boards else [results, [second]],
        notes=[problem("lists-side-by-side", sheet.address(header, sorted(sides)[2]))] if further else [],
    )
    return lists(table, start=header + 1)


def _result_columns(
    header: Sequence[Value], lines: list[tuple[Value, ...]], *, sides: list[int], boards: list[int]
) -> list[int]:
    """One column with results such as 1-0, or one with each side's score."""
    columns = [column for column in range(len(header)) if column not in sides + boards]
    headed = [column for column in columns if role(header[column]) == "result"]

    def games_in(column: int) -> int:
        return sum(is_game(line[column]) for line in lines)

    def holds_scores(column: int) -> bool:
        values = [line[column] for line in lines if text(line[column]) not in ("", "-", ":")]
        return sum(game_of(value) is not None for value in values) * 2 > len(values)

    for column in headed or columns:
        if games_in(column) * 2 > len(lines):
            return [column]
    if len(headed) == 1 and not games_in(headed[0]):
        # One heading may span both scores, with or without a column for the dash between them.
        (result,) = headed
        for other in (result + 1, result + 2, result - 1):
            if other in columns and not text(header[other]) and holds_scores(other):
                return sorted([result, other])
    if headed:
        return headed[:2]
    scores = [column for column in columns if column > min(sides) and holds_scores(column)]
    headed_as_points = [column for column in scores if role(header[column]) == "points"]
    between_names = [column for column in scores if column < max(sides) and not role(header[column])]
    return (headed_as_points or between_names)[:2]


def lists(table: Table, start: int) -> list[Table]:
    """The games from a row onward, as one table for each event."""
    found = _blocks(table, start)
    table = table._replace(titled_rounds=found.titled_rounds, notes=[*table.notes, *found.notes])
    groups = [
        group for rows in _events(table, found.blocks) for group in _by_group(table._replace(rows=rows))
    ]
    return [
        table._replace(rows=rows, header=table.header if index == 0 else None)
        for index, rows in enumerate(groups)
    ]


def _events(table: Table, blocks: list[list[int]]) -> list[list[int]]:
    """Join each block to the one before, if it is titled as a new round or has mostly the same players."""
    events: list[list[int]] = []
    event_players: set[str] = set()
    event_rounds: set[int] = set()
    for block in blocks:
        players, rounds = _players(table, block), _rounds(table, block)
        is_new_round = block[0] in table.titled_rounds and rounds.isdisjoint(event_rounds)
        has_same_players = len(players & event_players) * 2 > min(len(players), len(event_players))
        # One round may run over two blocks. More than that is the same players' next event.
        repeats_rounds = bool(rounds) and (rounds == event_rounds or len(rounds & event_rounds) > 1)
        continues = is_new_round or (has_same_players and not repeats_rounds)
        if not events or not continues:
            events.append([])
            event_players, event_rounds = set(), set()
        events[-1] += block
        event_players |= players
        event_rounds |= rounds
    return events


def _players(table: Table, rows: list[int]) -> set[str]:
    sides = {table.sheet.rows[row][column] for row in rows for column in (table.name, table.second_name)}
    return {key(value) for value in sides if not is_nobody(value)}


def _rounds(table: Table, rows: list[int]) -> set[int]:
    """The rounds that these rows have, by a title or in a Round column."""
    rounds = {table.titled_rounds.get(row) for row in rows}
    if columns := table.columns("round"):
        rounds |= {whole(table.sheet.rows[row][columns[0]]) for row in rows}
    return {number for number in rounds if number is not None}


def _by_group(table: Table) -> list[list[int]]:
    """The rows of each group that a Group column names, provided that no player is in two."""
    columns = table.columns("group")
    if not columns:
        return [table.rows]
    groups: dict[str, list[int]] = {}
    for row, value in zip(table.rows, table.column(columns[0]), strict=True):
        groups.setdefault(key(value), []).append(row)
    are_apart = sum(len(_players(table, rows)) for rows in groups.values()) == len(
        _players(table, table.rows)
    )
    return list(groups.values()) if are_apart else [table.rows]


def round_title(cells: Sequence[Value]) -> int | None:
    """The round that a row is the title of."""
    for value in cells:
        if isinstance(value, str) and (match := re.search(_ROUND_TITLE, fold(text(value)))):
            return int(match[1] or match[2])
    return None


def _blocks(table: Table, start: int) -> _Blocks:
    """Go down from a row until another table starts. Each title or repeated header begins a new block."""
    lines, first, second = table.sheet.rows, table.name, table.second_name
    titles_above = (round_title(line) for line in reversed(lines[max(start - _ROWS_UP_TO_TITLE, 0) : start]))
    current_round = next(filter(None, titles_above), None)
    blocks: list[list[int]] = [[]]
    titled_rounds: dict[int, int] = {}
    other_titles: list[int] = []
    for row in range(start, len(lines)):
        cells = lines[row]
        if role(cells[first]) and (sides := _sides(cells)):
            if sides[:2] != [first, second]:
                break
            blocks.append([])
        elif _heads_other_table(table, cells):
            break
        elif _holds_game(table, cells):
            blocks[-1].append(row)
            if current_round:
                titled_rounds[row] = current_round
        elif title := round_title(cells):
            current_round = title
            blocks.append([])
        elif any(map(is_name, cells[: max(first, second) + 1])):
            other_titles.append(row)
            blocks.append([])
    notes = _players_among_titles(table, other_titles, games=[row for block in blocks for row in block])
    return _Blocks(blocks=[block for block in blocks if block], titled_rounds=titled_rounds, notes=notes)


def _holds_game(table: Table, cells: Sequence[Value]) -> bool:
    """Whether a row has two of the three parts of a game, or a result that cannot be anything else."""
    results = table.results[0]
    has_result = any(text(cells[column]) for column in results)
    parts = [bool(text(cells[table.name])), bool(text(cells[table.second_name])), has_result]
    return parts.count(True) >= 2 or (has_result and is_game(cells[results[0]]))


def _heads_other_table(table: Table, cells: Sequence[Value]) -> bool:
    """Whether a row has a heading such as Name within the list's columns, or left of them."""
    first, second = table.name, table.second_name
    within = cells[min(first, second) : max(first, second, *table.results[0]) + 1]
    return _has_name_heading(within) or _has_name_heading(cells[:first])


def _has_name_heading(cells: Sequence[Value]) -> bool:
    return any(role(value) in ("name", "team") for value in cells) and not any(map(is_game, cells))


def _players_among_titles(table: Table, titles: list[int], games: list[int]) -> list[Problem]:
    """A warning for each title that is a player's name, and so may be half of a game."""
    players = _players(table, games) if titles else set()
    return [
        problem("row-skipped", table.sheet.address(row, column))
        for row in titles
        for column in (table.name, table.second_name)
        if key(table.sheet.rows[row][column]) in players
    ]
