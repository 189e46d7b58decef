"""Checking the results against the table's own points column."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..problems import Problem, problem
from ..text import halves, text, total
from ..tournament import POINT, Scoring
from .headings import role
from .mangled import as_day
from .marks import unreadable
from .published import POINTS, code_of
from .table import Column

FREQUENT_SCORINGS = Scoring(300, 100, 0), Scoring(200, 100, 0), Scoring(300, 200, 100)


class Totals(NamedTuple):
    """How a points column compares with the results."""

    columns: list[Column] = []
    wrong: list[Problem] = []
    warnings: list[Problem] = []
    confirmed: frozenset[int] = frozenset()
    """The participants whose total is written and right."""


def with_hint(totals: Totals, option: str, scoring: str) -> Totals:
    """With the one cause of all the wrong totals in front of them."""
    hint = problem("totals-in-other-scoring", totals.wrong[0].cell, option=option, scoring=scoring)
    return totals._replace(wrong=[hint, *totals.wrong])


def check(columns: Sequence[Column], names: Sequence[str], *scales: Sequence[int]) -> Totals:
    """Compare each way of adding up, such as 3-1-0 and 1-½-0, with the column that fits it best.

    A column that is not headed as the points is taken for them only if nearly all of it agrees, and then
    a difference is a warning.
    """
    headed = [column for column in columns if role(column.heading) == "points" or column.code == POINTS]
    guessed = [
        column
        for column in columns
        if column.after_results and not role(column.heading) and not code_of(column)
    ][:2]
    best, fitting, sums = None, frozenset[int](), scales[0]
    for column in headed or guessed:
        written = list(map(total, column.values))
        for scale in scales:
            agreed = frozenset([i for i, found in enumerate(written) if found == scale[i]])
            if best is None or len(agreed) > len(fitting):
                best, fitting, sums = column, agreed, scale
    if best is None or (
        not headed and (len(fitting) * 3 < len(names) * 2 or not any(sums[i] for i in fitting))
    ):
        return Totals()
    wrong, warnings = [], []
    for index in sorted(set(range(len(names))) - fitting):
        value, cell = best.values[index], best.cell(index)
        day = as_day(value)
        if (
            day
            and 5 in (day.day, day.month)
            and sums[index] == (day.day + day.month - 5) * POINT + POINT // 2
        ):
            warnings.append(problem("date-as-total", cell, total=halves(sums[index])))
        elif (found := total(value)) is not None:
            details = {"name": names[index], "found": halves(found), "total": halves(sums[index])}
            wrong.append(problem("wrong-total", cell, **details))
        elif text(value).strip("-"):
            wrong.append(unreadable(value, cell, "total-token"))
    return (
        Totals([best], wrong, warnings, fitting) if headed else Totals([best], [], warnings + wrong, fitting)
    )
