"""Checking every table of a workbook, for the button and the command line alike."""

from __future__ import annotations

from typing import NamedTuple

from ..cells.book import Book
from ..model.problems import InputError, Problem
from ..report import check
from ..standings.comparison import compare
from .rank import crosstables
from .request import Request, groups_for, on_sheet

CheckRows = list[list[str]]
"""The check of one table. The first row says where the table stands, and the last gives the verdict."""


class Checked(NamedTuple):
    tables: list[CheckRows]
    differences: int
    problems: list[Problem]
    """Why some tables could not be read or ranked."""

    @property
    def rows(self) -> list[list[str]]:
        """The rows of all the tables, with an empty one between two tables."""
        each_after_a_gap = [row for table in self.tables for row in (["", "", ""], *table)]
        return each_after_a_gap[1:]


def check_book(book: Book, request: Request) -> Checked:
    groups = groups_for(book, request)
    found, problems = crosstables(book, request, groups)
    tables: list[CheckRows] = []
    differences = 0
    for crosstable in found:
        try:
            comparison = compare(crosstable, groups.of(crosstable.sheet, crosstable.title))
        except InputError as error:
            problems += on_sheet(error.problems, crosstable.sheet)
        else:
            tables.append(check.rows(comparison))
            differences += len(comparison.differences)
    return Checked(tables, differences=differences, problems=problems)
