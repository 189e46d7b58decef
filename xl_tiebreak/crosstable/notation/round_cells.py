"""The ways to write a round's game in one cell. A new notation is one entry in `NOTATIONS`."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache
from operator import itemgetter
from typing import Any, NamedTuple

from ...cells.text import Value, figure
from ...model.interned import Memo
from ...model.tournament import ALLOCATED_BYE, BYE, PENDING
from .results import (
    ABSENT,
    BLANK,
    DREW,
    FORFEIT_LOST,
    FORFEIT_WON,
    FULL_BYE,
    HALF_BYE,
    LETTERS,
    LOST,
    SIGNS,
    WON,
    Mark,
    mark_of,
    token,
)

Entry = tuple[int, Mark]
"""The opponent's number as written, or 0 for none, and the mark."""

_PARTS = {
    "OPPONENT": "(?P<opponent>[0-9]{1,6})",
    "COLOUR": "(?P<colour>[wbsnzбч])",
    "SCORE": "[0-9]{1,2}(?:[.,][0-9]{1,2}|½)?|½|1/2|[.,]5|[01][fkh]",
}
_PLAYED_SIGNS = {"+": WON, "=": DREW, "-": LOST, ">": FORFEIT_WON, "<": FORFEIT_LOST, "": WON}


class Notation(NamedTuple):
    example: str
    pattern: str
    """Groups `opponent`, `result` and `colour`. A space in it is optional."""
    signs: dict[str, Mark] = SIGNS
    alone: bool = False
    """Whether its cells mean something else in a table that is mostly in another notation."""

    def fits(self, written: str) -> re.Match[str] | None:
        return _compiled(self.pattern).fullmatch(written)

    def read(self, written: str) -> Entry | None:
        match = self.fits(written)
        mark = match and mark_of(match["result"] or "", self.signs)
        if not match or not mark:
            return None
        opponent = int(match["opponent"] or 0)
        if not opponent:
            return 0, ABSENT if mark.kind is PENDING else mark._replace(kind=BYE)
        return opponent, mark._replace(colour=match.groupdict().get("colour") or "")


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    spaced = pattern.replace(" ", " ?").replace("_", " ")
    return re.compile(re.sub("[A-Z]{5,}", lambda word: _PARTS[word[0]], spaced))


NOTATIONS = (
    Notation("12w1", r"OPPONENT COLOUR (?P<result>SCORE|[-+=*])?"),
    Notation("+W12", r"(?P<result>[-+=]) COLOUR OPPONENT", _PLAYED_SIGNS),
    Notation("+ 12B", r"(?P<result>[-+=<>]) OPPONENT COLOUR", _PLAYED_SIGNS),
    Notation("12:W", r"OPPONENT? : (?P<result>SCORE|[-+=wdl])?", SIGNS | LETTERS),
    Notation(
        "W 12",
        r"(?P<result>[wdlxf]) OPPONENT(?: \(?COLOUR\)?)?",
        LETTERS | {"x": FORFEIT_WON, "f": FORFEIT_LOST},
    ),
    Notation("+F12", r"(?P<result>[-+]) f OPPONENT"),
    Notation("12+", r"OPPONENT (?P<result>[-+=])"),
    Notation("12 - +", r"OPPONENT_-_(?P<result>[-+=10])"),
    Notation("1 12", r"(?P<result>SCORE|[-+=])_OPPONENT", alone=True),
    Notation("12 1", r"OPPONENT_(?P<result>SCORE|[-+=])", alone=True),
    Notation("1w12", r"(?P<result>SCORE) COLOUR OPPONENT", alone=True),
    Notation("+12", r"(?P<result>[-+=<>]?) OPPONENT", _PLAYED_SIGNS, alone=True),
)
COMMONEST = NOTATIONS[0]

BYE_WORDS = (
    "bye|bay|exe|exempt|spielfrei|freilos|frei|vrij|descansa|libre|free|folga|oneven|свободен|bay gecti"
)
_BYE = re.compile(rf"(?:{BYE_WORDS}) ?\(?(.+?)\)?|(.+?) ?\(?(?:{BYE_WORDS})\)?|- ?(.+)|(1|0|½|1/2|0[.,]5)")
_BYE_SIGNS = {"+": FULL_BYE, "=": HALF_BYE, "-": ABSENT}
_UNPLAYED = {
    **_BYE_SIGNS,
    **dict.fromkeys(BYE_WORDS.split("|"), FULL_BYE._replace(note="bye-as-win")),
    **dict.fromkeys(("b", "exe", "exempt", "pab", "fpb"), FULL_BYE),
    **dict.fromkeys(("h", "hpb"), HALF_BYE),
    **dict.fromkeys((".", "u", "z", "zpb", "not paired"), ABSENT),
    "": BLANK,
    "--": ABSENT,
    "x": FORFEIT_WON,
    "f": FORFEIT_LOST,
}


