"""The round-robin grid: a row and a column for each participant."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations, zip_longest

from ...cells.text import Value, figure, text
from ...model.problems import InputError, Problem, problem
from ...model.tournament import LOSS, PENDING, PLAYED, POINT, WIN
from .. import table as columns
from ..draft import Draft, Games
from ..find.layouts import joined
from ..notation import both_scores
from ..notation.grid_cells import is_diagonal, run_together, spaced
from ..notation.results import UNSTATED, WAITING, Game, Mark, token, unreadable
from ..table import GRID, Table

Cell = tuple[Value, ...]
"""What stands in an opponent's columns."""


def read_grid(table: Table) -> Draft:
    """Pair each cell with its mirror cell."""
    names, problems = columns.names(table)
    numberings = columns.numberings(table)
    numbers, numbered = columns.start_numbers(table, numberings)
    groups = _opponent_columns(table, [found for _, found in numberings])
    lines = [table.sheet.rows[row] for row in table.rows]
    own_rows = [[row, table.second_lines[row]] if row in table.second_lines else [row] for row in table.rows]
    cells = [
        [tuple(table.sheet.rows[r][c] for r in own for c in group) for group in groups] for own in own_rows
    ]

    def cell(player: int, opponent: int, game: int = 0) -> str:
        places = [(row, column) for row in own_rows[player] for column in groups[opponent]]
        return table.sheet.address(*places[game if game < len(places) else 0])

    problems = _slid_rows(table, cells, names) + problems
    for index, line in enumerate(cells):
        if not all(is_diagonal(value) or text(value) == "0" for value in line[index]):
            problems.append(unreadable(joined(lines[index], groups[index]), cell(index, index), "diagonal"))
    triangle = _empty_triangle(cells)
    faults, warnings = both_scores.separate(cells, cell)
    if faults:
        raise InputError(*problems, *faults)
    pairs = list(combinations(range(len(cells)), 2))
    runs = _is_run_together([(cells[a][b], cells[b][a]) for a, b in pairs])
    opponents: list[list[int]] = [[] for _ in cells]
    games: list[list[Game]] = [[] for _ in cells]
    known: dict[tuple[Cell, Cell], list[Game] | None] = {}
    for a, b in pairs:
        both = cells[a][b], cells[b][a]
        if both not in known:
            known[both] = _games(*both, runs)
        if (played := known[both]) is None:
            problems += _faults(both, runs, cell(a, b), cell(b, a))
            continue
        for index, (ours, theirs) in enumerate(played):
            opponents[a].append(b)
            opponents[b].append(a)
            games[a].append((ours, theirs))
            games[b].append((theirs, ours))
            if UNSTATED in (ours, theirs) and not triangle:
                empty, other = (a, b) if ours is UNSTATED else (b, a)
                warnings.append(
                    problem("one-sided", cell(empty, other, index), other=cell(other, empty, index))
                )

    def both_cells(player: int, index: int) -> tuple[str, str]:
        opponent = opponents[player][index]
        game = opponents[player][:index].count(opponent)
        return cell(player, opponent, game), cell(opponent, player, game)

    double = any(len(played or ()) > 1 for played in known.values())
    kinds = Games()
    return Draft(
        GRID, "1½" if runs else "1 ½" if double else "1", numbers, names, columns.ratings(table), table.rows,
        list(map(tuple, opponents)), kinds, list(map(kinds.indexes, games)), both_cells, False, numbered, warnings, problems,
    )  # fmt: skip


def _opponent_columns(table: Table, numberings: list[list[int]]) -> list[list[int]]:
    """Each participant's columns: by position or by number, whichever puts the diagonal in its place."""
    size, width = len(table.rows), len(table.results)
    orders = [order for order in ([*range(1, size + 1)], *numberings) if max(order) <= width]
    if not orders:
        cell = table.sheet.address(table.rows[width], table.name)
        raise InputError(
            *columns.repeated_number(table), problem("grid-size", cell, rows=size, columns=width)
        )

    def misfit(order: list[int]) -> tuple[int, int]:
        own = [
            joined(table.sheet.rows[r], table.results[n - 1]) for r, n in zip(table.rows, order, strict=True)
        ]
        return sum(not is_diagonal(value) for value in own), sum(value is None for value in own)

    order = min(orders, key=misfit)
    for unused in sorted(set(range(1, width + 1)) - set(order)):
        for row in table.rows:
            if not is_diagonal(joined(table.sheet.rows[row], table.results[unused - 1])):
                cell = table.sheet.address(row, table.results[unused - 1][0])
                raise InputError(problem("grid-size", cell, rows=size, columns=width))
    return [table.results[number - 1] for number in order]


def _slid_rows(table: Table, cells: list[list[Cell]], names: list[str]) -> list[Problem]:
    """Rows whose diagonal sign stands in another column than their own."""
    crosses = [[i for i, cell in enumerate(line) if token(cell[0])[:1] in ("*", "x")] for line in cells]
    if sum(found == [index] for index, found in enumerate(crosses)) * 2 < len(cells):
        return []
    return [
        problem("slid-row", table.sheet.address(table.rows[index], table.name), name=names[index])
        for index, found in enumerate(crosses)
        if len(found) == 1 and found != [index]
    ]


