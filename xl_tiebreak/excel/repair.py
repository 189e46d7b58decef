"""Mending TB_ formulas that came from another computer. This is the only action that edits a user's cells."""

from __future__ import annotations

from typing import Any

from ..book import plain_names
from ..crosstable.sheet import Area
from .live_book import LiveBook, area_of_range
from .native import platform


def repair(live: LiveBook) -> tuple[list[str], list[str]]:
    """The cells that were mended, and those that Excel did not let us change."""
    mended: list[str] = []
    refused: list[str] = []
    for name in live.names:
        texts = {
            formula.area[:2]: formula.text
            for formula in live.formulas(name)
            if plain_names(formula.text) != formula.text
        }
        while texts:
            top, left = min(texts)
            area = Area(top, left, top, left)
            cell = live.book.sheets[name].range(str(area))
            try:
                if cell.has_array and (whole := platform().array_around(cell)):
                    area = area_of_range(whole)
                    whole.formula_array = plain_names(texts[top, left])
                else:
                    _set_formula(cell, texts[top, left])
                mended.append(f"{name}!{area}")
            except Exception:  # The sheet is protected, for one. The error's class depends on the platform.
                refused.append(f"{name}!{area}")
            for at in area.cells():
                texts.pop(at, None)
    return mended, refused


def _set_formula(cell: Any, old: str) -> None:
    """Where Excel spills, only Formula2 keeps a formula spilling. Older versions do not have it."""
    try:
        current = cell.formula2
    except Exception:
        cell.formula = plain_names(old)
    else:
        cell.formula2 = plain_names(current)
