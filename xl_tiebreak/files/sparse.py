"""A book that keeps only its filled cells, so that a range can be read from a sheet that is past the limits."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..cells.book import Book
from ..cells.filled import Filled, area_to_read, rows_in
from ..cells.sheet import SIGNATURE_AREA, Area, Sheet


class SparseSheet(NamedTuple):
    """The filled cells of one sheet."""

    name: str
    values: Filled
    typed: list[tuple[int, int, str]]
    """Row, column and text of each formula that may be a typed result."""
    is_hidden: bool = False


class SparseBook(Book):
    """Cells are laid out in rows only when they are asked for."""

    def __init__(self, sheets: Sequence[SparseSheet]) -> None:
        super().__init__([])
        self._sparse = {sheet.name: sheet for sheet in sheets}
        self.names = list(self._sparse)
        self.hidden = {sheet.name for sheet in sheets if sheet.is_hidden}

    def sheet(self, name: str, area: Area | None = None) -> Sheet:
        sparse = self._sparse[name]
        area = area_to_read(sparse.values, area, name)
        typed = tuple(
            (row - area.top, column - area.left, written)
            for row, column, written in sparse.typed
            if area.holds(row, column)
        )
        return Sheet(rows_in(sparse.values, area), name=name, top=area.top, left=area.left, formulas=typed)

    def signature(self, name: str) -> str | None:
        return self.sheet(name, SIGNATURE_AREA).signature
