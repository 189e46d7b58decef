"""Finding tables whose columns are not numbered: by names across the top, or by what the cells hold."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from ...cells.sheet import Sheet
from ...cells.text import Value, figure, key, text
from ...model import limits
from ...model.problems import problem
from ...model.tournament import POINT
from ..notation.game_cells import is_game
from ..notation.grid_cells import is_diagonal, is_result, run_together, spaced
from ..notation.headings import is_name, role
from ..notation.round_cells import names_opponent, read_cell
from ..table import GAMES, GRID, ROUNDS, Table
from . import game_lists
from .layouts import SAMPLE, joined, name_column


def find(sheet: Sheet, taken: set[int]) -> list[Table]:
    """The tables among the rows that no headed table has taken."""
    tables: list[Table] = []
    done = -1
    for block in _blocks(sheet, taken):
        if block[0] <= done:
            continue
        if not (found := _by_names(sheet, block) or _rounds(sheet, block) or _grid(sheet, block)):
            tables += (games := _games(sheet, block))
            done = max((table.rows[-1] for table in games), default=done)
            continue
        tables.append(found)
        done = found.rows[-1]
    return tables


def _blocks(sheet: Sheet, taken: set[int]) -> Iterator[list[int]]:
    """Runs of rows with several cells, unbroken by a title. One empty row does not end a run of such."""
    block: list[int] = []
    for row, cells in enumerate(sheet.rows):
        filled = 0 if row in taken else sum(value is not None and value != "" for value in cells)
        if filled > 1 and any(map(_tells_of_a_game, cells)) and "name" not in map(role, cells):
            spaced_out = len(block) == 1 or (len(block) > 1 and block[-1] - block[-2] == 2)
            between = [r for r in range(block[-1] + 1, row) if any(sheet.rows[r])] if block else []
            if block and row > block[-1] + 1:
                if len(between) == row - block[-1] - 1 <= 2 and all(
                    _is_idle(sheet, r, row, taken) for r in between
                ):
                    block += between
                elif between or row > block[-1] + 2 or not spaced_out:
                    yield block
                    block = []
            block.append(row)
    if block:
        yield block


def _tells_of_a_game(value: Value) -> bool:
    if value is None or value == "" or (isinstance(value, str) and len(value) > 20):
        return False
    return is_result(value) or is_diagonal(value) or is_game(value) or names_opponent(value)


def _is_idle(sheet: Sheet, row: int, player: int, taken: set[int]) -> bool:
    """Whether a row without results has its names where a player's row has them."""
    names = [column for column, value in enumerate(sheet.rows[row]) if is_name(value)]
    titled = row in taken or game_lists.round_title(sheet.rows[row])
    return not titled and all(is_name(sheet.rows[player][column]) for column in names)


def _table(sheet: Sheet, layout: str, rows: list[int], name: int, results: list[list[int]]) -> Table:
    """A table whose header, if it has one, is the row above."""
    used = {column for group in results for column in group}
    above = next((r for r in range(rows[0] - 1, max(rows[0] - 3, -1), -1) if any(sheet.rows[r])), None)
    cells = () if above is None else sheet.rows[above]
    is_header = any(map(role, cells)) or sum(bool(text(cells[c])) for c in used if cells) > 1
    headings = {c: cells[c] if is_header else None for c in range(sheet.width) if c not in used}
    return Table(sheet, layout, above if is_header else None, headings, rows, name, results)


def names_across(sheet: Sheet, row: int) -> bool:
    """Whether a row holds the names that stand in a column below it."""
    return _named_grid(sheet, row) is not None


def _by_names(sheet: Sheet, block: list[int]) -> Table | None:
    return next(
        filter(None, (_named_grid(sheet, r) for r in range(block[0] - 1, block[0] - 5, -1) if r >= 0)), None
    )


def _named_grid(sheet: Sheet, header: int) -> Table | None:
    across: dict[str, list[int]] = {}
    for column, value in enumerate(sheet.rows[header]):
        if is_name(value) and not role(value):
            across.setdefault(key(value), []).append(column)
    if len(across) < 2:
        return None
    first = min(min(columns) for columns in across.values())
    below = range(header + 1, min(header + 2 * sum(map(len, across.values())) + 3, len(sheet.rows)))
    for name in range(min(first + 3, sheet.width)):
        free = {found: [c for c in columns if c > name] for found, columns in across.items()}
        rows, starts = [], []
        for row in below:
            if free.get(key(sheet.rows[row][name])):
                rows.append(row)
                starts.append(free[key(sheet.rows[row][name])].pop(0))
        if len(rows) < 2 or any(is_name(sheet.rows[row][c]) for row, c in zip(rows, starts, strict=True)):
            continue
        step = min(b - a for a, b in zip(sorted(starts), sorted(starts)[1:], strict=False))
        others = [r for r in range(header + 1, min(rows[-1] + 2, len(sheet.rows))) if r not in rows]
        if any(text(sheet.rows[r][name]) and any(is_result(sheet.rows[r][c]) for c in starts) and
               role(sheet.rows[r][name]) != "points" for r in others):  # fmt: skip
            return None
        groups = [[*range(start, min(start + step, start + 4, sheet.width))] for start in starts]
        groups = [[c for c in g if c == g[0] or any(text(sheet.rows[r][c]) for r in rows)] for g in groups]
        return _guarded(_table(sheet, GRID, rows, name, groups))
    return None


