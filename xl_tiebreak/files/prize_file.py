"""A prize table in a file of its own, which only the command line can name."""

from __future__ import annotations

from collections.abc import Iterator

from ..cells.sheet import Sheet, sheet_of
from ..crosstable.lines.separated import likely_separators, split
from ..model.problems import InputError, Problem
from ..prizes.layout import find
from .encoding import decode
from .sources import COMPOUND, ZIP, open_book


def read_prize_file(data: bytes, name: str) -> Sheet:
    """The first sheet of a workbook that holds a prize table, or the cells of a text. Messages call it `name`."""
    for sheet in _sheets(data):
        if layout := find(sheet):
            # Only the table goes on, since result sheets remember it. The next column may hold a stray prize.
            area = layout.area
            return sheet.within(area._replace(right=area.right + 1))._replace(name=name, formulas=())
    raise InputError(Problem("no-prize-table", "A1", {}, name))


def _sheets(data: bytes) -> Iterator[Sheet]:
    if data.startswith((ZIP, COMPOUND)):
        book = open_book(data)
        yield from (book.sheet(name) for name in book.names if book.signature(name) is None)
    else:
        lines = decode(data).split("\n")
        yield from (sheet_of(split(lines, separator)) for separator in [*likely_separators(lines), ","])
