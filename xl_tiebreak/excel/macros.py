"""What the buttons do. Each action takes an xlwings book, and returns what to tell the user."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import xlwings as xw

from ..crosstable.finder import find_tables
from ..events import Request, rank_book, settings_of, warning_lines
from ..problems import InputError
from ..report import sheets
from ..report.words import Words
from .live_book import LiveBook, area_of_range
from .writer import write_page

TITLE = "Tie-breaks"
_MOST_LINES = 20


def _request(live: LiveBook) -> Request:
    """The tables that a selection of several cells touches, or that selection alone, or else everything."""
    selection = live.book.selection
    if selection is None or selection.shape == (1, 1) or live.signature(selection.sheet.name) is not None:
        return Request()
    name, area = selection.sheet.name, area_of_range(selection)
    if any(table.area.meets(area) for table in find_tables(live.sheet(name))):
        return Request(sheet=name, selection=area)
    return Request(sheet=name, area=area) if find_tables(live.sheet(name, area)) else Request()


def write_sheets(book: Any) -> list[str]:
    """Write tie-break sheets. Ours are cleared and refilled, never deleted, so that references to them hold."""
    live = LiveBook(book)
    request = _request(live)
    events = rank_book(live, request)
    pages, names = sheets.place(sheets.pages(events), {name: live.signature(name) for name in live.names})
    complete = True
    with book.app.properties(screen_updating=False):
        for page in pages:
            name = names[page.kind]
            sheet = book.sheets[name] if name in live.names else book.sheets.add(name, after=book.sheets[-1])
            complete &= write_page(sheet, page, sheets.signature(page.kind, request.as_flags()), names)
    if names[pages[0].kind] not in live.hidden:
        book.sheets[names[pages[0].kind]].activate()
    return warning_lines(events) + [Words(events[0].lang)("not-formatted")] * (not complete)


def run(action: Callable[[Any], list[str]], book: Any = None) -> None:
    """Do an action for the calling workbook, and show its answer or its refusal in a box."""
    book = xw.Book.caller() if book is None else book
    try:
        lines, mode = action(book), "info"
    except InputError as error:
        lang = None
        with suppress(InputError):
            lang = settings_of(LiveBook(book), Request()).lang
        lines, mode = error.lines(lang or "en"), "critical"
    if lines:
        book.app.alert("\n".join(lines[:_MOST_LINES] + ["…"] * (len(lines) > _MOST_LINES)), TITLE, mode=mode)


def write_tie_break_sheets() -> None:
    """The macro "Write tie-break sheets"."""
    run(write_sheets)
