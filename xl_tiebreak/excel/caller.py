"""The cell from which a function is called."""

from __future__ import annotations

import sys
from contextlib import suppress
from typing import Any

from ..functions import Caller
from .ranges import grid

_NOT_A_CELL = (AttributeError, IndexError, TypeError, ValueError)
"""What xlwings raises for the error value, the shape's name or the array that VBA gives in place of a cell."""


def caller_of(cells: Any) -> Caller | None:
    """Where a formula stands, unless our function is only a part of it, as in INDEX(TB_RANK(…), 3)."""
    try:
        formula = grid(cells.formula)[0][0]
        place = Caller(cells.sheet.name, cells.row - 1, cells.column - 1)
    except _NOT_A_CELL:
        return None
    is_nested = isinstance(formula, str) and formula and "TB_" not in formula.upper().partition("(")[0]
    return None if is_nested else place


def accept_any_caller() -> None:
    """Let xlwings pass on a caller that it cannot prepare for other threads, which we do not use.

    The preparation reads the range's CLSID. Only a cell has one, and only where pywin32 has generated its
    cache of Excel's classes (xlwings issues 1404 and 1902).
    """
    udfs: Any = sys.modules.get("xlwings.udfs")  # It is loaded on Windows only.
    if udfs is None:
        return
    for_other_threads = udfs.ComRange

    def prepared_if_possible(cells: Any) -> Any:
        with suppress(*_NOT_A_CELL):
            if hasattr(cells.api, "CLSID"):
                return for_other_threads(cells)
        return cells

    udfs.ComRange = prepared_if_possible
