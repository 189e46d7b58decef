"""Telling a grid from a table of rounds, and either from a table that only looks like one."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ...cells.sheet import Sheet, broken
from ...cells.text import Value, text
from ...model.problems import problem
from ..notation.grid_cells import is_diagonal, is_result
from ..notation.headings import is_name, label, role
from ..notation.round_cells import is_pairing, likely, names_opponent, read_cell
from ..table import GAMES, GRID, ROUNDS, Table

SAMPLE = 24


def name_column(sheet: Sheet, rows: Iterable[int], columns: Sequence[int]) -> int | None:
    """The column whose cells look most like names, and least like titles, countries or clubs."""
    lines = [sheet.rows[row] for row in rows]
    best, most = None, 0.0
    for column in columns:
        found = {text(line[column]) for line in lines if is_name(line[column])}
        weight = sum(0.3 if len(name) < 4 and name.isupper() else 1 for name in found)
        if weight > most * 1.3:
            best, most = column, weight
    return best


def joined(cells: Sequence[Value], group: Sequence[int]) -> Value:
    """A round's cell. Opponent, colour and result may stand in a column each."""
    filled = [cells[column] for column in group if text(cells[column])]
    return " ".join(map(text, filled)) if len(filled) > 1 else filled[0] if filled else None


def sample(table: Table) -> list[Value]:
    """Result cells from all over the table."""
    rows = table.rows[:: len(table.rows) // SAMPLE + 1]
    cells = (joined(table.sheet.rows[row], group) for row in rows for group in table.results[: 2 * SAMPLE])
    return [value for value in cells if value is not None]


def round_fit(values: Sequence[Value]) -> int:
    """How many of the cells can be read as a round's game or bye."""
    notation = likely(values)[0]
    return sum(read_cell(value, notation) is not None for value in values)


def choose_layout(table: Table, is_round: bool) -> Table:
    """Numbered columns are opponents if the cells hold bare results, and rounds if they name opponents."""
    table = table._replace(results=[_in_use(table, group) for group in table.results])
    values = [] if is_round else sample(table)
    if is_round or sum(map(names_opponent, values)) * 3 > len(values):
        return _with_unlabelled_rounds(table)
    as_grid = sum(is_result(value) or is_diagonal(value) for value in values)
    size = len(table.results)
    lines = [table.sheet.rows[row] for row in table.rows[:size]]
    free = sum(any(is_diagonal(joined(line, group)) for group in table.results) for line in lines)
    crossed = sum(is_diagonal(joined(line, group)) for line, group in zip(lines, table.results, strict=False))
    square = crossed * 4 >= len(lines) * 3 or (free == len(lines) and size == len(table.rows))
    if not values:
        square = size >= len(table.rows)
    bare = all(" " not in text(value) and not text(value).startswith("=") for value in values)
    signed = any(text(value)[:1] == "-" and text(value)[1:].isdigit() for value in values)
    if (square or (values and bare and not signed)) and as_grid * 4 >= round_fit(values) * 3:
        return table._replace(layout=GRID)
    return table._replace(layout=GRID) if as_grid > round_fit(values) else _with_unlabelled_rounds(table)


def _in_use(table: Table, group: list[int]) -> list[int]:
    """A group's columns without the empty ones that only space the table out."""
    if len(group) == 1:
        return group
    return [column for column in group if any(map(text, table.column(column)))] or group[:1]


def _with_unlabelled_rounds(table: Table) -> Table:
    """A column of games whose heading is spoilt is still a round. Leaving it out would change ranks."""
    results, headings, notes = list(table.results), dict(table.headings), list(table.notes)
    lines = [table.sheet.rows[row] for row in table.rows[:SAMPLE]]
    for column, heading in table.headings.items():
        values = [line[column] for line in lines]
        games = (
            column != table.name and not role(heading) and sum(map(names_opponent, values)) * 2 >= len(lines)
        )
        if column == results[-1][-1] + 1 and (games or label(heading)):
            results.append([column])
            del headings[column]
        elif games or (label(heading) and sum(map(is_pairing, values)) * 2 >= len(lines)):
            notes.append(problem("stray-round", table.sheet.address(table.rows[0], column)))
    return table._replace(layout=ROUNDS, results=results, headings=headings, notes=notes)


def is_convincing(table: Table) -> bool:
    """Whether a table that cannot be read was meant as a crosstable at all."""
    if table.layout == GAMES:
        return True
    values = sample(table)
    if table.layout == GRID:
        fit = sum(is_result(value) or is_diagonal(value) for value in values)
        free = any(
            is_diagonal(joined(table.sheet.rows[r], g))
            for r, g in zip(table.rows, table.results, strict=False)
        )
        fit = fit if free or len(table.rows) == len(table.results) else 0
    else:
        notation = likely(values)[0]
        entries = (read_cell(value, notation) for value in values if isinstance(value, str))
        fit = sum(bool(entry and entry[0]) for entry in entries)
    return (fit + sum(broken(value, "") is not None for value in values)) * 3 > len(values)
