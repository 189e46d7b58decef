"""A stand-in for an xlwings book that records what it is told, and mangles typed text as Excel does."""

import re
from contextlib import nullcontext
from types import SimpleNamespace
from unittest.mock import MagicMock

import xlwings.main

from xl_tiebreak.crosstable.sheet import Area, area_of


class Recorder:
    """Accepts only what the real xlwings class of that name has."""

    real = xlwings.main.Font

    def __init__(self, log, owner):
        self.__dict__.update(log=log, owner=owner)

    def __setattr__(self, name, value):
        assert getattr(self.real, name).fset, name
        self.log.append((self.owner, name, value))


class Range(Recorder):
    real = xlwings.main.Range

    def __init__(self, sheet, area):
        super().__init__(sheet.book.log, f"{sheet.name}!{area}")
        shape = area.bottom - area.top + 1, area.right - area.left + 1
        self.__dict__.update(sheet=sheet, area=area, row=area.top + 1, column=area.left + 1, shape=shape)
        self.__dict__.update(api=sheet.api, font=Recorder(self.log, self.owner))

    def _rows(self, get):
        top, left, bottom, right = self.area
        return [[get((row, column)) for column in range(left, right + 1)] for row in range(top, bottom + 1)]

    def __getattr__(self, name):
        if name == "value":
            return self._rows(self.sheet.values.get)
        if name == "formula":
            return self._rows(lambda at: self.sheet.formulas.get(at, ""))
        if name == "formula2":
            return self.formula[0][0]
        if name == "has_array":
            return self.area[:2] in self.sheet.arrays
        if name == "last_cell":
            return Range(self.sheet, Area(*self.area[2:], *self.area[2:]))
        assert callable(getattr(self.real, name))
        return lambda *_, **__: self.log.append((self.owner, name, None)) or self

    def resize(self, height, width):
        return Range(self.sheet, Area(*self.area[:2], self.area.top + height - 1, self.area.left + width - 1))

    def __setattr__(self, name, value):
        super().__setattr__(name, value)
        if name == "number_format" and value == "@":
            self.sheet.texts.update(self.area.cells())
        if name in ("formula", "formula2", "formula_array"):
            self.sheet.formulas.update(dict.fromkeys(self.area.cells(), value))
        if name == "value":
            for at, item in zip(self.area.cells(), (item for row in value for item in row), strict=True):
                mangled = (
                    isinstance(item, str)
                    and at not in self.sheet.texts
                    and re.match(r"[-=+@]|\d+[-/]\d", item)
                )
                self.sheet.values[at] = "#MANGLED" if mangled else item


class Sheet:
    def __init__(self, book, name, rows=()):
        self.book, self.name, self.visible, self.api = book, name, True, MagicMock()
        self.values = {(r, c): value for r, row in enumerate(rows) for c, value in enumerate(row)}
        self.formulas, self.spills, self.texts, self.arrays = {}, {}, set(), set()
        self.cells = Range(self, area_of("A:XFD"))

    def range(self, reference):
        return Range(self, area_of(self.spills[reference[:-1]] if reference.endswith("#") else reference))

    @property
    def used_range(self):
        rows, columns = zip(*([*self.values, *self.formulas] or [(0, 0)]), strict=True)
        return Range(self, Area(min(rows), min(columns), max(rows), max(columns)))

    def clear(self):
        self.book.log.append((self.name, "clear", None))
        self.values, self.formulas, self.texts = {}, {}, set()

    def activate(self):
        self.book.active = self.name

    def rows(self):
        return [[value for value in row if value is not None] for row in self.used_range.value]


class Sheets(list):
    def __getitem__(self, which):
        return (
            next(s for s in self if s.name == which) if isinstance(which, str) else super().__getitem__(which)
        )

    def add(self, name, after):
        assert name.lower() not in [sheet.name.lower() for sheet in self]
        self.insert(self.index(after) + 1, Sheet(after.book, name))
        return self[name]


class Book:
    def __init__(self, **sheets):
        self.log, self.names, self.alerts, self.active = [], [], [], None
        self.sheets = Sheets(Sheet(self, name, rows) for name, rows in sheets.items())
        self.selection = self.sheets[0].range("A1")
        self.app = SimpleNamespace(properties=lambda **_: nullcontext(), api=MagicMock(), books=MagicMock())
        self.app.alert = lambda prompt, title, mode: self.alerts.append((mode, prompt))
