"""TB_STANDINGS: the sorted table."""

from __future__ import annotations

from ..options.settings import Settings
from ..report import standings_table
from ..report.titles import titles
from .answers import answer, rank_heading
from .caches import RANGES_KEPT, Range, cached, ranked_views
from .declaration import Rows, cell_function


@cell_function()
def tb_standings(crosstable: object, tiebreaks: object = None, options: object = None) -> Rows:
    """The sorted table. Several events stand one below the other, each under its title."""
    return answer(crosstable, tiebreaks, options, _standings)


@cached(RANGES_KEPT)
def _standings(cells: Range, settings: Settings) -> Rows:
    views = ranked_views(cells, settings)
    headings = titles([view.ranked for view in views])
    rows: Rows = []
    for view, title in zip(views, headings, strict=True):
        if rows:
            rows.append([])
        if len(views) > 1:
            rows.append([title])
        columns = standings_table.columns(view)
        rows.append([rank_heading(view), *standings_table.header(columns)[1:]])
        rows += standings_table.body(columns)
    return rows
