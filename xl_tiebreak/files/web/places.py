"""Naming a cell of a page, which shows no column letters or row numbers."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence

from ...cells.sheet import address
from ...cells.text import Value, text
from ...crosstable.notation.headings import is_name, role

_LONGEST_LABEL = 30
_LONGEST_TITLE = 3
"""Such as WGM, which may stand before the name."""


class CellNamer:
    """Gives `E5 (Ada Aksu / 3.Rd)`: the address for `range`, then the row's name and the column's heading."""

    def __init__(self, rows: Sequence[Sequence[Value]]) -> None:
        self._rows = rows
        self._starts = [at for at, row in enumerate(rows) if not any(row) or _is_header(row)]
        """The headers, and the empty rows that end their reach."""
        self._names: dict[int, str] = {}

    def __call__(self, row: int, column: int) -> str:
        is_on_the_page = 0 <= row < len(self._rows) and 0 <= column < len(self._rows[row])
        labels = (self._name(row), self._heading(row, column)) if is_on_the_page else ()
        label = " / ".join(words[:_LONGEST_LABEL] for words in labels if words)
        return f"{address(row, column)} ({label})" if label else address(row, column)

    def _name(self, row: int) -> str:
        if row not in self._names:
            names = [text(value) for value in self._rows[row] if is_name(value)]
            longer = (name for name in names if len(name) > _LONGEST_TITLE or not name.isupper())
            self._names[row] = next(longer, names[0] if names else "")
        return self._names[row]

    def _heading(self, row: int, column: int) -> str:
        above = bisect_left(self._starts, row)
        return text(self._rows[self._starts[above - 1]][column]) if above else ""


def _is_header(row: Sequence[Value]) -> bool:
    return any(role(value) in ("name", "team", "white", "host", "family") for value in row if value)
