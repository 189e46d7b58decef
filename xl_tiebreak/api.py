"""The Python interface."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple, overload

from .cells.sheet import sheet_of
from .crosstable.reader import read_one
from .model.tournament import POINT
from .options import settings
from .rules.groups import places
from .rules.trace import Exact
from .standings import Ranked, work_out


class Standing(NamedTuple):
    """One participant's line. `values` follows the list of tie-breaks, with None where there is none."""

    rank: int
    number: int
    name: str
    points: float
    values: tuple[float | None, ...]


class Standings(Sequence[Standing]):
    """The participants, best first."""

    def __init__(self, ranked: Ranked) -> None:
        self.tiebreaks = [tiebreak.code for tiebreak in ranked.tiebreaks]
        self.provisional = ranked.provisional
        self.warnings = [warning.message(ranked.lang) for warning in ranked.warnings]
        self._rows = rows_of(ranked)

    @overload
    def __getitem__(self, index: int) -> Standing: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Standing]: ...
    def __getitem__(self, index: int | slice) -> Standing | Sequence[Standing]:
        return self._rows[index]

    def __len__(self) -> int:
        return len(self._rows)

    def __repr__(self) -> str:
        return f"Standings({self._rows!r})"


def rows_of(ranked: Ranked) -> list[Standing]:
    players, ranking = ranked.tournament.participants, ranked.ranking
    points = as_numbers(ranking.points, POINT)
    columns = [as_numbers(figures.values, figures.unit) for figures in ranking.figures]
    values = list(zip(*columns, strict=True))
    return [
        Standing(place, players[member].number, players[member].name, points[member] or 0, values[member])
        for member, place in places(ranking.groups).items()
    ]


def as_numbers(values: Sequence[Exact | None], unit: int) -> list[float | None]:
    """Exact values on their way out. Whole ones stay whole."""
    shown = {v: None if v is None else float(v / unit) if v % unit else v // unit for v in set(values)}
    return list(map(shown.__getitem__, values))


def rank(
    rows: Iterable[Iterable[object]], tiebreaks: str | Iterable[str] | None = None, **options: object
) -> Standings:
    """Rank the crosstable in these rows of cell values. Bad input raises InputError."""
    given = settings.from_mapping({"tiebreaks": tiebreaks, **options})
    return Standings(work_out(read_one(sheet_of(rows), given), given))
