"""Whether a workbook's formulas rank a table from the same cells and on the same settings as its result sheets."""

from __future__ import annotations

from ..cells.book import Book
from ..functions import settings_of
from ..model.problems import InputError, Problem
from ..standings.ranked import Ranked, applied
from .calls import call_of, places, value_of
from .syntax import Unsupported

_WITHOUT_EFFECT = ("lang", "details", "show")


def disagreements(book: Book, ranked: Ranked) -> list[Problem]:
    """A warning for the first formula with each set of options that differs from the standings'."""
    table = ranked.crosstable.table
    found: dict[str, Problem] = {}
    for formula in (f for name in book.names for f in book.formulas(name) if f.calls_ours):
        try:
            call = call_of(book, formula)
            read = places(call.arguments["crosstable"])
            if call.function == "TB_CHECK" or not any(
                table and p.sheet == table.sheet.name and p.area.meets(table.area) for p in read
            ):
                continue
            stated = settings_of(
                *(value_of(book, call.arguments.get(name)) for name in ("tiebreaks", "options"))
            )
        except (Unsupported, InputError):
            continue
        if table and (cell := table.left_out_by(read[0].area)):
            found.setdefault(cell, Problem("formula-cuts-table", formula.cell, {"cell": cell}, formula.sheet))
        if call.function == "TB_VALUE" and not stated.tiebreaks:
            stated = stated._replace(tiebreaks=ranked.tiebreaks)
        theirs, ours = applied(ranked.crosstable, stated).as_text(), ranked.settings.as_text()
        names = [
            name
            for name in ours | theirs
            if ours.get(name) != theirs.get(name) and name not in _WITHOUT_EFFECT
        ]
        if names:
            shown = ["; ".join(f"{name}={side.get(name, '-')}" for name in names) for side in (theirs, ours)]
            warning = Problem(
                "other-settings", formula.cell, {"theirs": shown[0], "ours": shown[1]}, formula.sheet
            )
            found.setdefault(shown[0], warning)
    return list(found.values())
