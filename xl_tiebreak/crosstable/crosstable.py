"""What every source ends as: a tournament, together with what else its table or file says."""

from collections.abc import Sequence
from typing import NamedTuple

from ..model.problems import Problem, problem
from ..model.tournament import Tournament
from ..options.settings import Settings
from .draft import Draft
from .scoring.matches import looks_ranked_by_game_points
from .scoring.score_draft import score_draft
from .scoring.totals import Totals
from .stated.settings import Stated
from .table import Column, Table


class Crosstable(NamedTuple):
    """A tournament, with where it came from and what else stands there."""

    tournament: Tournament
    layout: str
    notation: str
    columns: Sequence[Column]
    """The columns beside the names and the results, such as points and printed tie-breaks."""
    totals: Totals
    warnings: Sequence[Problem]
    stated: Stated
    title: str = ""
    table: Table | None = None
    """Where it stands in a sheet. None for a file without cells, such as a TRF."""

    @property
    def sheet(self) -> str:
        return self.table.sheet.name if self.table else ""

    @property
    def range(self) -> str:
        return str(self.table.area) if self.table else ""


def crosstable_of(draft: Draft, columns: Sequence[Column], settings: Settings, stated: Stated) -> Crosstable:
    """Score a draft under the user's settings, and under the source's own where the user gave none."""
    tournament, totals, warnings = score_draft(
        draft, columns, settings=settings.over(stated.settings), stated=stated.settings
    )
    if totals.columns and not stated.settings.primary and looks_ranked_by_game_points(tournament, columns):
        stated = stated._replace(warnings={**stated.warnings, "primary": [problem("primary-assumed")]})
    return Crosstable(
        tournament=tournament,
        layout=draft.layout,
        notation=draft.notation,
        columns=columns,
        totals=totals,
        warnings=warnings,
        stated=stated,
    )
