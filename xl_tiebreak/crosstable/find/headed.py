"""Finding the tables on a sheet by their headings, between titles and footnotes."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ...cells.sheet import Sheet
from ...cells.text import Value, text, whole
from ...model.problems import Problem, problem
from ..notation.grid_cells import is_diagonal, is_result
from ..notation.headings import is_name, label, role
from ..notation.round_cells import names_opponent
from ..table import ROUNDS, Table
from . import game_lists, unheaded
from .layouts import choose_layout, name_column

_NAME_ROLES = ("name", "family", "given", "team")
_RULE = re.compile(r"[-=_+|─ ]*")


class _Pane(NamedTuple):
    """One table's share of a header row."""

    headings: dict[int, Value]
    name: int
    results: list[list[int]]
    is_round: bool
    notes: list[Problem]


def find_tables(sheet: Sheet) -> list[Table]:
    """Every table that looks like a crosstable or a list of games, from the top."""
    if sheet.signature is not None:
        return []
    tables: list[Table] = []
    row = 0
    while row < len(sheet.rows):
        found = game_lists.from_header(sheet, row) or [
            table for pane in _panes(sheet, row) for table in _tables(sheet, row, pane)
        ]
        tables += found
        row = max((table.rows[-1] for table in found), default=row) + 1
        tables += _below_shorter(sheet, found, row)
    taken = {line for table in tables for line in table.second_lines.values()}
    taken |= {r for t in tables for r in range(t.first_row, t.rows[-1] + 1)}
    tables += unheaded.find(sheet, taken)
    tables.sort(key=lambda table: (table.rows[0], table.name))
    starts = sorted({table.first_row for table in tables})
    return [t._replace(end=next((s for s in starts if s > t.rows[-1]), len(sheet.rows))) for t in tables]


def _below_shorter(sheet: Sheet, found: list[Table], end: int) -> list[Table]:
    """Tables that start under a short table while its neighbour is still running."""
    more: list[Table] = []
    for row in range(min((table.rows[-1] for table in found[:-1] + found[1:]), default=end) + 1, end):
        for pane in _panes(sheet, row):
            if not any(t.name == pane.name and t.rows[-1] > row for t in found + more):
                more += _tables(sheet, row, pane)
    return more


def _runs(cells: Sequence[Value]) -> Iterator[tuple[list[list[int]], bool, int | None]]:
    """Each run of headings 1, 2, 3: its columns, whether they are rounds, and a column where one is missing."""
    rounds = {
        column: found.number for column, found in enumerate(map(label, cells)) if found and found.is_round
    }
    if sorted(rounds.values()) == [*range(1, len(rounds) + 1)] != [*rounds.values()]:
        yield [[column] for column in sorted(rounds, key=rounds.__getitem__)], True, None
        return
    column = 0
    while column < len(cells):
        first = label(cells[column]) if cells[column] is not None else None
        column += 1
        if not first or not (first.number == 1 or first.is_round):
            continue
        groups, last, gap = [[column - 1]], first.number, None if first.number == 1 else column - 1
        while column < len(cells):
            here = label(cells[column])
            if not text(cells[column]) or (here and here.number == last):
                groups[-1].append(column)
            elif here and (here.number == last + 1 or (here.number > last and here.is_round)):
                gap = column if here.number > last + 1 and gap is None else gap
                groups.append([column])
                last = here.number
            else:
                break
            column += 1
        while len(groups[-1]) > (len(groups[0]) if groups[1:] else 1) and not text(cells[groups[-1][-1]]):
            groups[-1].pop()
        yield groups, first.is_round, gap


