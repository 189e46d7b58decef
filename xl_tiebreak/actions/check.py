"""Checking every table of a workbook, for the button and the command line alike."""

from __future__ import annotations

from typing import NamedTuple

from ..cells.book import Book
from ..model.problems import InputError, Problem
from ..report import check
from ..standings.comparison import compare
from .rank import crosstables
from .request import Request, on_sheet, settings_for


class Checked(NamedTuple):
    rows: list[list[str]]
    differences: int
    problems: list[Problem]
    """Why some tables could not be read or ranked."""


def check_book(book: Book, request: Request) -> Checked:
    settings = settings_for(book, request)
    found, problems = crosstables(book, request, settings)
    rows: list[list[str]] = []
    differences = 0
    for crosstable in found:
        try:
            comparison = compare(crosstable, settings)
        except InputError as error:
            problems += on_sheet(error.problems, crosstable.sheet)
        else:
            rows += [["", "", ""]] * bool(rows) + check.rows(comparison)
            differences += len(comparison.differences)
    return Checked(rows, differences, problems)
