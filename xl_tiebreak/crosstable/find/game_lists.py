"""Finding lists of games, whose header and round title may repeat for every round."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ...cells.sheet import Sheet
from ...cells.text import Value, fold, key, text, whole
from ...model.problems import Problem, problem
from ..notation.game_cells import game_of, is_game, is_nobody
from ..notation.headings import ROUND_WORD, board_number, is_name, label, role
from ..table import GAMES, Table

_ROUND_TITLE = re.compile(
    rf"(?:^|[-–,:] ){ROUND_WORD}\.? ?([0-9]{{1,3}})\b|^([0-9]{{1,3}})\.? ?{ROUND_WORD}\b"
)


def _sides(cells: Sequence[Value]) -> list[int]:
    """The columns of the first and the second player, and of any further lists in this row."""
    roles = list(map(role, cells))
    if "white" in roles and "black" in roles:
        return [c for wanted in ("white", "black") for c, found in enumerate(roles) if found == wanted]
    for wanted in (("host",), ("side",), ("side", "name"), ("name",), ("team",)):
        if len(found := [c for c, here in enumerate(roles) if here in wanted]) > 1:
            if "host" in wanted or ("name" not in wanted and _board_columns(cells)):
                return found
            return found if "result" in roles and sum(label(value) is not None for value in cells) < 2 else []
    return []


def _board_columns(cells: Sequence[Value]) -> list[int]:
    numbered = {column: number for column, value in enumerate(cells) if (number := board_number(value))}
    return (
        list(numbered)
        if len(numbered) > 1 and list(numbered.values()) == [*range(1, len(numbered) + 1)]
        else []
    )


def is_header(cells: Sequence[Value]) -> bool:
    return bool(_sides(cells))


def from_header(sheet: Sheet, header: int) -> list[Table]:
    """The lists of games under a row, if that row is a header of one."""
    cells = sheet.rows[header]
    sides = _sides(cells)
    if not sides:
        return []
    below = [line for line in sheet.rows[header + 1 : header + 40] if text(line[sides[0]]) and line != cells]
    boards = _board_columns(cells)
    results = _result_columns(cells, below, sides, boards) or boards
    if not results:
        return []
    notes = [problem("lists-side-by-side", sheet.address(header, sorted(sides)[2]))] if sides[2:] else []
    headings = {column: heading for column, heading in enumerate(cells) if column not in results + boards}
    return lists(
        Table(
            sheet,
            GAMES,
            header,
            headings,
            [],
            sides[0],
            [results, [sides[1]], *filter(None, [boards])],
            notes=notes,
        )
    )


def _result_columns(
    cells: Sequence[Value], below: list[tuple[Value, ...]], sides: list[int], boards: list[int]
) -> list[int]:
    """One column, or one for each side."""
    columns = [column for column in range(len(cells)) if column not in sides + boards]
    headed = [column for column in columns if role(cells[column]) == "result"]
    if whole_results := [
        c for c in headed or columns if sum(is_game(line[c]) for line in below) * 2 > len(below)
    ]:
        return whole_results[:1]

    def holds_results(column: int) -> bool:
        values = [line[column] for line in below if text(line[column]) not in ("", "-", ":")]
        return bool(values) and sum(game_of(value) is not None for value in values) * 2 > len(values)

    if len(headed) == 1:
        beside = [
            c for c in (headed[0] + 1, headed[0] + 2, headed[0] - 1) if c in columns and not text(cells[c])
        ]
        lone = not any(is_game(line[headed[0]]) for line in below)
        return sorted(headed + [column for column in beside if lone and holds_results(column)][:1])
    unheaded = [c for c in columns if c > min(sides) and role(cells[c]) == "points" and holds_results(c)]
    between = [c for c in columns if min(sides) < c < max(sides) and not role(cells[c]) and holds_results(c)]
    return (headed or unheaded or between)[:2]


def lists(table: Table, start: int | None = None) -> list[Table]:
    """The games from a row onward, as one table for each event."""
    start = (table.header or 0) + 1 if start is None else start
    blocks, rounds, notes = _blocks(table, start)
    table = table._replace(titled_rounds=rounds, notes=[*table.notes, *notes])
    events: list[list[int]] = []
    players: set[str] = set()
    seen: set[int | None] = set()
    for block in blocks:
        here, held = _players(table, block), _rounds(table, block)
        new_round = bool(held) and seen.isdisjoint(held) and block[0] in rounds
        same_players = len(here & players) * 2 > min(len(here), len(players))
        if not events or not (
            new_round or (same_players and (held != seen or not held) and len(held & seen) < 2)
        ):
            events.append([])
            players, seen = set(), set()
        events[-1] += block
        players |= here
        seen |= held
    groups = [group for rows in events for group in _by_group(table._replace(rows=rows))]
    return [table._replace(rows=rows, header=None if i else table.header) for i, rows in enumerate(groups)]


def _players(table: Table, rows: list[int]) -> set[str]:
    sides = (table.sheet.rows[row][column] for row in rows for column in (table.name, table.results[1][0]))
    return {key(value) for value in set(sides) if not is_nobody(value)}


def _rounds(table: Table, rows: list[int]) -> set[int | None]:
    written = {whole(table.sheet.rows[row][c]) for c in table.columns("round")[:1] for row in rows}
    return (written | set(map(table.titled_rounds.get, rows))) - {None}


def _by_group(table: Table) -> list[list[int]]:
    """The rows of each group that a Group column names, provided that no player is in two."""
    groups: dict[str, list[int]] = {}
    for column in table.columns("group")[:1]:
        for row, value in zip(table.rows, table.column(column), strict=True):
            groups.setdefault(key(value), []).append(row)
    apart = sum(len(_players(table, rows)) for rows in groups.values()) == len(_players(table, table.rows))
    return list(groups.values()) if groups and apart else [table.rows]


def round_title(cells: Sequence[Value]) -> int | None:
    for value in cells:
        if isinstance(value, str) and (match := _ROUND_TITLE.search(fold(text(value)))):
            return int(match[1] or match[2])
    return None


def _blocks(table: Table, start: int) -> tuple[list[list[int]], dict[int, int], list[Problem]]:
    """The runs of games between titles, each game's titled round, and rows that hold only a player's name."""
    sheet, first, results, second = table.sheet, table.name, table.results[0], table.results[1][0]
    titles = (round_title(line) for line in reversed(sheet.rows[max(start - 3, 0) : start]))
    current = next(filter(None, titles), None)
    blocks: list[list[int]] = [[]]
    rounds: dict[int, int] = {}
    alone: list[int] = []
    for row in range(start, len(sheet.rows)):
        cells = sheet.rows[row]
        filled = [bool(text(cells[first])), bool(text(cells[second])), any(text(cells[c]) for c in results)]
        if role(cells[first]) and (sides := _sides(cells)):
            if sides[:2] != [first, second]:
                break
            blocks.append([])
        elif _is_other_header(
            cells[min(first, second) : max(first, second, *results) + 1]
        ) or _is_other_header(cells[:first]):
            break
        elif sum(filled) > 1 or (filled[2] and is_game(cells[results[0]])):
            blocks[-1].append(row)
            if current:
                rounds[row] = current
        elif title := round_title(cells):
            current = title
            blocks.append([])
        elif any(map(is_name, cells[: max(first, second) + 1])):
            alone.append(row)
            blocks.append([])
    players = _players(table, [row for block in blocks for row in block]) if alone else set()
    skipped = [(row, c) for row in alone for c in (first, second) if key(sheet.rows[row][c]) in players]
    return [b for b in blocks if b], rounds, [problem("row-skipped", sheet.address(*at)) for at in skipped]


def _is_other_header(cells: Sequence[Value]) -> bool:
    return any(role(value) in ("name", "team") for value in cells) and not any(map(is_game, cells))
