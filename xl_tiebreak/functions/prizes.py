"""TB_PRIZES: the prize list."""

from __future__ import annotations

from functools import partial

from ..cells.sheet import sheet_of
from ..options.settings import Settings
from ..report.titles import titles
from ..report.view import View
from ..standings.ranked import Ranked
from .answers import MARK, answer, continued, marked, one_below_another
from .caches import Range, ranked_views
from .declaration import Rows, cell_function


@cell_function(ranges=("crosstable", "prizes"))
def tb_prizes(crosstable: object, prizes: object, tiebreaks: object = None, options: object = None) -> Rows:
    """The prize list, and below it the warnings about the prizes. Each event of the range gets the same table."""
    return answer(crosstable, tiebreaks, options, partial(_prizes, prizes))


def _prizes(table: object, cells: Range, settings: Settings) -> Rows:
    events = [view.ranked for view in ranked_views(cells, settings)]
    return one_below_another([_prize_list(ranked, table) for ranked in events], titles(events))


def _prize_list(ranked: Ranked, table: object) -> Rows:
    from ..prizes.table import with_prizes
    from ..report import prize_list

    view = View(with_prizes(ranked, sheet_of(table)))
    header, *awards = prize_list.rows(view)
    rows: Rows = [[marked(str(header[0]), view), *header[1:]]]
    last = len(header) - 1
    for row in awards:
        rows += continued(row, last) if row[last] else [row]
    for warning in view.ranked.warnings[len(ranked.warnings) :]:
        rows += continued([MARK, *[""] * (last - 1), warning.message(ranked.lang)], last)
    return rows
