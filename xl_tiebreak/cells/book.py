"""A workbook as every host presents it: sheets of values, with the formulas and names behind them."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from ..model.problems import Problem
from .sheet import Area, Sheet, address
from .text import fold

PLAIN, ARRAY, SPILL = "plain", "array", "spill"


class Formula(NamedTuple):
    sheet: str
    area: Area
    """The cells that it fills."""
    text: str
    kind: str = PLAIN
    shift: tuple[int, int] = (0, 0)
    """For a shared formula, the rows and columns from the cell that the text was written for."""

    @property
    def cell(self) -> str:
        return address(self.area.top, self.area.left)

    @property
    def calls_ours(self) -> bool:
        if "TB_" not in self.text.upper():
            return False
        from .calls import OUR_CALL  # Slow to compile, and most files hold no call of ours.

        return bool(OUR_CALL.search(re.sub('"[^"]*"', "", self.text)))


class NamedTable(NamedTuple):
    """A range that Excel treats as a table, and that formulas name as Table1[Column]."""

    name: str
    sheet: str
    area: Area
    columns: list[str]
    has_header: bool
    has_totals: bool


class Book:
    """Sheets of values. A host that knows more overrides the rest."""

    def __init__(self, sheets: Sequence[Sheet]) -> None:
        self._sheets = {sheet.name: sheet for sheet in sheets}
        self._formulas: dict[str, list[Formula]] = {}
        self._positions: dict[str, dict[tuple[int, int], int]] = {}
        self.names = list(self._sheets)
        self.hidden: set[str] = set()
        self.interface_lang: str | None = None
        """The language of the host's menus, unless that is English. It holds where no other is stated."""
        self.warnings: list[Problem] = []
        """What is doubtful about the file as a whole."""
        self.defined: dict[tuple[str, str], str] = {}
        """The formula of each defined name, by its sheet ("" for the workbook) and its name in capitals."""

    def sheet(self, name: str, area: Area | None = None) -> Sheet:
        return self._sheets[name].within(area) if area else self._sheets[name]

    def signature(self, name: str) -> str | None:
        return self.sheet(name).signature

    def formulas(self, name: str) -> list[Formula]:
        return self._formulas.get(name, [])

    def formula_position(self, name: str, row: int, column: int) -> int | None:
        """The index in `formulas` of the one that stands in this cell."""
        if name not in self._positions:
            areas = (formula.area for formula in self.formulas(name))
            self._positions[name] = {(area.top, area.left): index for index, area in enumerate(areas)}
        return self._positions[name].get((row, column))

    @cached_property
    def tables(self) -> list[NamedTable]:
        return []

    def find(self, name: str) -> str | None:
        """A sheet's name as the workbook spells it."""
        return name if name in self.names else next((n for n in self.names if fold(n) == fold(name)), None)


def quoted(sheet: str) -> str:
    return "'{}'".format(sheet.replace("'", "''"))
