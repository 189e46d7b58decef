"""Grid cells that hold two figures around a dash or a colon: `1-0`, `2½:1½`, or `1-½` for two games."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import lru_cache
from itertools import combinations

from ...cells.text import Value, figure, halves, text
from ...model.problems import Problem, problem
from ...model.tournament import POINT
from .autoconverted import as_clock, as_day
from .results import token

Scores = tuple[int, int]
_FIGURE = r"([0-9]{1,3}(?:[.,][0-9]{1,2}| ?½)?|½|1/2)"


@lru_cache(maxsize=1024)
def scores_in(value: Value) -> Scores | None:
    match = re.fullmatch(rf"{_FIGURE} ?[-:] ?{_FIGURE}", as_clock(value) or token(value))
    first, second = map(figure, match.groups()) if match else (None, None)
    return None if first is None or second is None else (first, second)


def from_date(value: Value, facing: int | None) -> Scores | None:
    """The `3-1` that became a date, given what the other side scored. Day and month alone could be swapped."""
    day = as_day(value)
    if day is None:
        return None
    a, b = day.month * POINT, 0 if (day.year, day.day) == (2000, 1) else day.day * POINT
    return (a, b) if facing == b or (facing is None and b in (0, a)) else (b, a) if facing == a else None


def separate(
    cells: list[list[tuple[Value, ...]]], address: Callable[[int, int], str]
) -> tuple[list[Problem], list[Problem]]:
    """Leave each such cell with its own side's figures only. Returns the problems and the warnings."""
    pairs = list(combinations(range(len(cells)), 2))
    if not any(map(scores_in, {value for line in cells for cell in line for value in cell})):
        return [], []
    facing = [
        (scores_in(x), scores_in(y)) for a, b in pairs for x, y in zip(cells[a][b], cells[b][a], strict=False)
    ]
    written = [(ours, theirs) for ours, theirs in facing if ours or theirs]
    mirrored = all(not (ours and theirs) or ours == theirs[::-1] for ours, theirs in written)
    if (
        not mirrored
        and all(max(ours or theirs or ()) <= POINT for ours, theirs in written)
        and _are_two_games(written)
    ):
        for line in cells:
            line[:] = [
                tuple(" ".join(map(halves, s)) if (s := scores_in(v)) else v for v in cell) for cell in line
            ]
        return [], []
    problems: list[Problem] = []
    warnings: list[Problem] = []
    for a, b in (pair for pair in pairs if len(cells[pair[0]][pair[1]]) == len(cells[pair[1]][pair[0]])):
        sides = [list(cells[a][b]), list(cells[b][a])]
        for game, values in enumerate(zip(*sides, strict=True)):
            stated = list(map(scores_in, values))
            for side, (row, column) in enumerate(((a, b), (b, a))):
                other = stated[1 - side]
                if as_day(values[side]):
                    stated[side] = from_date(values[side], other[0] if other else figure(values[1 - side]))
                    code = "date-as-score" if stated[side] else "result-is-date"
                    (warnings if stated[side] else problems).append(
                        problem(code, address(row, column), found=text(values[side]))
                    )
            ours, theirs = stated
            if ours and theirs and ours != theirs[::-1]:
                details = {"found": text(values[0]), "mirror": text(values[1]), "other": address(b, a)}
                problems.append(problem("scores-differ", address(a, b), **details))
            for side, scores in enumerate(
                (ours or (theirs and theirs[::-1]), theirs or (ours and ours[::-1]))
            ):
                if scores and (stated[side] or not text(values[side])):
                    sides[side][game] = scores[0] / POINT
        cells[a][b], cells[b][a] = map(tuple, sides)
    return problems, warnings


def _are_two_games(written: list[tuple[Scores | None, Scores | None]]) -> bool:
    both = [(ours, theirs) for ours, theirs in written if ours and theirs]
    fitting = [ours for ours, theirs in both if sum(ours) + sum(theirs) == 2 * POINT]
    return len(fitting) == len(both) and any(sum(ours) != POINT for ours in fitting)
