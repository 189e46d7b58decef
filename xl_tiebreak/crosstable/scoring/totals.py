"""Checking the results against the table's own points column."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...cells.text import halves, scoring_text, text, total
from ...model.problems import Problem, problem
from ...model.tournament import POINT, Scoring
from ..notation.autoconverted import as_day
from ..notation.headings import role
from ..notation.results import unreadable
from ..stated.printed_columns import POINTS, code_of
from ..table import Column

FREQUENT_SCORINGS = Scoring(300, 100, 0), Scoring(200, 100, 0), Scoring(300, 200, 100)


class Totals(NamedTuple):
    """How a points column compares with the results."""

    columns: list[Column] = []
    wrong: list[Problem] = []
    warnings: list[Problem] = []
    confirmed: frozenset[int] = frozenset()
    """The participants whose total is written and right."""


def with_hint(found: Totals, option: str, check_under: Callable[[Scoring], Totals]) -> Totals:
    """If the totals are wrong or unknown, but fit another scoring, say that first."""
    for scoring in FREQUENT_SCORINGS if len(found.wrong) > 1 or not found.columns else ():
        other = check_under(scoring)
        if other.columns and not (other.wrong or other.warnings):
            details = {"option": option, "scoring": scoring_text(scoring)}
            hint = problem("totals-in-other-scoring", other.columns[0].cell(0), **details)
            return (
                found._replace(wrong=[hint, *found.wrong]) if found.wrong else found._replace(warnings=[hint])
            )
    return found


def _is_headed(column: Column) -> bool:
    return role(column.heading) == "points" or column.code == POINTS


def candidates(columns: Sequence[Column]) -> list[Column]:
    """The columns headed as points, or else the first two unknown ones after the results."""
    unknown = (c for c in columns if c.after_results and not role(c.heading) and not code_of(c))
    return list(filter(_is_headed, columns)) or list(unknown)[:2]


def check(columns: Sequence[Column], names: Sequence[str], *scales: Sequence[int]) -> Totals:
    """Compare each way of adding up, such as 3-1-0 and 1-½-0, with the column that fits it best.

    A column that is not headed as the points is taken for them only if nearly all of it agrees, and then
    a difference is a warning.
    """
    found = candidates(columns)
    headed = any(map(_is_headed, found))
    best, fitting, sums = None, frozenset[int](), scales[0]
    for column in found:
        written = list(map(total, column.values))
        for scale in scales:
            agreed = frozenset([i for i, points in enumerate(written) if points == scale[i]])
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
        elif (printed := total(value)) is not None:
            details = {"name": names[index], "found": halves(printed), "total": halves(sums[index])}
            wrong.append(problem("wrong-total", cell, **details))
        elif text(value).strip("-"):
            wrong.append(unreadable(value, cell, "total-token"))
    return (
        Totals([best], wrong, warnings, fitting) if headed else Totals([best], [], warnings + wrong, fitting)
    )
