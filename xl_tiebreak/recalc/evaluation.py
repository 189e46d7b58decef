"""Working out a workbook's calls of our functions, in the order in which they depend on each other."""

from __future__ import annotations

from graphlib import CycleError, TopologicalSorter
from typing import Any

from ..cells.book import ARRAY, SPILL, Formula
from ..cells.sheet import LAST_COLUMN, LAST_ROW, Area, Sheet, address
from ..cells.text import Value
from ..files.xlsx.cells import NOT_AVAILABLE, Change
from ..files.xlsx.workbook import Workbook
from ..formulas.calls import Call, call_of, cells_read_by, value_of
from ..formulas.references import Place
from ..formulas.syntax import Unsupported
from ..functions import DECLARATIONS, ERROR, FUNCTIONS, MARK, Caller, Rows
from ..wording.languages import Language

_MOST_PASSES = 8
Cell = tuple[str, int, int]


def cell_of(formula: Formula) -> Cell:
    return formula.sheet, formula.area.top, formula.area.left


class Evaluation:
    """It changes the book's values in memory, and keeps what they were."""

    def __init__(self, book: Workbook, formulas: list[Formula], say: Language) -> None:
        self.book = book
        self._say = say
        self.calls: dict[Cell, Call] = {}
        self.skipped: dict[Cell, str] = {}
        """The formulas that only a spreadsheet can work out, and why."""
        self.faults: dict[Cell, str] = {}
        """The formulas that need the user's attention."""
        self.remarks: dict[Cell, str] = {}
        self._before: dict[Cell, Value] = {}
        self._areas = {cell_of(formula): formula.area for formula in formulas}
        self._ranges: dict[Place, Sheet] = {}
        for formula in formulas:
            try:
                self.calls[cell_of(formula)] = call_of(book, formula)
            except Unsupported as reason:
                self.skipped[cell_of(formula)] = reason.why.text(self._say.lang)
        # A spill that grows or shrinks may change what another formula reads, or free its way.
        for _ in range(_MOST_PASSES):
            resized = [self._evaluate(cell) for cell in self._in_order()]
            if not any(resized):
                break

    def _in_order(self) -> list[Cell]:
        readers: dict[Place, list[Cell]] = {}
        for cell, call in self.calls.items():
            for place in (place for argument in call.arguments.values() for place in cells_read_by(argument)):
                readers.setdefault(place, []).append(cell)
        anchors: dict[tuple[str, int], list[tuple[Cell, Area]]] = {}
        for cell, call in self.calls.items():
            for column in range(call.formula.area.left, call.formula.area.right + 1):
                anchors.setdefault((cell[0], column), []).append((cell, call.formula.area))
        needs: dict[Cell, set[Cell]] = {cell: set() for cell in self.calls}
        for (sheet, area), cells in readers.items():
            near = (
                found
                for (name, column), found in anchors.items()
                if name == sheet and area.left <= column <= area.right
            )
            if sources := {cell for found in near for cell, filled in found if filled.meets(area)}:
                for cell in cells:
                    needs[cell] |= sources
        while True:
            try:
                return [cell for cell in TopologicalSorter(needs).static_order() if cell in self.calls]
            except CycleError as error:
                for cell in error.args[1]:
                    self.faults[cell] = self._say("formula-circular")
                    self.calls.pop(cell, None)
                    needs.pop(cell, None)

    def _read(self, place: Place) -> Sheet:
        if place not in self._ranges:
            if len(self._ranges) > 8:
                self._ranges.clear()
            self._ranges[place] = self.book.sheet(*place)
        return self._ranges[place]

    def _evaluate(self, cell: Cell) -> bool:
        """Work out one formula. Returns whether the range that it fills has changed."""
        formula, function, arguments = self.calls[cell]
        self.faults.pop(cell, None)
        try:
            values: dict[str, Any] = {
                name: value_of(self.book, found, self._read) for name, found in arguments.items()
            }
        except Unsupported as reason:
            self.skipped[cell] = reason.why.text(self._say.lang)
            return False
        if DECLARATIONS[function].takes_caller:
            values["caller"] = Caller(*cell)
        rows = FUNCTIONS[function](**values)
        top, left = formula.area[:2]
        area = Area(top, left, top + len(rows) - 1, left + len(rows[0]) - 1)
        self._note(cell, rows, area)
        if formula.kind != SPILL:
            area = formula.area
        elif obstacle := self._obstacle(formula, area):
            self.faults[cell] = self._say("formula-blocked", area=area, obstacle=obstacle)
            return False
        self._fill(formula, area, rows)
        if area != formula.area:
            self.calls[cell] = Call(self.book.resize(formula, area), function, arguments)
        return area != formula.area

    def _note(self, cell: Cell, rows: Rows, needed: Area) -> None:
        formula = self.calls[cell].formula
        if str(rows[0][0]).startswith(ERROR):
            self.faults[cell] = str(rows[0][0])
        elif formula.kind != SPILL and any(
            rows[row - cell[1]][column - cell[2]] != ""
            for row, column in needed.cells()
            if not formula.area.holds(row, column)
        ):
            advice = "formula-array-too-small" if formula.kind == ARRAY else "formula-does-not-spill"
            self.remarks[cell] = self._say(advice, area=needed)
        elif any(str(row[0]).endswith(MARK) for row in rows):
            self.remarks[cell] = self._say("formula-has-warning")

    def _obstacle(self, formula: Formula, area: Area) -> str:
        """What keeps a formula from spilling over an area, or ""."""
        if area.bottom > LAST_ROW or area.right > LAST_COLUMN:
            return self._say("edge-of-sheet")
        stored = self.book.stored(formula.sheet)
        new = [at for at in area.cells() if not formula.area.holds(*at)]
        for row, column in new:
            if column in stored.values.get(row, ()):
                return address(row, column)
        others = [other.area for other in self.book.formulas(formula.sheet) if other.area != formula.area]
        others += [table.area for table in self.book.tables if table.sheet == formula.sheet]
        return next((str(other) for other in (*stored.merged, *others) if new and other.meets(area)), "")

    def _fill(self, formula: Formula, area: Area, rows: Rows) -> None:
        values = self.book.stored(formula.sheet).values
        new: dict[tuple[int, int], Value] = dict.fromkeys(formula.area.cells())
        for row, column in area.cells():
            # Like Excel, repeat a single row or column over a fixed array, and pad anything else.
            down, across = (row - area.top) * (len(rows) > 1), (column - area.left) * (len(rows[0]) > 1)
            new[row, column] = (
                rows[down][across] if down < len(rows) and across < len(rows[0]) else NOT_AVAILABLE
            )
        for (row, column), value in new.items():
            self._before.setdefault((formula.sheet, row, column), values.get(row, {}).get(column))
            if value is None or (value == "" and (row, column) != area[:2]):
                values.get(row, {}).pop(column, None)
            else:
                values.setdefault(row, {})[column] = value
            if not values.get(row, True):
                del values[row]
        for place in [
            p
            for p in self._ranges
            if p.sheet == formula.sheet and (p.area.meets(area) or p.area.meets(formula.area))
        ]:
            del self._ranges[place]

    def changes(self) -> dict[str, dict[tuple[int, int], Change]]:
        """For each sheet, the cells that must be stored anew."""
        found: dict[str, dict[tuple[int, int], Change]] = {}
        for cell, before in self._before.items():
            sheet, row, column = cell
            value = self.book.stored(sheet).values.get(row, {}).get(column)
            area = self.calls[cell].formula.area if cell in self.calls else None
            resized = area if area != self._areas.get(cell) else None
            if value != before or resized:
                found.setdefault(sheet, {})[row, column] = Change(value, resized)
        return found
