"""A printable sheet, described without any spreadsheet library."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from ..cells.text import halves, plain
from ..model.tournament import POINT
from ..rules.trace import Exact

INK, PALE, GREY, LINE = "1F3A5F", "E8EEF6", "666666", "B8C2CF"
LINE_HEIGHT = 15.0
LONGEST_TEXT = 32_000
"""A cell holds no more than 32,767 characters."""


class Style(NamedTuple):
    align: str = "left"
    bold: bool = False
    italic: bool = False
    strike: bool = False
    underline: bool = False
    size: int = 11
    colour: str = "000000"
    fill: str = ""
    boxed: bool = False
    wrap: bool = False
    number_format: str = ""
    """Empty for General on a number, and for Text on a text."""


TITLE = Style(bold=True, size=16, colour=INK, wrap=True)
SECTION = Style(bold=True, size=13, colour=INK, wrap=True)
CAPTION = Style(bold=True, wrap=True)
PROSE = Style(wrap=True)
NOTE = Style(size=10, colour=GREY, wrap=True)
ALERT = Style(bold=True, colour="9C3A00", wrap=True)
HEAD = Style("center", bold=True, colour="FFFFFF", fill=INK, boxed=True, wrap=True)
HEAD_LEFT = HEAD._replace(align="left")
WORDS = Style(boxed=True, wrap=True)
FIGURE = Style("center", boxed=True)
LINK = FIGURE._replace(colour="0B5CAD", underline=True)
KEY_FIGURE = FIGURE._replace(bold=True)
TOTAL = KEY_FIGURE._replace(fill=PALE)
DIAGONAL = FIGURE._replace(fill=LINE)
OPEN = FIGURE._replace(fill="FFF3CD")


class Cell(NamedTuple):
    value: str | int | float
    style: Style = FIGURE
    span: int = 1
    """How many columns it covers. The cells that it covers are not in the row."""
    link: tuple[str, int] | None = None
    """The kind of page and the index of the row that it leads to."""


@lru_cache(maxsize=1024)
def score(hundredths: Exact, style: Style = FIGURE) -> Cell:
    """A score that shows a real half and is still a number."""
    number, written = plain(Fraction(hundredths, POINT)), halves(hundredths)
    if written[-1].isdigit():
        return Cell(number, style if isinstance(number, int) else style._replace(number_format="0.00"))
    if Fraction(hundredths).denominator > 1:
        return Cell(written, style)
    return Cell(number, style._replace(number_format=f'[={number}]"{written}";General'))


class Page:
    """Rows of cells, with how they are laid out and printed."""

    def __init__(self, kind: str, name: str, widths: Sequence[float]) -> None:
        self.kind = kind
        self.name = name
        self.widths = list(widths)
        self.rows: list[list[Cell]] = []
        self.frozen = 0
        """How many rows stay in view, and head every printed page."""
        self.breaks: list[int] = []
        """The indexes of the rows that start a printed page."""

    def add(self, cells: Iterable[Cell] = ()) -> None:
        self.rows.append(list(cells))

    def say(self, words: str, style: Style = PROSE) -> None:
        """A line of text across the whole page."""
        self.add([Cell(words[:LONGEST_TEXT], style, len(self.widths))])

    def begin_event(self, title: str, number: int, count: int) -> None:
        """Start the part for one of the events. Each after the first has a printed page of its own."""
        if number:
            self.add()
            self.breaks.append(len(self.rows))
        if title:
            self.say(title, SECTION if count > 1 else PROSE)

    @property
    def landscape(self) -> bool:
        return sum(self.widths) > 145

    def height(self, row: Sequence[Cell]) -> float:
        """The height in points that a row needs, since spreadsheets do not fit merged cells themselves."""
        most, column = LINE_HEIGHT, 0
        for value, style, span, _ in row:
            if style.wrap and isinstance(value, str):
                room = (
                    (sum(self.widths[column : column + span]) - 1)
                    * 11
                    / style.size
                    * (1 if style.bold else 1.08)
                )
                most = max(most, _lines(value, room) * LINE_HEIGHT * style.size / 11)
            column += span
        return min(round(most + 3), 409)

    def keep_together(self, blocks: Sequence[int]) -> None:
        """Break pages before these rows wherever the block that starts there would be cut in two."""
        width, height = (770, 500) if self.landscape else (523, 745)
        blocks = sorted({*blocks, *self.breaks})
        heights = [self.height(row) for row in self.rows]
        room = height * max(1, sum(self.widths) * 5.6 / width) - sum(heights[: self.frozen])
        used = sum(heights[self.frozen : blocks[0]]) if blocks else 0
        for start, end in zip(blocks, [*blocks[1:], len(heights)], strict=False):
            needed = sum(heights[start:end])
            if start in self.breaks:
                used = 0
            elif used + needed > room >= needed:
                self.breaks.append(start)
                used = 0
            used = (used + needed) % room
        self.breaks.sort()


def _lines(words: str, room: float) -> int:
    if len(words) <= room and "\n" not in words:
        return 1
    lines = 0
    for paragraph in words.split("\n"):
        lines, used = lines + 1, -1.0
        for word in paragraph.split(" "):
            if used > 0 and used + 1 + len(word) > room:
                lines, used = lines + 1, -1
            extra, used = divmod(used + 1 + len(word), room + 1)
            lines += int(extra)
    return lines


def fitted(texts: Iterable[object], least: float, most: float) -> float:
    """A column width for these texts. Capitals are wider than a digit."""
    widths = (len(t) + sum(map(str.isupper, t)) * 0.3 for t in sorted(map(str, texts), key=len)[-20:])
    return round(min(max(max(widths, default=0) + 2, least), most), 1)
