"""Checking every table of a workbook, for the button and the command line alike."""

from __future__ import annotations

from typing import NamedTuple

from ..cells.book import Book
from ..model.problems import InputError, Problem
from ..report import check
from ..standings.comparison import compare
from .rank import crosstables
from .request import Request, groups_for, on_sheet


class Checked(NamedTuple):
    rows: list[list[str]]
    differences: int
    problems: list[Problem]
    """Why some tables could not be read or ranked."""


def check_book(book: Book, request: Request) -> Checked:
    groups = groups_for(book, request)
    found, problems = crosstables(book, request, groups)
    rows: list[list[str]] = []
    differences = 0
    for crosstable in found:
        try:
            comparison = compare(crosstable, groups.of(crosstable.sheet, crosstable.title))
        except InputError as error:
            problems += on_sheet(error.problems, crosstable.sheet)
        else:
            rows += [["", "", ""]] * bool(rows) + check.rows(comparison)
            differences += len(comparison.differences)
    return Checked(rows, differences, problems)
