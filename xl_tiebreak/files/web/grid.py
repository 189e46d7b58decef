"""A table's cells in their rows and columns, with the spans worked out."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...crosstable.notation.headings import role
from ...model import limits
from ...model.problems import refusal
from .cell_text import cell_text
from .tree import CELLS, PageElement

_WIDEST_SPAN = 1000
"""As in browsers."""
_WORD = re.compile(r"[^\W\d]{3}")
_ROLES_OF_NAMES = ("name", "team", "white", "black")


class _Placed(NamedTuple):
    """A cell's text, and the rows and columns that it covers."""

    words: str
    rows: range
    columns: range


class Allowance:
    """How many more cells a page may cover. A few bytes of spans can ask for millions."""

    def __init__(self) -> None:
        self._left = limits.PAGE_CELLS

    def spend(self, cells: int) -> None:
        self._left -= cells
        if self._left < 0:
            raise refusal("web-page-too-large")


def grid_of(rows: Sequence[PageElement], allowance: Allowance) -> list[list[str]]:
    """The texts of these <tr> elements. A span's text stands in its first cell, as in a merged range."""
    placed = [cell for cell in _placed(_cells_that_count(rows), allowance) if cell.words]
    width = max((cell.columns.start + 1 for cell in placed), default=0)
    allowance.spend(len(rows) * width)
    grid = [[""] * width for _ in rows]
    named_rows = {cell.rows.start for cell in placed if _WORD.search(cell.words)}
    for cell in placed:
        for row in _rows_filled_by(cell, named_rows):
            grid[row][cell.columns.start] = cell.words
    for cell in placed:
        if len(cell.columns) > 1 and role(cell.words) in _ROLES_OF_NAMES:
            _move_over_the_names(grid, cell, allowance)
    return [row for row in grid if any(row)]


def _rows_filled_by(cell: _Placed, named_rows: set[int]) -> list[int]:
    if role(cell.words):
        # A heading belongs in the lowest row of a header, beside the numbers of the rounds.
        return [cell.rows[-1]]
    # Players may share a rank or a total. A row without a name only continues the one above.
    return [cell.rows.start, *(row for row in cell.rows[1:] if row in named_rows)]


def _cells_that_count(rows: Sequence[PageElement]) -> list[list[PageElement]]:
    """Hidden rows and columns are read, as on a sheet. Stray hidden cells and folded remarks are not."""
    cells = [row.elements(*CELLS) for row in rows]
    header = next((line for line in cells if len(line) > 1), [])
    if not any(cell.hidden for cell in header):
        cells = [[cell for cell in line if not cell.hidden] for line in cells]
    return [[] if row.hidden and len(line) == 1 else line for row, line in zip(rows, cells, strict=True)]


def _placed(rows: list[list[PageElement]], allowance: Allowance) -> list[_Placed]:
    placed = []
    free_from: dict[int, int] = {}
    """For a column that a cell from above reaches into, the first row below that cell."""
    for row, cells in enumerate(rows):
        column = 0
        for cell in cells:
            while free_from.get(column, 0) > row:
                column += 1
            rows_left = len(rows) - row
            height = min(_span(cell, "rowspan") or rows_left, rows_left)
            columns = range(column, column + min(_span(cell, "colspan") or 1, _WIDEST_SPAN))
            if height > 1:
                allowance.spend(height * len(columns))
                free_from.update(dict.fromkeys(columns, row + height))
            placed.append(_Placed(cell_text(cell), range(row, row + height), columns))
            column = columns.stop
    return placed


def _span(cell: PageElement, attribute: str) -> int:
    match = re.match("[0-9]{1,9}", cell.attributes.get(attribute, "").strip())
    return int(match[0]) if match else 1


def _move_over_the_names(grid: list[list[str]], heading: _Placed, allowance: Allowance) -> None:
    """One heading may span a flag, a title and the name. It belongs over the column with the most letters."""
    header, body = grid[heading.rows[-1]], grid[heading.rows.stop :]
    columns = range(heading.columns.start, min(heading.columns.stop, len(header)))
    allowance.spend(len(body) * len(columns))
    letters = {column: sum(sum(map(str.isalpha, row[column])) for row in body) for column in columns}
    header[columns.start] = ""
    header[max(columns, key=lambda column: letters[column])] = heading.words