def _empty_triangle(cells: list[list[Cell]]) -> bool:
    """Whether results stand on one side of the diagonal only. A filler on the other side is cleared."""
    upper = list(combinations(range(len(cells)), 2))
    for half in (upper, [(b, a) for a, b in upper]):
        shown = {token(value) for a, b in half for value in cells[a][b]}
        facing = {token(value) for a, b in half for value in cells[b][a]}
        if shown == {""} or (len(shown) == 1 and is_diagonal(min(shown)) and facing - {"", "+", "-"}):
            for a, b in half:
                cells[a][b] = (None,) * len(cells[a][b])
            return True
    return False


def _is_run_together(pairs: list[tuple[Cell, Cell]]) -> bool:
    """Whether `1½` is two games here, and not one score."""
    filled = [(a[0], b[0]) for a, b in pairs if len(a) == len(b) == 1 and (text(a[0]) or text(b[0]))]
    values = {value for pair in filled for value in pair}
    if any(run_together(value) and not spaced(value) for value in values):
        return True
    runs = [(a, b) for a, b in filled if run_together(a) or run_together(b)]
    agreed = sum(bool(games := _games((a,), (b,), True)) and all(map(_agree, games or ())) for a, b in runs)
    larger = any(
        (marks := spaced(v)) and not run_together(v) and (marks[0].figure or 0) > POINT for v in values
    )
    return not larger and agreed * 2 > len(runs) and agreed * 4 > len(filled)


def _marks(cell: Cell, runs: bool) -> tuple[Mark, ...] | None:
    found: list[Mark] = []
    for value in cell:
        marks = (runs and run_together(value)) or spaced(value)
        if marks is None:
            return None
        found += marks or [WAITING] * (len(cell) > 1)
    return tuple(found)


def _games(ours: Cell, theirs: Cell, runs: bool) -> list[Game] | None:
    """The games of one pair, or None if a cell is unreadable or the two differ in their number."""
    first, second = _marks(ours, runs), _marks(theirs, runs)
    if first is None or second is None:
        return None
    if len(ours) == len(theirs) == 1 and first and second and len(first) != len(second):
        first, second = _restored(ours[0], first, second, runs), _restored(theirs[0], second, first, runs)
        if len(_played(first)) != len(_played(second)):
            return None
    games = list(zip_longest(first, second, fillvalue=WAITING))
    if len(games) > 1 and not all(map(_agree, games)):
        reordered = list(zip_longest(_played(first), _played(second)[::-1], fillvalue=WAITING))
        if all(map(_agree, reordered)) and len(_played(first)) == len(_played(second)):
            games = reordered + [(WAITING, WAITING)] * (len(games) - len(reordered))
    if not _played(first) and not _played(second) and not any(map(text, ours + theirs)):
        return []
    return [
        (
            UNSTATED if a.kind is PENDING is not b.kind else a,
            UNSTATED if b.kind is PENDING is not a.kind else b,
        )
        for a, b in games
    ]


def _played(marks: Sequence[Mark]) -> list[Mark]:
    return [mark for mark in marks if mark.kind is not PENDING]


def _restored(
    value: Value, marks: tuple[Mark, ...], mirror: tuple[Mark, ...], runs: bool
) -> tuple[Mark, ...]:
    """Give back what a number lost: the zeros in front of `01`, or the two games of `1 1/2`."""
    missing = len(_played(mirror)) - len(marks)
    if (
        missing == -1
        and len(mirror) == 1
        and (mirror[0].figure or 0) > POINT
        and (figure(value) or 0) > POINT
    ):
        return (Mark(PLAYED, figure(value)),)  # A team's 1 1/2.
    if runs and missing > 0 and text(value).isdigit():
        return (Mark(PLAYED, 0),) * missing + marks
    if (
        missing == 1
        and text(value) in ("1.5", "1,5", "0.5", "0,5")
        and not any(m.figure == POINT for m in mirror)
    ):
        return Mark(PLAYED, (marks[0].figure or 0) - POINT // 2), Mark(PLAYED, POINT // 2)
    return marks


def _agree(game: Game) -> bool:
    """Whether two marks are the two sides of one ordinary game."""
    shown = [mark.figure if mark.outcome is None else mark.outcome * POINT // (WIN - LOSS) for mark in game]
    return any(mark.kind is PENDING or mark is UNSTATED for mark in game) or sum(filter(None, shown)) == POINT


def _faults(both: tuple[Cell, Cell], runs: bool, here: str, there: str) -> list[Problem]:
    found = [
        unreadable(value, address, "grid-token")
        for cell, address in zip(both, (here, there), strict=True)
        for value in cell
        if _marks((value,), runs) is None
    ]
    return found or [problem("game-count", here, other=there)]
