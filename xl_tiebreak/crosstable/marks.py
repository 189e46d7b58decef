"""What a cell says about a game, before it is checked against the other side and given points."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from ..cells.sheet import broken
from ..cells.text import Value, figure, fold, text
from ..model.interned import Interned, Memo
from ..model.problems import Problem, problem
from ..model.tournament import BYE, DRAW, FORFEIT, LOSS, PENDING, PLAYED, WIN, Kind, Outcome
from .mangled import as_day


class Mark(Interned):
    """One side of a game as written: a figure, or a sign that names the outcome."""

    __slots__ = ("kind", "figure", "outcome", "colour", "note", "boards")
    kind: Kind
    figure: int | None
    outcome: Outcome | None
    colour: str
    note: str
    """The code of a warning that this reading earns."""
    boards: tuple[Outcome, ...]
    """In a match, the outcome on each board."""

    def __new__(cls, kind: Kind, figure: int | None = None, outcome: Outcome | None = None) -> Mark:
        return cls._of(kind, figure, outcome, "", "", ())


WON, DREW, LOST = (Mark(PLAYED, None, outcome) for outcome in (WIN, DRAW, LOSS))
FORFEIT_WON, FORFEIT_LOST = Mark(FORFEIT, None, WIN), Mark(FORFEIT, None, LOSS)
FULL_BYE, HALF_BYE, ABSENT = (Mark(BYE, None, outcome) for outcome in (WIN, DRAW, LOSS))
BLANK = Mark(BYE, 0, LOSS)
"""A round for which nothing is written: an absence, or a game still to be entered."""
WAITING = Mark(PENDING, None, LOSS)
UNSTATED = Mark(PLAYED)
"""The side of a game that only the other side's cell gives."""

SIGNS = {
    "+": FORFEIT_WON,
    "-": FORFEIT_LOST,
    "=": DREW,
    "": WAITING,
    "*": WAITING,
    ".": WAITING,
    "?": WAITING,
}
SIGNS |= {f"1{letter}": FORFEIT_WON for letter in "fkh"} | {f"0{letter}": FORFEIT_LOST for letter in "fkh"}
LETTERS = {"w": WON, "d": DREW, "l": LOST}

_DASHES = str.maketrans("–—−‒‑", "-----")

Game = tuple[Mark, Mark]
"""A participant's own mark, and the opponent's."""


class Games(list[Game]):
    """The few different games of a table. Thousands of cells refer to them by index, which is quick to count."""

    def __init__(self) -> None:
        self.index_of: Memo[Mark, Memo[Mark, int]] = Memo(lambda own: Memo(partial(self._added, own)))

    def _added(self, own: Mark, other: Mark) -> int:
        self.append((own, other))
        return len(self) - 1

    def indexes(self, games: Iterable[Game]) -> tuple[int, ...]:
        return tuple([self.index_of[own][other] for own, other in games])

    def of_round(self, marks: Sequence[Mark], opponents: Sequence[int]) -> list[int]:
        """The index of each participant's game, from everyone's mark and opponent in one round."""
        facing = map([*marks, ABSENT].__getitem__, opponents)
        return list(map(Memo.__getitem__, map(self.index_of.__getitem__, marks), facing))


class Draft(NamedTuple):
    """A table in any layout, with each game paired up but not yet given points."""

    layout: str
    notation: str
    numbers: Sequence[int]
    names: Sequence[str]
    ratings: Sequence[int | None]
    rows: Sequence[int]
    """Each participant's row in the sheet. Empty where participants have no row of their own."""
    opponents: Sequence[tuple[int, ...]]
    games: Games
    played: Sequence[tuple[int, ...]]
    """For each participant, the index in `games` of each of their games."""
    cells: Callable[[int, int], tuple[str, str]]
    """For a participant and the index of a game: the address of each side's cell."""
    by_round: bool
    numbered: bool
    warnings: Sequence[Problem] = ()
    problems: Sequence[Problem] = ()
    explicit: bool = False
    """Whether a result such as 0-0 can only have been meant, as where one cell holds both sides."""
    of_teams: bool = False
    """Whether the headings speak of teams."""
    boards: int = 0
    """The number of boards, where the source gives each board's result."""

    def game(self, player: int, index: int) -> Game:
        return self.games[self.played[player][index]]


def token(value: Value) -> str:
    """A result cell in lower case, with plain dashes and single spaces."""
    written = text(value)
    if written.isascii():
        return written.lower()
    return "½".join(map(fold, written.translate(_DASHES).split("½")))


def mark_of(written: str, signs: dict[str, Mark] = SIGNS) -> Mark | None:
    """The mark for one sign or figure."""
    if written in signs:
        return signs[written]
    shown = figure(written)
    return None if shown is None else Mark(PLAYED, shown)


def unreadable(value: Value, cell: str, expected: str) -> Problem:
    """Why a cell is no result. `expected` is the code of the message that says what would be one."""
    if as_day(value):
        return problem("result-is-date", cell, found=text(value))
    return broken(value, cell) or problem(expected, cell, found=text(value)[:40])