def unplayed(written: str) -> Mark | None:
    """The mark for a cell that names no opponent."""
    bare = written.rstrip("- ")
    if written in _UNPLAYED or bare in _UNPLAYED:
        return _UNPLAYED.get(written) or _UNPLAYED[bare]
    if written.startswith("pab") and figure(written[3:]) is not None:
        return Mark(ALLOCATED_BYE, figure(written[3:]))
    match = _BYE.fullmatch(written)
    worth = match[match.lastindex or 0] if match else ""
    shown = figure(worth)
    return _BYE_SIGNS.get(worth) if shown is None else Mark(BYE, shown)


def read_cell(value: Value, notation: Notation = COMMONEST) -> Entry | None:
    """A cell in the table's notation, or else in any that cannot be mistaken."""
    written = token(value)
    if entry := notation.read(written):
        return entry
    if mark := unplayed(written):
        return 0, mark
    return next(filter(None, (other.read(written) for other in NOTATIONS if not other.alone)), None)


def names_opponent(value: Value) -> bool:
    """Whether a cell can only be a game against a numbered opponent."""
    entry = read_cell(value) if isinstance(value, str) else None
    return bool(entry and entry[0] and entry[1].kind is not PENDING and (entry[1].colour or ":" not in str(value)
                or entry[1].figure is None))  # fmt: skip


def is_pairing(value: Value) -> bool:
    """Whether a cell has an opponent and a colour, with or without a result."""
    entry = read_cell(value) if isinstance(value, str) else None
    return bool(entry and entry[0] and entry[1].colour)


def likely(values: Iterable[Value]) -> list[Notation]:
    """The notations that fit most of these cells, the best first."""
    written = Counter(map(token, values))
    if all(COMMONEST.fits(cell) or unplayed(cell) for cell in written):
        return [COMMONEST]
    fits = [
        sum(times for cell, times in written.items() if (entry := notation.read(cell)) and entry[0])
        for notation in NOTATIONS
    ]
    order = sorted(range(len(fits)), key=fits.__getitem__, reverse=True)
    return [NOTATIONS[index] for index in order if fits[index] * 2 > max(fits)] or [COMMONEST]


_HEAD, _ENDING = itemgetter(slice(-2)), itemgetter(slice(-2, None))


class Reader:
    """Reads whole columns in one notation. A cell that cannot be read gets the entry `otherwise` gives it."""

    def __init__(self, notation: Notation, otherwise: Callable[[Value], Entry]) -> None:
        self._cells: Memo[Value, Entry] = Memo(lambda value: read_cell(value, notation) or otherwise(value))
        self._in_bulk = notation is COMMONEST
        self._numbers = Memo(_opponent_in)
        self._endings = Memo(_mark_in)

    def column(self, values: list[Value]) -> tuple[list[int], list[Mark]]:
        """The opponents' numbers and the marks."""
        if not self._in_bulk:
            entries = [self._cells[value] for value in values]
            return [number for number, _ in entries], [mark for _, mark in entries]
        # Thousands of cells are a number and one of a few endings, such as w1, so each half is read once.
        texts = [value if type(value) is str else "" for value in values]
        numbers = list(map(self._numbers.__getitem__, map(_HEAD, texts)))
        marks = list(map(self._endings.__getitem__, map(_ENDING, texts)))
        for index in _positions(numbers, 0) | _positions(marks, ABSENT):
            numbers[index], marks[index] = self._cells[values[index]]
        return numbers, marks


def _opponent_in(head: str) -> int:
    digits = head.strip()
    return int(digits) if digits.isascii() and digits.isdigit() and len(digits) < 7 else 0


def _mark_in(ending: str) -> Mark:
    entry = COMMONEST.read("1" + token(ending)) if ending[:1].isalpha() else None
    return entry[1] if entry else ABSENT


def _positions(items: list[Any], wanted: object) -> set[int]:
    found, at = set(), -1
    for _ in range(items.count(wanted)):
        found.add(at := items.index(wanted, at + 1))
    return found
