"""The Python interface."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import overload

from .cells.sheet import sheet_of
from .crosstable.reader import read_one
from .options import parsing
from .standings.ranked import Ranked, work_out
from .standings.rows import Standing, overall_ranks, rows_of


class Standings(Sequence[Standing]):
    """The participants, best first."""

    def __init__(self, ranked: Ranked) -> None:
        self.tiebreaks = [tiebreak.code for tiebreak in ranked.tiebreaks]
        self.provisional = ranked.provisional
        self.warnings = [warning.message(ranked.lang) for warning in ranked.warnings]
        self._rows = rows_of(ranked)
        self.overall = overall_ranks(ranked) if ranked.settings.only else None
        """Under `only`, each line's rank in the whole event."""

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


def rank(
    rows: Iterable[Iterable[object]], tiebreaks: str | Iterable[str] | None = None, **options: object
) -> Standings:
    """Rank the crosstable in these rows of cell values. Bad input raises InputError."""
    given = parsing.from_mapping({"tiebreaks": tiebreaks, **options})
    return Standings(work_out(read_one(sheet_of(rows), given), given))
