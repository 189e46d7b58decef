"""The ways to write a round's game in one cell. A new notation is one entry in `NOTATIONS`."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from ..text import Value, figure
from ..tournament import ALLOCATED_BYE, BYE, FORFEIT, PENDING
from .marks import (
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

    def read(self, written: str) -> Entry | None:
        if self.pattern not in _COMPILED:
            pattern = self.pattern.replace(" ", " ?").replace("_", " ")
            _COMPILED[self.pattern] = re.compile(re.sub("[A-Z]{5,}", lambda word: _PARTS[word[0]], pattern))
        match = _COMPILED[self.pattern].fullmatch(written)
        mark = match and mark_of(match["result"] or "", self.signs)
        if not match or not mark:
            return None
        opponent = int(match["opponent"] or 0)
        if not opponent:
            return 0, ABSENT if mark.kind is PENDING else mark._replace(kind=BYE)
        return opponent, mark._replace(colour=match.groupdict().get("colour") or "")


_COMPILED: dict[str, re.Pattern[str]] = {}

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

BYE_WORDS = "bye|bay|exe|exempt|spielfrei|freilos|frei|vrij|descansa|libre|free"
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


def likely(values: Iterable[Value]) -> list[Notation]:
    """The notations that fit most of these cells, the best first."""
    written = Counter(map(token, values))
    if all(COMMONEST.read(cell) or unplayed(cell) for cell in written):
        return [COMMONEST]
    fits = [
        sum(count for cell, count in written.items() if (entry := notation.read(cell)) and entry[0])
        for notation in NOTATIONS
    ]
    order = sorted(range(len(fits)), key=fits.__getitem__, reverse=True)
    return [NOTATIONS[index] for index in order if fits[index] * 2 > max(fits)] or [COMMONEST]


class Reader(dict[Value, Entry | None]):
    """The entry for each cell value, worked out when it is first asked for."""

    def __init__(self, notation: Notation) -> None:
        self.notation = notation
        self._endings: dict[str, Mark] = {}

    def __missing__(self, value: Value) -> Entry | None:
        # Thousands of cells differ only in the opponent's number, so each ending is read once.
        if self.notation is COMMONEST and type(value) is str:
            ending = value.lstrip(" ").lstrip("0123456789")
            number = value[: -len(ending)].lstrip(" 0")
            if ending in self._endings and 0 < len(number) < 7:
                return int(number), self._endings[ending]
            entry = self[value] = read_cell(value)
            if entry and number and entry[0] and (entry[1].colour or entry[1].kind is FORFEIT):
                self._endings[ending] = entry[1]
            return entry
        entry = self[value] = read_cell(value, self.notation)
        return entry
