"""A workbook file as a `Book`."""

from __future__ import annotations

import re
from datetime import datetime, timedelta
from functools import cached_property
from typing import NamedTuple

from ...cells.book import ARRAY, PLAIN, SPILL, Book, Formula, NamedTable
from ...cells.sheet import UNCACHED, Area, Sheet, address, area_of, check_size
from ...cells.text import Value
from ...crosstable.notation.autoconverted import TYPED_FORMULA
from ...wording.languages import Phrase
from . import markup, mirrors, worksheet
from .markup import Element, damaged, from_stored
from .package import Package
from .worksheet import Worksheet

_LIBRARIES_ENGINE = "124519"
"""The version of Excel that XlsxWriter and openpyxl claim to have calculated with."""
_DATE_FORMATS = {*range(14, 23), *range(27, 37), *range(45, 48), *range(50, 59)}
_LITERALS = re.compile(r'"[^"]*"|\\.|_.|\*.|\[(?![hms]+\])[^\]]*\]|general|standard')


class Entry(NamedTuple):
    """A sheet as the workbook lists it."""

    position: int
    part: str
    is_worksheet: bool


class Workbook(Book):
    def __init__(self, package: Package) -> None:
        super().__init__([])
        self.package = package
        self.part = package.related("", "officeDocument") or ""
        root = package.tree(self.part) if self.part else None
        if root is None or root.name != "workbook":
            raise damaged(Phrase("damage-no-spreadsheet"))
        related = {found.id: found for found in package.relationships(self.part)}
        self.entries: dict[str, Entry] = {}
        for position, sheet in enumerate(root.all("sheets", "sheet")):
            name, target = from_stored(sheet.get("name")), related.get(sheet.relationship)
            self.entries[name] = Entry(
                position, target.part if target else "", bool(target and target.kind == "worksheet")
            )
            if sheet.get("state", "visible") != "visible":
                self.hidden.add(name)
        self.names = [name for name, entry in self.entries.items() if entry.is_worksheet]
        scopes = {str(entry.position): name for name, entry in self.entries.items()}
        for defined in root.all("definedNames", "definedName"):
            self.defined[scopes.get(defined.get("localSheetId"), ""), defined.get("name").upper()] = (
                defined.text
            )
        flags = {
            name
            for child in root.children
            for name, value in child.attributes.items()
            if value in ("1", "true")
        }
        self._epoch = datetime(1904, 1, 1) if "date1904" in flags else datetime(1899, 12, 30)
        self.calculates_on_opening = "fullCalcOnLoad" in flags
        engines = [calculation.get("calcId") for calculation in root.all("calcPr")]
        self._never_calculated = self.calculates_on_opening and engines == [_LIBRARIES_ENGINE]
        self._scanned: dict[str, Worksheet] = {}
        self.mirrored: dict[str, dict[tuple[int, int], bool]] = {}
        """The helper formulas that were worked out here, and whether the file holds another value."""
        self._typed: dict[str, list[Formula]] = {}

    @cached_property
    def _strings(self) -> list[str]:
        part = self.package.related(self.part, "sharedStrings")
        return worksheet.shared_strings(self.package.xml(part), part) if part and part in self.package else []

    @cached_property
    def _date_styles(self) -> set[str]:
        part = self.package.related(self.part, "styles")
        if not part or part not in self.package:
            return set()
        styles = self.package.tree(part)
        dates = dict.fromkeys(map(str, _DATE_FORMATS), True)
        for custom in styles.all("numFmts", "numFmt"):
            code = _LITERALS.sub("", custom.get("formatCode").lower()[:300])
            dates[custom.get("numFmtId")] = bool(re.search("[dmyhs]", code))
        return {
            str(index)
            for index, xf in enumerate(styles.all("cellXfs", "xf"))
            if dates.get(xf.get("numFmtId"))
        }

    def _number(self, value: float, style: str) -> Value:
        # A cell keeps its date format when a result is typed over the date, so small numbers stay numbers.
        if style in self._date_styles and (366 < value < 2_900_000 or (0 < value < 2 and value * 4 % 1)):
            return (self._epoch if value > 2 else datetime(1899, 12, 30)) + timedelta(
                seconds=round(value * 86400)
            )
        return value

    def stored(self, name: str) -> Worksheet:
        if name not in self._scanned:
            part = self.entries[name].part
            found = self._scanned[name] = worksheet.scan(
                self.package.xml(part), part, self._strings, self._number
            )
            theirs = [formula.area[:2] for formula in self.formulas(name) if not formula.calls_ours]
            # These libraries store 0 for every formula, and leave it to Excel to calculate on opening.
            if self._never_calculated and {found.values[row][column] for row, column in theirs} <= {
                0,
                UNCACHED,
            }:
                for row, column in theirs:
                    found.values[row][column] = UNCACHED
            self._work_out_mirrors(name)
        return self._scanned[name]

    def _work_out_mirrors(self, name: str) -> None:
        values = self._scanned[name].values
        for formula in self.formulas(name):
            sheet, row, column, evaluate = mirrors.source_of(formula) or ("", 0, 0, None)
            if evaluate and sheet in self.names and (row, column) not in self.stored(sheet).formulas:
                (top, left), value = (
                    formula.area[:2],
                    evaluate(self.stored(sheet).values.get(row, {}).get(column)),
                )
                self.mirrored.setdefault(name, {})[top, left] = values[top][left] != value
                values[top][left] = value

    def outline(self, name: str) -> Element:
        """A worksheet's XML without its rows."""
        part, stored = self.entries[name].part, self.stored(name)
        rows = min(stored.row_starts.values(), default=stored.data_closing), stored.data_closing, b""
        return markup.parse(markup.edited(self.package.xml(part), [rows]), part)

    def check_size(self, name: str) -> None:
        values = self.stored(name).values
        check_size(max(values, default=0) + 1, max(map(max, values.values()), default=0) + 1, name)

    def resize(self, formula: Formula, area: Area) -> Formula:
        """Note, in memory, that a formula now spills over another area."""
        formulas = self.formulas(formula.sheet)
        resized = formulas[formulas.index(formula)] = formula._replace(area=area)
        return resized

    def sheet(self, name: str, area: Area | None = None) -> Sheet:
        values = self.stored(name).values
        top, left, bottom, right = area or (
            0,
            0,
            max(values, default=-1),
            max(map(max, values.values()), default=-1),
        )
        wanted = range(top, bottom + 1)
        rows = {
            row: values[row]
            for row in (wanted if len(wanted) < len(values) else values)
            if row in values and row in wanted
        }
        if area and (bottom - top >= 10_000 or right - left >= 500):
            inside = [
                (row, max(kept))
                for row, cells in rows.items()
                if (kept := [c for c in cells if left <= c <= right])
            ]
            bottom, right = (max(ends) for ends in zip((top, left), *inside, strict=True))
        check_size(bottom - top + 1, right - left + 1, name, address(bottom, right))
        columns, empty = range(left, right + 1), (None,) * (right - left + 1)
        lines = (
            tuple(map(rows[row].get, columns)) if row in rows else empty for row in range(top, bottom + 1)
        )
        if name not in self._typed:
            self._typed[name] = [
                found for found in self.formulas(name) if TYPED_FORMULA.fullmatch(found.text)
            ]
        typed = [
            (found.area.top - top, found.area.left - left, found.text)
            for found in self._typed[name]
            if Area(top, left, bottom, right).holds(*found.area[:2])
        ]
        return Sheet(tuple(lines), name, top, left, tuple(typed))

    def signature(self, name: str) -> str | None:
        return self.sheet(name, Area(0, 0, 9, 4)).signature

    def formulas(self, name: str) -> list[Formula]:
        stored = self.stored(name)
        if name not in self._formulas:
            self._formulas[name] = _formulas(name, stored)
        return self._formulas[name]

    @cached_property
    def tables(self) -> list[NamedTable]:
        found = []
        for name in self.names:
            for related in self.package.relationships(self.entries[name].part):
                table = self.package.tree(related.part) if related.kind == "table" else None
                if table and (area := area_of(table.get("ref"))):
                    columns = [
                        from_stored(column.get("name")) for column in table.all("tableColumns", "tableColumn")
                    ]
                    counts = table.get("headerRowCount", "1") != "0", table.get("totalsRowCount", "0") != "0"
                    found.append(
                        NamedTable(
                            table.get("displayName") or table.get("name"), name, area, columns, *counts
                        )
                    )
        return found


def _formulas(name: str, stored: Worksheet) -> list[Formula]:
    found = []
    masters = {
        f.attributes.get("si"): (at, f.text)
        for at, f in stored.formulas.items()
        if f.text and "si" in f.attributes
    }
    for (row, column), (text, attributes, spills) in stored.formulas.items():
        area, kind, origin = Area(row, column, row, column), PLAIN, (row, column)
        if attributes.get("t") == "array":
            whole = area_of(attributes.get("ref", ""))
            if whole:
                check_size(whole.bottom - whole.top + 1, whole.right - whole.left + 1, name, str(whole))
            area, kind = whole if whole and whole[:2] == area[:2] else area, SPILL if spills else ARRAY
        elif not text and attributes.get("si") in masters:
            origin, text = masters[attributes.get("si")]
        found.append(Formula(name, area, f"={text}", kind, (row - origin[0], column - origin[1])))
    return found