def _panes(sheet: Sheet, row: int) -> list[_Pane]:
    cells = sheet.rows[row]
    runs = [run for run in _runs(cells) if len(run[0]) > 1 or run[1]]
    if not runs or any(names_opponent(value) and not label(value) for value in cells):
        return []
    if any(map(game_lists.is_header, sheet.rows[row + 1 : row + 2])):
        return []  # It is the title of a round.
    near = [sheet.rows[r] for r in (row, row - 1, row + 1) if 0 <= r < len(sheet.rows)]
    near = [line for line in near if line is cells or any(role(value) in _NAME_ROLES for value in line)]
    taken = {column for groups, _, _ in runs for group in groups for column in group}
    headings = {
        column: next((line[column] for line in near if role(line[column])), cells[column])
        for column in range(sheet.width)
        if column not in taken
    }
    below = range(row + 1, min(row + 12, len(sheet.rows)))
    panes: list[_Pane] = []
    start = 0
    for groups, is_round, gap in runs:
        before = [column for column in headings if start <= column < groups[0][0]]
        after = [] if len(runs) > 1 else [column for column in headings if column > groups[0][0]]
        headed = _named(headings, before) or _named(headings, after)
        name = name_column(sheet, below, headed or before)
        name = headed[0] if headed and name is None else name
        notes = [] if gap is None else [problem("missing-round", sheet.address(row, gap))]
        if panes and not headed and name is None:
            _add_cycle(panes[-1], groups, is_round)
        elif name is not None and (headed or _is_header(cells, name, groups, is_round)):
            panes.append(_Pane(headings, name, groups, is_round, notes))
        start = groups[-1][-1] + 1
    return _divided(panes, sheet.width)


def _named(headings: dict[int, Value], columns: list[int]) -> list[int]:
    for wanted in _NAME_ROLES:
        if found := [column for column in columns if role(headings[column]) == wanted]:
            return found
    return []


def _is_header(cells: Sequence[Value], name: int, groups: list[list[int]], is_round: bool) -> bool:
    """Without a known heading over the names, tell a header from a row of results."""
    if not text(cells[name]) or is_round:
        return len(groups) > 1
    return len(groups) > 2 and not any(text(value) and is_diagonal(value) for value in cells[name:])


def _add_cycle(pane: _Pane, groups: list[list[int]], is_round: bool) -> None:
    """A second run of headings for the same names is the second half of a double round robin."""
    if is_round or len(groups) != len(pane.results):
        pane.results.extend(groups)
    else:
        for first, second in zip(pane.results, groups, strict=True):
            first.extend(second)


def _divided(panes: list[_Pane], width: int) -> list[_Pane]:
    """Share out the other columns among tables that stand side by side."""
    edges = [0]
    for left, right in pairwise(panes):
        between = range(max(map(max, left.results)) + 1, right.name)
        empty = [column for column in between if not text(right.headings.get(column))]
        numbered = between and role(right.headings.get(right.name - 1)) in ("number", "rank")
        edges.append(empty[0] if empty else right.name - bool(numbered))
    return [
        pane._replace(headings={c: heading for c, heading in pane.headings.items() if first <= c < last})
        for pane, first, last in zip(panes, edges, [*edges[1:], width], strict=False)
    ]


def _tables(sheet: Sheet, header: int, pane: _Pane) -> list[Table]:
    """The groups under one header. A new one starts where the numbers start again."""
    blank = Table(sheet, ROUNDS, header, pane.headings, [], pane.name, pane.results, notes=pane.notes)
    counter = next(iter(blank.columns("number", "rank", "id")), pane.name - 1)
    rows, second_lines, notes = _body(sheet, header, pane, counter)
    groups: list[list[int]] = [[]]
    seen_first, previous = False, None
    for row in rows:
        number = whole(sheet.rows[row][counter]) if counter >= 0 else None
        if number == 1 and seen_first and previous != 1 and row > groups[-1][-1] + 1:
            groups.append([])
        seen_first, previous = seen_first or number == 1, number or previous
        groups[-1].append(row)
    whole_table = blank._replace(second_lines=second_lines, notes=[*pane.notes, *notes])
    tables = [
        choose_layout(whole_table._replace(rows=group, header=None if index else header), pane.is_round)
        for index, group in enumerate(groups)
        if group
    ]
    return tables


