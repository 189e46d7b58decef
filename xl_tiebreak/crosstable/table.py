"""A table that the finder has located, and the columns that say who is who."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from ..cells.sheet import Area, Sheet, broken
from ..cells.text import Value, text, whole
from ..model.problems import Problem, problem
from .notation.headings import role

GRID, ROUNDS, GAMES = "grid", "rounds", "games"


class Column(NamedTuple):
    """A column that holds no results, with a value for each participant."""

    heading: Value
    values: Sequence[Value]
    cell: Callable[[int], str]
    after_results: bool = False
    code: str = ""
    """What a legend says that it holds."""


class Table(NamedTuple):
    """Where a table stands in its sheet. Rows and columns count from the sheet's first cell."""

    sheet: Sheet
    layout: str
    header: int | None
    headings: dict[int, Value]
    """The heading of each column of the table that holds no results."""
    rows: list[int]
    name: int
    results: list[list[int]]
    """The columns of each round or opponent. In a list of games: the result's, the second player's, and any boards'."""
    end: int = 0
    """The first row that belongs to whatever follows the table and its footnotes."""
    second_lines: dict[int, int] = {}
    """The row that continues a player's row."""
    notes: Sequence[Problem] = ()
    named: bool = True
    """False for a bare square of results, whose rows go by their numbers."""
    titled_rounds: dict[int, int] = {}
    """In a list of games, the round that a title gives each row."""

    def column(self, column: int) -> list[Value]:
        lines = self.sheet.rows
        return [lines[row][column] for row in self.rows]

    def columns(self, *roles: str) -> list[int]:
        """The columns with these roles, in the order of the roles."""
        return [c for wanted in roles for c, heading in self.headings.items() if role(heading) == wanted]

    def left_out_by(self, area: Area) -> str | None:
        """The first result that a range leaves out, if the range touches this table."""
        sheet = self.sheet
        cells = ((row, column) for row in self.rows for group in self.results for column in group)
        outside = (
            (r, c)
            for r, c in cells
            if not area.holds(sheet.top + r, sheet.left + c) and text(sheet.rows[r][c])
        )
        found = next(outside, None) if area.meets(self.area) else None
        return sheet.address(*found) if found else None

    @property
    def first_row(self) -> int:
        return self.rows[0] if self.header is None else self.header

    @property
    def area(self) -> Area:
        """The table's range in the workbook."""
        used = [c for c, heading in self.headings.items() if text(heading) or any(self.column(c))]
        used += [self.name, *(column for group in self.results for column in group)]
        last = self.second_lines.get(self.rows[-1], self.rows[-1])
        top, left = self.sheet.top, self.sheet.left
        return Area(top + self.first_row, left + min(used), top + last, left + max(used))


def other_columns(table: Table) -> list[Column]:
    """The columns beside the names and the results, without those that are wholly empty."""
    if table.layout == GAMES:
        return []

    def cell(column: int, player: int) -> str:
        return table.sheet.address(table.rows[player], column)

    last = max(map(max, table.results))
    found = (Column(h, table.column(c), partial(cell, c), c > last) for c, h in table.headings.items())
    return [c for c in found if text(c.heading) or any(value not in (None, "") for value in c.values)]


def names(table: Table) -> tuple[list[str], list[Problem]]:
    """Each row's name. A first name and a surname in two columns are joined."""
    if not table.named:
        return [str(index + 1) for index in range(len(table.rows))], []
    values = table.column(table.name)
    found = list(map(text, values))
    odd = [index for index, name in enumerate(found) if name[:1] in "#-E"]
    problems = [broken(values[i], table.sheet.address(table.rows[i], table.name)) for i in odd]
    parts = sorted({table.name, *table.columns("given", "family")})
    if len(parts) == 2 and parts[1] - parts[0] == 1:
        pairs = zip(*map(table.column, parts), strict=True)
        found = [text(f"{text(first)} {text(second)}") for first, second in pairs]
    return found, [p for p in problems if p]


def numberings(table: Table) -> list[tuple[int, list[int]]]:
    """Each column that gives every row a number of its own, the likeliest start numbers first."""
    unheaded = [c for c, heading in table.headings.items() if c < table.name and not role(heading)]
    found = []
    for column in (*table.columns("number", "id", "rank"), *unheaded):
        numbers = [number for value in table.column(column) if (number := whole(value))]
        small = role(table.headings[column]) == "number" or max(numbers, default=0) <= 3 * len(numbers) + 10
        if len(set(numbers)) == len(table.rows) and small:
            found.append((column, numbers))
    return found


def start_numbers(table: Table, found: list[tuple[int, list[int]]]) -> tuple[list[int], bool]:
    """The participants' numbers, and whether the table states them."""
    for column, numbers in found:
        if role(table.headings[column]) != "rank":
            return numbers, True
    return list(range(1, len(table.rows) + 1)), False


def repeated_number(table: Table) -> list[Problem]:
    """A start number that two rows share, which is the likely cause when opponents do not match."""
    for column in table.columns("number")[:1]:
        seen: dict[int, str] = {}
        for row, value in zip(table.rows, table.column(column), strict=True):
            number, cell = whole(value), table.sheet.address(row, column)
            if number and seen.setdefault(number, cell) != cell:
                return [problem("number-twice", cell, number=number, other=seen[number])]
    return []


def rating(value: Value) -> int | None:
    """The rating in a cell such as 1850 or `1210 R`. A 0 means unrated."""
    found = whole(value)
    if found is None and (match := re.fullmatch(r"\(?([0-9]{3,4})(?: ?[^\d.,].{0,4})?", text(value))):
        found = int(match[1])
    return found if found and found < 4000 else None


def ratings(table: Table) -> list[int | None]:
    """Each row's rating, from the first column of ratings that is not empty."""
    for column in table.columns("rating", "national"):
        if any(found := list(map(rating, table.column(column)))):
            return found
    lines = [table.second_lines.get(row) for row in table.rows]
    texts = ["" if line is None else text(table.sheet.rows[line][table.name]) for line in lines]
    return [rating(m[1]) if line and (m := re.search(r"(?i)R: ?([0-9]+)", line)) else None for line in texts]
