"""Settings for each group: the further columns of a Settings sheet, each headed by a sheet's name or a title."""

from collections.abc import Sequence
from typing import NamedTuple

from ..cells.sheet import Sheet
from ..cells.text import fold, key, text
from ..model.problems import InputError, Problem
from ..wording import languages
from .kinds import EXACT_TEXT, HEADINGS, NAME
from .parsing import Typed, column_of_names, field_named, is_table_heading, parse
from .settings import OPTIONS, Settings

_REMARKS = ("meaning", "aciklama", "note", "notes", "not", "notlar", "comment", "comments", "remarks")
"""Headings of columns that are only there to be read. Saved workbooks have the first two."""
_FREE_TEXT = (EXACT_TEXT, HEADINGS, NAME)
"""Any remark would pass for a value of these kinds."""


class GroupColumn(NamedTuple):
    """A column that holds a group's own values, if a group has its heading for a name."""

    heading: str
    cell: str
    column: int
    """Counted from the workbook's column A."""
    typed: tuple[Typed, ...]

    @property
    def holds_options(self) -> bool:
        """Whether any of its cells is plainly a value of its row's option."""
        return any(map(_is_plainly_a_value, self.typed))

    def is_headed(self, name: str) -> bool:
        """Signs count, since they are all that tells the group 1800+ from the group 1800-."""
        return fold(self.heading).replace(" ", "") == fold(text(name)).replace(" ", "")


class Groups(NamedTuple):
    """The options of every group."""

    common: Settings = Settings()
    """The Value column."""
    columns: tuple[GroupColumn, ...] = ()
    sheet: str = ""
    """Where the columns stand."""
    overriding: Settings = Settings()
    """Flags and arguments, which hold for every group."""

    def columns_of(self, sheet: str, title: str) -> list[GroupColumn]:
        """A group's columns, the most particular first. A title may join the event's name and the group's."""
        names = (title, *reversed(title.split(" – ")), sheet)
        return [column for name in names for column in self.columns if column.is_headed(name)]

    def of(self, sheet: str = "", title: str = "") -> Settings:
        """The options of the table with this title on this sheet."""
        settings = self.overriding
        for column in self.columns_of(sheet, title):
            twins = (other for other in self.columns if other.is_headed(column.heading))
            try:
                settings = settings.over(parse(typed for twin in twins for typed in twin.typed))
            except InputError as error:
                raise InputError(*(fault._replace(sheet=self.sheet) for fault in error.problems)) from None
        return settings.over(self.common)

    def of_sheet(self, sheet: str) -> Settings:
        """The options for finding a sheet's tables. A fault in its column is told once a table is found."""
        try:
            return self.of(sheet)
        except InputError:
            return self.of()

    def share(self, field: str) -> bool:
        """Whether one value of this option holds for every group."""
        usual = getattr(self.of(), field)
        own_columns = (column for column in self.columns if column.holds_options)
        return all(getattr(self.of(column.heading), field) == usual for column in own_columns)

    def unclaimed(self, tables: Sequence[tuple[str, str]]) -> list[Problem]:
        """A warning for each column of options that none of these tables, by sheet and title, takes."""
        claimed = {column for sheet, title in tables for column in self.columns_of(sheet, title)}
        return [
            Problem("no-such-group", column.cell, {"heading": column.heading}, self.sheet)
            for column in self.columns
            if column not in claimed and column.holds_options
        ]


def group_columns(sheet: Sheet) -> tuple[GroupColumn, ...]:
    """The headed columns after the Value column, but for those of remarks."""
    names_at = column_of_names(sheet.rows)
    further = range(names_at + 2, sheet.width)
    if not further:
        return ()
    options = [row for row, cells in enumerate(sheet.rows) if field_named(cells[names_at])]
    above = [row for row in range(min(options, default=0)) if any(map(text, sheet.rows[row][names_at + 2 :]))]
    if not above:
        return ()
    header = next((row for row in above if is_table_heading(sheet.rows[row][names_at])), above[-1])
    columns = []
    for column in further:
        heading = text(sheet.rows[header][column])
        if heading and not _heads_remarks(heading):
            typed = tuple(
                Typed(sheet.rows[row][names_at], sheet.rows[row][column], sheet.address(row, column))
                for row in options
                if text(sheet.rows[row][column])
            )
            columns.append(GroupColumn(heading, sheet.address(header, column), sheet.left + column, typed))
    return tuple(columns)


def _heads_remarks(heading: str) -> bool:
    typed = key(heading)
    return typed in _REMARKS or typed in map(key, languages.in_every_language("meaning").values())


def _is_plainly_a_value(typed: Typed) -> bool:
    try:
        stated = parse([typed])._asdict()
    except InputError:
        return False
    return any(value is not None and OPTIONS[field].kind not in _FREE_TEXT for field, value in stated.items())
