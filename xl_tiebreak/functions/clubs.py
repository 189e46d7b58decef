"""TB_CLUBS: the club or school standings."""

from __future__ import annotations

from ..cells.text import text
from ..model.problems import InputError, refusal
from ..options.settings import Settings
from ..report import standings_table
from ..report.titles import titles
from ..report.view import View
from .answers import MARK, answer, one_below_another
from .arguments import filled_values
from .caches import Range, ranked_views
from .declaration import Rows, cell_function


@cell_function()
def tb_clubs(crosstable: object, column: object, tiebreaks: object = None, options: object = None) -> Rows:
    """The clubs named in the column with this heading. Several events also get a table across them."""

    def work(cells: Range, settings: Settings) -> Rows:
        from ..report.clubs import sections
        from ..standings.clubs import with_clubs

        headings = filled_values(column)
        if len(headings) != 1:
            raise refusal("clubs-one-heading")
        events = [view.ranked for view in ranked_views(cells, settings)]
        heading = text(headings[0])
        events, problems = with_clubs(
            [one._replace(settings=one.settings._replace(clubs=heading)) for one in events]
        )
        if problems:
            raise InputError(*problems)
        parts = sections([View(ranked) for ranked in events], titles(events))
        tables: list[Rows] = []
        for part in parts:
            rank, *others = standings_table.header(part.columns)
            if any(view.ranked.provisional for view in part.views):
                rank += f" – {part.views[0].words('provisional')}"
            if any(view.ranked.warnings for view in part.views):
                rank += f" {MARK}"
            tables.append([[rank, *others], *standings_table.body(part.columns)])
        rows = one_below_another(tables, [part.title for part in parts])
        # TB_CHECK does not know the column, so these are spelt out here.
        for ranked in events:
            doubts = (warning for warning in ranked.warnings if warning.code == "clubs-alike")
            rows += [[f"{MARK} {doubt.message(ranked.lang)}"] for doubt in doubts]
        return rows

    return answer(crosstable, tiebreaks, options, work)