def _rounds(sheet: Sheet, rows: list[int]) -> Table | None:
    lines = [sheet.rows[row] for row in rows[:SAMPLE]]
    counts = [sum(names_opponent(line[column]) for line in lines) for column in range(sheet.width)]
    games = [column for column, count in enumerate(counts) if count > 1]
    name = name_column(sheet, rows[:SAMPLE], range(games[0])) if games else None
    if name is None or max(counts) * 2 < len(lines) or games[-1] - games[0] > limits.ROUNDS:
        return None
    last = games[-1]
    while last + 1 < sheet.width and any(
        (e := read_cell(line[last + 1])) and e[0] and e[1].colour for line in lines
    ):
        last += 1
    columns = [c for c in range(games[0], last + 1) if any(text(line[c]) for line in lines)]
    return _table(sheet, ROUNDS, rows, name, [[column] for column in columns])


def _grid(sheet: Sheet, block: list[int]) -> Table | None:
    """The square whose diagonal is free and whose other cells are results."""
    if not 1 < len(block) <= sheet.width:
        return None
    name = name_column(sheet, block[:SAMPLE], range(sheet.width - len(block) + 1))
    rows = block if name is None else [row for row in block if role(sheet.rows[row][name]) != "points"]
    lines, size = [sheet.rows[row] for row in rows], len(rows)
    best, most = None, 0
    for step in (1, 2):
        for start in range(0 if name is None else name + 1, sheet.width - size * step + 1):
            groups = [[*range(start + step * i, start + step * (i + 1))] for i in range(size)]
            if (fit := _fit(lines, groups)) > most:
                best, most = groups, fit
    if best is None or (name is None and (size < len(sheet.rows) - 1 or size < 3)):
        return None
    table = _table(sheet, GRID, rows, best[0][0] if name is None else name, best)
    return _guarded(table._replace(named=name is not None))


def _fit(lines: Sequence[Sequence[Value]], groups: list[list[int]]) -> int:
    """How well these columns serve as the opponents: 0 if not at all."""
    own = [joined(line, group) for line, group in zip(lines, groups, strict=True)]
    if sum(map(is_diagonal, own)) < len(own) - len(own) // 4:
        return 0
    values = [line[c] for i, line in enumerate(lines) for g in groups if g is not groups[i] for c in g]
    filled = [value for value in values if text(value)]
    results, marked = (
        sum(map(is_result, filled)),
        sum(text(value) != "" and is_diagonal(value) for value in own),
    )
    if results * 4 < len(filled) * 3 or (marked < 2 and results < len(lines)):
        return 0
    cells = [[joined(line, group) is not None for group in groups] for line in lines]
    paired = sum(cells[a][b] and cells[b][a] for a in range(len(lines)) for b in range(a))
    return 1 + marked * len(values) + paired + results


def _guarded(table: Table) -> Table:
    """A further column of results beside the square means that a player's row was left out."""
    used = [column for group in table.results for column in group]
    for column in (min(used) - 1, max(used) + 1):
        if column == table.name or column not in table.headings or role(table.headings[column]):
            continue
        cells = [run_together(value) or spaced(value) for value in table.column(column) if text(value)]
        small = all(marks and all((m.figure or 0) <= POINT for m in marks) for marks in cells)
        sums = [sum(figure(table.sheet.rows[row][c]) or 0 for c in used) for row in table.rows]
        if cells and small and sums != [figure(value) or 0 for value in table.column(column)]:
            cell = table.sheet.address(table.rows[0], column)
            return table._replace(notes=[problem("grid-size", cell, rows=len(sums), columns=len(sums) + 1)])
    return table


def _games(sheet: Sheet, block: list[int]) -> list[Table]:
    """Rows of two names and a result such as 1-0."""
    lines = [sheet.rows[row] for row in block[:SAMPLE]]
    counts = Counter(column for line in lines for column, value in enumerate(line) if is_game(value))
    if len(counts) != 1 or max(counts.values()) * 2 <= len(lines):
        return []
    others = [column for column in range(sheet.width) if column not in counts]
    named = [
        c
        for c in others
        if sum(is_name(line[c]) and len(text(line[c])) > 2 for line in lines) * 2 > len(lines)
    ]
    named = [c for c in named if not any(game_lists.round_title([line[c]]) for line in lines)]
    if len(named) != 2:
        return []
    table = _table(sheet, GAMES, block, named[0], [[*counts], [named[1]]])
    if table.header is None and named[0] == 1 and _are_rounds([line[0] for line in lines]):
        table.headings[0] = "round"
    return game_lists.lists(table, block[0])


def _are_rounds(values: list[Value]) -> bool:
    """Round numbers rise slowly. Board numbers start again, and game numbers never repeat."""
    numbers = [figure(value) or 0 for value in values]
    return all(numbers) and numbers == sorted(numbers) and len(set(numbers)) < len(numbers)
