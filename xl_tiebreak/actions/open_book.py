"""What a spreadsheet program must supply for the buttons to work in it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from ..cells.book import Book
from ..cells.sheet import Area
from ..report.page import Page


class Selection(NamedTuple):
    """The selected cells."""

    sheet: str
    area: Area

    @property
    def is_one_cell(self) -> bool:
        return self.area.top == self.area.bottom and self.area.left == self.area.right


class PlacedPage(NamedTuple):
    """A page with the sheet that it goes on."""

    page: Page
    sheet: str
    signature: str
    """The text of the hidden first cell, by which we know the sheet again."""


class Message(NamedTuple):
    """What a button has to tell the user."""

    text: str
    is_refusal: bool = False
    title: str = ""


class OpenBook(Book, ABC):
    """A workbook that is open in front of the user."""

    @abstractmethod
    def selection(self) -> Selection | None:
        """The selected cells, or None if something else is selected."""

    @abstractmethod
    def write_pages(self, pages: Sequence[PlacedPage]) -> bool:
        """Clear and refill each page's sheet, or add it, and show the first.

        A sheet is never deleted, so references to it hold. Returns whether all of the formatting was accepted.
        """

    @abstractmethod
    def enter_array(self, sheet: str, area: Area, formula: str) -> None:
        """Enter a formula that fills these empty cells. It is written as in an English Excel."""

    @abstractmethod
    def alert(self, message: Message) -> None:
        """Show a message in a box."""