def _body(
    sheet: Sheet, header: int, pane: _Pane, counter: int
) -> tuple[list[int], dict[int, int], list[Problem]]:
    """The players' rows under a header, the rows that continue them, and what was passed over."""
    columns = [column for group in pane.results for column in group]
    rows: list[int] = []
    second_lines: dict[int, int] = {}
    nameless: dict[int, int] = {}
    doubtful: list[int] = []
    notes: list[Problem] = []
    for row in range(header + 1, len(sheet.rows)):
        cells = sheet.rows[row]
        name, first = cells[pane.name], cells[columns[0]]
        number = whole(cells[counter]) if counter >= 0 else None
        if number and type(name) is str and name[:1].isalpha() and not doubtful and first is not None:
            rows.append(row)
            continue
        results = [cells[column] for column in columns if text(cells[column])]
        if not number and _starts_table(sheet, row, pane):
            if row == header + 1 or _continues(sheet, row, header, counter):
                doubtful = []
                continue
            break
        played = [v for v in results if is_result(v) or names_opponent(v)]
        if _RULE.fullmatch(text(name)):
            if number and any(not is_diagonal(value) and text(value) != "0" for value in played):
                notes.append(problem("name-missing", sheet.address(row, pane.name)))
            elif rows and not number and not text(name) and played:
                nameless[row] = rows[-1]
        elif rows and rows[-1] == row - 1 and not number and _is_second_line(name, results):
            second_lines[row - 1] = row
        elif not number and role(name) == "points":
            continue
        elif number or played or len(results) * 2 > len(columns) or any(map(is_diagonal, results)):
            rows += [*_adjoining(doubtful, rows[-1] if rows else header, row), row]
            doubtful = []
        else:
            doubtful.append(row)
    # Names merged over two rows leave a nameless line under each player. A last one alone holds totals.
    if len(rows) > 1 and {row + 1 for row in rows} <= nameless.keys():
        second_lines = {row: row + 1 for row in rows}
    stray = (row for row in nameless if row < rows[-1] and row not in second_lines.values())
    notes += [problem("name-missing", sheet.address(row, pane.name)) for row in stray]
    if rows and doubtful and doubtful[0] == rows[-1] + 1 and is_name(sheet.rows[doubtful[0]][pane.name]):
        notes.append(problem("row-skipped", sheet.address(doubtful[0], pane.name)))
    return rows or _adjoining(doubtful, header, header + len(doubtful) + 1), second_lines, notes


def _adjoining(doubtful: list[int], before: int, after: int) -> list[int]:
    """Rows with only a name are players when they fill the gap between two players, and titles otherwise."""
    return doubtful if doubtful == list(range(before + 1, after)) else []


def _starts_table(sheet: Sheet, row: int, pane: _Pane) -> bool:
    cells = sheet.rows[row]
    if role(cells[pane.name]) in _NAME_ROLES and role(pane.headings.get(pane.name)):
        return not any(map(names_opponent, cells)) and not any(text(v) and is_diagonal(v) for v in cells)
    if any(names_opponent(cells[group[0]]) for group in pane.results[:3]):
        return False
    first, last = min(pane.headings, default=0), max(*pane.headings, pane.results[-1][-1], 0)
    if any(first <= other.name <= last for other in _panes(sheet, row)):
        return True
    return game_lists.is_header(cells[first : last + 1]) or unheaded.names_across(sheet, row)


def _continues(sheet: Sheet, row: int, header: int, counter: int) -> bool:
    """Whether a header is repeated in the middle of its table, as after a page break."""
    if sheet.rows[row] != sheet.rows[header] or counter < 0:
        return False
    following = [n for cells in sheet.rows[row + 1 : row + 4] if (n := whole(cells[counter]))]
    return bool(following) and following[0] not in {whole(cells[counter]) for cells in sheet.rows[header:row]}


def _is_second_line(name: Value, results: list[Value]) -> bool:
    colours = all(text(value).lower() in ("w", "b") for value in results)
    return colours and bool(re.search(r"^\d{5}|R: ?\w", text(name), re.IGNORECASE))
