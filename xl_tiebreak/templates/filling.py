"""Where a program enters things in a ready workbook, as the examples do."""

from __future__ import annotations

from ..cells.sheet import letters
from . import pairings_sheet
from .plan import FIRST_ROW, Plan


def result_cells(plan: Plan) -> list[tuple[str, int, int]]:
    """Each result's cell on the pairings, in order, with White's and Black's number."""
    column = letters(pairings_sheet.sides(plan)[0].entry)
    rows = enumerate(pairings_sheet.games(plan), FIRST_ROW)
    return [(f"{column}{row}", white, black) for row, (_, _, white, black) in rows]
