"""What the buttons decide, in every host. Each takes an open workbook, and returns lines to tell the user."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress

from ..cells.book import Book
from ..functions import FUNCTIONS
from ..model.problems import InputError
from ..options.presets import PRESETS
from ..report import explanation, sheets
from ..report.page import Page
from ..report.titles import titles
from ..report.view import View
from ..report.words import Words
from ..rules.catalogue import RULES
from ..standings.ranked import Ranked
from .check import check_book
from .open_book import Message, OpenBook, PlacedPage
from .rank import rank_book, warning_lines
from .rank_column import insert_rank_column
from .request import Request, in_interface_language, settings_for
from .results import add_notice, like_the_sheets, with_other_groups
from .selection import selected_player, selected_tables

_MOST_LINES = 30
"""A message box does not scroll, and must fit a small screen."""


def write_sheets(book: OpenBook) -> list[str]:
    """Write the result sheets for the selected tables, or for all."""
    request = in_interface_language(book, selected_tables(book))
    events = rank_book(book, request)
    results = with_other_groups(book, request, events)
    existing = {name: book.signature(name) for name in book.names}
    pages, names = sheets.place(results.pages(book), existing)
    remarks = _write_signed(book, pages, names=names, flags=results.flags, lang=events[0].lang)
    return warning_lines(events) + results.warning_lines() + remarks


def check_table(book: OpenBook) -> list[str]:
    """Say what was detected in the selected tables, and where their own figures differ from ours."""
    checked = check_book(book, in_interface_language(book, selected_tables(book)))
    if checked.problems:
        raise InputError(*checked.problems)
    return [f"{label} {cell}".strip() + f": {words}" for label, cell, words in checked.rows if label or words]


def explain_selected(book: OpenBook) -> list[str]:
    """Write the page that says why the player in the selected row has that place.

    It ranks as the other result sheets were ranked, so that it agrees with them.
    """
    flags = sheets.remembered_flags(sheets.ours_in(book))
    events = like_the_sheets(book, flags)
    views = [View(ranked) for ranked in events]
    found = selected_player(book, views)
    if found is None:
        return [views[0].words("select-player")]
    view, member = found
    page = explanation.build(view, titles(events)[views.index(view)], member)
    return _write_page(book, page, [view.ranked], flags)


def write_outlook(book: OpenBook) -> list[str]:
    """Write the page that says where everyone can still finish, and what the selected player needs, if any."""
    from ..report import outlook_sheet

    flags = sheets.remembered_flags(sheets.ours_in(book))
    events = like_the_sheets(book, flags)
    views = [View(ranked) for ranked in events]
    page = outlook_sheet.build(views, titles(events), chosen=selected_player(book, views))
    return _write_page(book, page, events, flags)


def _write_page(book: OpenBook, page: Page, events: Sequence[Ranked], flags: dict[str, str]) -> list[str]:
    """Write one result sheet about these events, and leave the others as they are."""
    add_notice([page], book, events)
    _, names = sheets.place([page], {name: book.signature(name) for name in book.names})
    return warning_lines(events) + _write_signed(book, [page], names=names, flags=flags, lang=events[0].lang)


def _write_signed(
    book: OpenBook, pages: Sequence[Page], *, names: dict[str, str], flags: dict[str, str], lang: str
) -> list[str]:
    """Write each page on the sheet named for its kind. Returns a line if the host refused some formatting."""
    placed = [
        PlacedPage(page, sheet=names[page.kind], signature=sheets.signature(page.kind, flags, page.subject))
        for page in pages
    ]
    is_formatted = book.write_pages(placed)
    return [] if is_formatted else [Words(lang)("not-formatted")]


def show_help(book: OpenBook) -> list[str]:
    """List the functions, the tie-breaks and the presets."""
    say = Words(language_of(book))
    lines = [f"{name}: {say(f'function:{name}')}" for name in FUNCTIONS]
    presets = say("help-presets", names=", ".join(preset.name for preset in PRESETS))
    return [*lines, "", say("help-example"), f"{say('tiebreaks')}: {', '.join(RULES)}.", presets]


BUTTONS: dict[str, Callable[[OpenBook], list[str]]] = {
    "write": write_sheets,
    "check": check_table,
    "explain": explain_selected,
    "outlook": write_outlook,
    "rank": insert_rank_column,
    "help": show_help,
}


def language_of(book: Book) -> str:
    """The language that the Settings sheet asks for. Otherwise it is that of the host's menus."""
    usual = book.interface_lang or "en"
    with suppress(InputError):
        return settings_for(book, Request()).lang or usual
    return usual


def answer(book: OpenBook, action: Callable[[], list[str]]) -> Message | None:
    """Carry out an action, and return what it has to say, or its refusal."""
    try:
        lines, is_refusal = action(), False
    except InputError as error:
        lines, is_refusal = error.lines(language_of(book)), True
    if len(lines) > _MOST_LINES:
        lines = [*lines[: _MOST_LINES - 2], "…", lines[-1]]
    if not lines:
        return None
    return Message("\n".join(lines), is_refusal=is_refusal, title=Words(language_of(book))("box-title"))


def press(book: OpenBook, button: str) -> None:
    """Do what one of `BUTTONS` asks, and show the answer."""
    if message := answer(book, lambda: BUTTONS[button](book)):
        book.alert(message)
