"""Finding the user's formulas whose stored values no longer follow from the cells that they read."""

from __future__ import annotations

import re
from bisect import bisect_left, insort
from collections.abc import Iterable

from ..cells.book import Book, Formula
from ..cells.calls import OUR_CALL
from ..cells.sheet import LAST_COLUMN, LAST_ROW, Area
from ..formulas.references import Place, locate
from ..formulas.syntax import Unsupported, tokens

WHOLE_SHEET = Area(0, 0, LAST_ROW, LAST_COLUMN)
_UNTRACEABLE = re.compile(r"(?:INDIRECT|OFFSET)\(|:[\w.]+\(|\):", re.IGNORECASE)
_MOST_PASSES = 40


class Cells:
    """A set of cells that can be asked quickly whether a range touches it."""

    def __init__(self, places: Iterable[Place] = ()) -> None:
        self._rows: dict[str, dict[int, list[int]]] = {}
        self._large: list[Place] = []
        for place in places:
            self.add(place)

    def __bool__(self) -> bool:
        return bool(self._rows or self._large)

    def add(self, place: Place) -> None:
        if place.area[:2] == place.area[2:]:
            insort(self._rows.setdefault(place.sheet, {}).setdefault(place.area.left, []), place.area.top)
        else:
            self._large.append(place)

    def touch(self, place: Place) -> bool:
        sheet, area = place
        for column, rows in self._rows.get(sheet, {}).items():
            if area.left <= column <= area.right and bisect_left(rows, area.top) < bisect_left(
                rows, area.bottom + 1
            ):
                return True
        return any(other.sheet == sheet and other.area.meets(area) for other in self._large)


def reads(book: Book, formula: Formula) -> list[Place]:
    """The cells that a formula reads. Where that cannot be traced, it may be any."""
    anywhere = [Place(name, WHOLE_SHEET) for name in book.names]
    found: list[Place] = []
    waiting, seen = [(formula.text, formula.shift)], set()
    while waiting:
        text, shift = waiting.pop()
        try:
            operands = [token.value for token in tokens(text) if token.subtype == "RANGE"]
        except Unsupported:
            return anywhere
        if _UNTRACEABLE.search(text):
            return anywhere
        for operand in operands:
            try:
                place = locate(book, operand, formula, shift)
            except Unsupported:
                if ":" in operand and not operand.lstrip("'").startswith("["):
                    return anywhere  # It runs across sheets, or between two names.
                continue
            if isinstance(place, Place):
                found.append(place)
            elif place not in seen:
                seen.add(place)
                waiting.append((place, formula.area[:2]))
    return found


def through_a_name(book: Book, formulas: Iterable[Formula]) -> list[Formula]:
    """The formulas that use a defined name which calls one of our functions."""
    names = [re.escape(name) for (_, name), text in book.defined.items() if OUR_CALL.search(text)]
    pattern = re.compile(rf"(?<![\w.])(?:{'|'.join(names)})(?![\w.])", re.IGNORECASE)
    return [formula for formula in formulas if names and pattern.search(formula.text)]


def stale(
    book: Book, theirs: list[Formula], ours: list[Formula], changed: Cells, doubtful: Cells
) -> list[Formula]:
    """The user's formulas that read changed or doubtful cells, and ours that read doubtful ones, at any remove."""
    if not changed and not doubtful:
        return []
    waiting = [
        (formula, reads(book, formula), is_ours)
        for is_ours, own in enumerate((theirs, ours))
        for formula in own
    ]
    found: list[Formula] = []
    for _ in range(_MOST_PASSES):
        before, rest = len(found), []
        for formula, places, is_ours in waiting:
            if any(doubtful.touch(place) or (not is_ours and changed.touch(place)) for place in places):
                found.append(formula)
                doubtful.add(Place(formula.sheet, formula.area))
            else:
                rest.append((formula, places, is_ours))
        if len(found) == before:
            return found
        waiting = rest[::-1]  # Chains of formulas run up a sheet as well as down.
    return found + [formula for formula, _, _ in waiting]
