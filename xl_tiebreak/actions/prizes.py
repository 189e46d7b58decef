"""Finding the prize table that the option `prizes` names. Nothing here opens a file."""

from __future__ import annotations

from difflib import get_close_matches

from ..cells.book import Book
from ..cells.sheet import Area, Sheet, area_of
from ..cells.text import key
from ..model.problems import InputError, Problem, listed, refusal
from ..options.parsing import column_of_names, is_table_heading
from ..prizes.layout import find
from ..prizes.table import with_prizes
from ..standings.ranked import Ranked
from .request import Request, settings_sheet, split_reference


def awarded(book: Book, request: Request, ranked: Ranked) -> Ranked:
    """The event with its prizes, from the request's own table or else from the place that its options name."""
    if request.prize_table:
        without_place = ranked._replace(settings=ranked.settings._replace(prizes=None))
        return with_prizes(without_place, request.prize_table)
    named = ranked.settings.prizes or ""
    place = place_named(book, named, own_sheet=ranked.crosstable.sheet)
    if place is None and request.settings.prizes:
        raise refusal("no-prize-sheet", name=named, names=listed(filter(None, book.names)) or "-")
    table = _cells(book, *place) if place else None
    if table and (request.settings.prizes or find(table) or _settings_are_ours(book)):
        return with_prizes(ranked, table)
    return ranked._replace(warnings=[*ranked.warnings, *_doubts_about_note(book, named)])


def place_named(book: Book, named: str, own_sheet: str = "") -> tuple[str, Area | None] | None:
    """The sheet and the range in `Prizes`, `Prizes!A1:E4`, or `K1:O4` on the crosstable's own sheet."""
    if name := book.find(named) or book.find(named.strip("'")):
        return name, None
    sheet, reference = split_reference(named)
    area = area_of(reference) if ":" in reference and any(map(str.isalpha, reference)) else None
    found = book.find(own_sheet if sheet is None else sheet)
    return (found, area) if found is not None and area else None


def _cells(book: Book, name: str, area: Area | None) -> Sheet:
    """The cells as the user typed them. A TB_PRIZES formula may stand below its table."""
    if book.signature(name) is not None:
        raise InputError(Problem("no-prize-table", "A1", {}, name))
    return book.sheet(name, area).without(
        formula.area for formula in book.formulas(name) if formula.calls_ours
    )


def _settings_are_ours(book: Book) -> bool:
    """Whether the Settings sheet has the heading of a table of options."""
    name = settings_sheet(book)
    rows = book.sheet(name).rows if name else ()
    column = column_of_names(rows)
    return any(is_table_heading(row[column]) for row in rows if row)


def _doubts_about_note(book: Book, named: str) -> list[Problem]:
    """A line of the Settings sheet that names no prize table may be a note, such as "Prizes: £100".

    So it is no error, and earns a warning only where it looks meant for us.
    """
    sheet, _ = split_reference(named)
    is_near_a_sheet = get_close_matches(key(sheet or named), list(map(key, book.names)), cutoff=0.75)
    if not (is_near_a_sheet or _settings_are_ours(book)):
        return []
    details: dict[str, object] = {"name": named, "names": listed(book.names)}
    return [Problem("no-prize-sheet", "", details, settings_sheet(book) or "")]
