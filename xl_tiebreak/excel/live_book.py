"""An open Excel workbook as the shared actions need it."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from ..actions.open_book import Message, OpenBook, PlacedPage, Selection
from ..cells.book import PLAIN, SPILL, Formula
from ..cells.sheet import SIGNATURE_AREA, Area, Sheet
from ..model.problems import refusal
from .native import is_mac
from .ranges import grid, read_range
from .writer import is_visible, write_pages


def area_of_range(cells: Any) -> Area:
    height, width = cells.shape
    return Area(cells.row - 1, cells.column - 1, cells.row + height - 2, cells.column + width - 2)


def mode_of(message: Message) -> str:
    """The kind of box for a message, as xlwings and the add-in's VBA name it."""
    return "critical" if message.is_refusal else "info"


def show(book: Any, message: Message) -> None:
    book.app.alert(message.text, message.title, mode=mode_of(message))


class LiveBook(OpenBook):
    """An xlwings book. Each question goes to Excel when it is asked."""

    def __init__(self, book: Any) -> None:
        super().__init__([])
        self.book = book
        self.names = [sheet.name for sheet in book.sheets]
        self.hidden = {sheet.name for sheet in book.sheets if not is_visible(sheet)}
        for defined in book.names:
            with suppress(Exception):  # Excel keeps hidden names that it refuses to show.
                scope, _, name = defined.name.rpartition("!")
                self.defined[scope.strip("'"), name.upper()] = defined.refers_to

    def selection(self) -> Selection | None:
        with suppress(
            Exception
        ):  # xlwings counts the cells, which overflows when the whole sheet is selected.
            if (cells := self.book.selection) is not None:
                return Selection(cells.sheet.name, area_of_range(cells))
        return None

    def write_pages(self, pages: Sequence[PlacedPage]) -> bool:
        return write_pages(self.book, pages)

    def enter_array(self, sheet: str, area: Area, formula: str) -> None:
        if is_mac():
            raise refusal("mac-no-functions")
        cells = self.book.sheets[sheet].range(str(area))
        if cells.number_format in ("@", None):  # In the Text format, a formula stays text. None means mixed.
            cells.api.ClearFormats()
        try:
            cells(1, 1).formula2 = formula  # Unlike a fixed array, a spill lets rows be inserted.
        except Exception:  # Excel 2019 and older do not spill. The error's class depends on the version.
            cells.formula_array = formula

    def alert(self, message: Message) -> None:
        show(self.book, message)

    def sheet(self, name: str, area: Area | None = None) -> Sheet:
        sheet = self.book.sheets[name]
        return read_range(sheet.range(str(area)) if area else sheet.used_range)

    def signature(self, name: str) -> str | None:
        return self.sheet(name, SIGNATURE_AREA).signature

    def formulas(self, name: str) -> list[Formula]:
        if name not in self._formulas:
            used = self.book.sheets[name].used_range
            top, left = used.row - 1, used.column - 1
            self._formulas[name] = [
                self._with_spill(Formula(name, Area(row, column, row, column), text, PLAIN))
                for row, texts in enumerate(grid(used.formula), top)
                for column, text in enumerate(texts, left)
                if isinstance(text, str) and text[:1] == "="
            ]
        return self._formulas[name]

    def _with_spill(self, formula: Formula) -> Formula:
        """Each cell of a Ctrl+Shift+Enter formula shows that formula, but only the first cell of a spill does."""
        if formula.calls_ours:
            with suppress(Exception):  # It does not spill. The error's class depends on the platform.
                spill = self.book.sheets[formula.sheet].range(f"{formula.cell}#")
                return formula._replace(area=area_of_range(spill), kind=SPILL)
        return formula
