"""Standings as a table for the terminal, as CSV and as JSON."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from itertools import chain

from ..cells.text import decimal, halves
from ..model.tournament import POINT
from ..standings.ranked import Ranked
from ..standings.rows import as_numbers, rows_of


def as_json(events: Sequence[Ranked]) -> str:
    """One line for each event."""
    return "".join(json.dumps(_record(ranked), ensure_ascii=False) + "\n" for ranked in events)


def _record(ranked: Ranked) -> dict[str, object]:
    settings = ranked.settings.as_text()
    rows = [row._asdict() for row in rows_of(ranked)]
    for row, member in zip(rows, chain(*ranked.ranking.groups), strict=True) if ranked.shown else ():
        row["show"] = dict(zip(ranked.settings.show or (), ranked.copied(member), strict=True))
    if teams := ranked.tournament.teams:
        secondary = as_numbers(ranked.event.swapped.points, POINT)
        for row, member in zip(rows, chain(*ranked.ranking.groups), strict=True):
            row |= {teams.primary: row["points"], teams.secondary: secondary[member]}
    return {
        "sheet": ranked.crosstable.sheet,
        "range": ranked.crosstable.range,
        "title": ranked.crosstable.title,
        "settings": settings,
        "tiebreaks": [tiebreak.code for tiebreak in ranked.tiebreaks],
        "provisional": ranked.provisional,
        "warnings": [
            {"code": w.code, "cell": w.cell, "message": w.text(ranked.lang)} for w in ranked.warnings
        ],
        "standings": rows,
    }


def as_csv(events: Sequence[Ranked]) -> str:
    """With several events, a first column names each row's."""
    import csv
    import io

    from . import sheets, standings_table
    from .view import View

    buffer = io.StringIO()
    writer = csv.writer(buffer, lineterminator="\n")
    previous = None
    for view, title in zip(map(View, events), sheets.titles(events), strict=True):
        header = [view.words("table")] * (len(events) > 1) + standings_table.header(view)
        if header != previous:
            writer.writerow(map(_as_text, header))
        previous = header
        writer.writerows(
            map(_as_text, [title] * (len(events) > 1) + row) for row in standings_table.body(view)
        )
    return buffer.getvalue()


def _as_text(value: object) -> object:
    """An apostrophe keeps a spreadsheet from taking a name for a formula."""
    if isinstance(value, str):
        return "'" * value.lstrip().startswith(("=", "+", "-", "@")) + printable(value)
    return value


def printable(line: str) -> str:
    """Text without the control characters that could steer a terminal."""
    return re.sub("[\0-\x1f\x7f-\x9f]", " ", line)


def as_table(events: Sequence[Ranked]) -> str:
    from . import sheets, standings_table
    from .view import View

    blocks = []
    for view, title in zip(map(View, events), sheets.titles(events), strict=True):
        rows, figures = [standings_table.header(view)], standings_table.figures(view)
        for member, row in zip(view.order, standings_table.body(view), strict=True):
            rows.append([decimal(value) if isinstance(value, float) else str(value) for value in row])
            for column, points in zip(figures, view.scores, strict=False):
                rows[-1][column] = halves(points[member])
        lines = [
            *filter(None, (title, standings_table.state(view))),
            *aligned(rows, right=[0, *figures]),
        ]
        blocks.append("".join(printable(line) + "\n" for line in [*lines, "", *standings_table.used(view)]))
    return "\n".join(blocks)


def aligned(rows: Sequence[Sequence[str]], right: Sequence[int] = ()) -> list[str]:
    widths = [min(max(map(len, column)), 60) for column in zip(*rows, strict=True)]
    padded = ([(t.rjust if c in right else t.ljust)(widths[c]) for c, t in enumerate(row)] for row in rows)
    return ["  ".join(cells).rstrip() for cells in padded]
