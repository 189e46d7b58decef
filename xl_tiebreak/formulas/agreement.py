"""Whether a workbook's formulas rank a table from the same cells and on the same settings as its result sheets."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ..cells.book import Book, Formula
from ..cells.sheet import Area
from ..crosstable.table import Table
from ..functions import DECLARATIONS, settings_from_arguments
from ..model.problems import InputError, Problem
from ..options.settings import OPTIONS, Settings, typed_name
from ..standings.ranked import Ranked, applied
from .calls import call_of, cells_read_by, value_of
from .syntax import Unsupported

_WITHOUT_EFFECT = {typed_name(field) for field, option in OPTIONS.items() if not option.changes_ranks}
"""The options that cannot change a rank."""


class _Use(NamedTuple):
    """A formula that ranks the table, with the cells that it reads and the settings that it states."""

    formula: Formula
    function: str
    area: Area
    settings: Settings


def disagreements(book: Book, ranked: Ranked) -> list[Problem]:
    """A warning for the first formula that leaves out a cell of the table, or has other settings, in each way."""
    table = ranked.crosstable.table
    if table is None:
        return []
    warnings: dict[str, Problem] = {}
    for use in _uses_of(book, table):
        cell, sheet = use.formula.cell, use.formula.sheet
        if left_out := table.left_out_by(use.area):
            warnings.setdefault(left_out, Problem("formula-cuts-table", cell, {"cell": left_out}, sheet))
        if differing := _differing_options(use, ranked):
            warnings.setdefault(str(differing["theirs"]), Problem("other-settings", cell, differing, sheet))
    return list(warnings.values())


def _uses_of(book: Book, table: Table) -> Iterator[_Use]:
    """The formulas that rank this table, as far as they can be followed without a spreadsheet."""
    ours = (formula for sheet in book.names for formula in book.formulas(sheet) if formula.calls_ours)
    for formula in ours:
        try:
            call = call_of(book, formula)
            read = cells_read_by(call.arguments.get("crosstable"))
            reads_table = any(p.sheet == table.sheet.name and p.area.meets(table.area) for p in read)
            if not (reads_table and DECLARATIONS[call.function].follows_standings):
                continue
            settings = settings_from_arguments(
                tiebreaks=value_of(book, call.arguments.get("tiebreaks")),
                options=value_of(book, call.arguments.get("options")),
            )
        except (Unsupported, InputError):
            continue
        yield _Use(formula=formula, function=call.function, area=read[0].area, settings=settings)


def _differing_options(use: _Use, ranked: Ranked) -> dict[str, object]:
    """The options on which a formula and the standings differ, as "theirs" and "ours", or nothing."""
    stated = use.settings
    if not stated.tiebreaks and not DECLARATIONS[use.function].needs_list:
        stated = stated._replace(tiebreaks=ranked.tiebreaks)
    theirs, ours = applied(ranked.crosstable, stated).as_text(), ranked.settings.as_text()
    names = [n for n in ours | theirs if ours.get(n) != theirs.get(n) and n not in _WITHOUT_EFFECT]
    if not names:
        return {}

    def written(options: dict[str, str]) -> str:
        return "; ".join(f"{name}={options.get(name, '-')}" for name in names)

    return {"theirs": written(theirs), "ours": written(ours)}
