"""What the buttons do. Each action takes an xlwings book, and returns what to tell the user."""

from __future__ import annotations

import sys
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

import xlwings as xw

from ..actions.check import check_book
from ..actions.rank import Request, rank_book, settings_of, warning_lines
from ..cells.sheet import Area
from ..cells.text import text
from ..crosstable.find.headed import find_tables
from ..crosstable.table import GAMES
from ..files import disk
from ..functions import find_player
from ..model.problems import InputError, listed
from ..options.settings import Settings
from ..report import sheets
from ..report.sentences import explain
from ..report.view import View
from ..report.words import Words
from ..rules.catalogue import RULES
from ..wording.help import FUNCTION_HELP
from . import mac_process
from .live_book import LiveBook, area_of_range
from .repair import repair
from .writer import write_pages

TITLE = "Tie-breaks"
_MOST_LINES = 30

# The script of an add-in from an earlier release imports this module while Excel waits.
mac_process.skip_xlwings_farewell()


def _selection(book: Any) -> Any:
    """The selected cells, or None. xlwings counts them, which overflows when the whole sheet is selected."""
    with suppress(Exception):
        return book.selection
    return None


def _request(live: LiveBook) -> Request:
    """The tables that a selection of several cells touches, or that selection alone, or else everything."""
    selection = _selection(live.book)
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
    signatures = {page.kind: sheets.signature(page.kind, request.as_flags()) for page in pages}
    complete = write_pages(book, pages, names, signatures)
    return warning_lines(events) + [Words(events[0].lang)("not-formatted")] * (not complete)


def check_table(book: Any) -> list[str]:
    live = LiveBook(book)
    rows, _, problems = check_book(live, _request(live))
    if problems:
        raise InputError(*problems)
    return [f"{' '.join(filter(None, row[:2]))}: {row[2]}" for row in rows if any(row)]


def explain_selected(book: Any) -> list[str]:
    """Explain the player whose row in a crosstable is selected, or whose name stands in the selected row."""
    live, selection = LiveBook(book), _selection(book)
    views = [View(ranked) for ranked in rank_book(live, Request())]
    if selection is None:
        return [views[0].words("select-player")]
    name, (row, column) = selection.sheet.name, area_of_range(selection)[:2]
    for view in views:
        table = view.ranked.crosstable.table
        if (
            table
            and table.layout != GAMES
            and table.sheet.name == name
            and table.area.top <= row <= table.area.bottom
        ):
            rows = [table.sheet.top + table.rows[index] for index in view.ranked.kept]
            beside = len(views) == 1 or table.area.left <= column <= table.area.right + 1
            if row in rows and beside:
                return explain(view, rows.index(row)) + warning_lines([view.ranked])
    line = live.sheet(name, Area(row, 0, row, column + 30)).rows[0]
    known = {player.name for view in views for player in view.players}
    for value in (line[column], *line):
        if text(value) in known:
            view, member = find_player(views, value)
            return explain(view, member) + warning_lines([view.ranked])
    return [views[0].words("select-player")]


def new_crosstable(book: Any, players: int, rounds: int, double: int, turkish: int) -> list[str]:
    """Make a workbook in the Documents folder, and open it."""
    from ..templates.workbook import Plan, draw, finish

    settings = Settings(lang="tr" if turkish else "en")
    data = finish(draw(Plan(players, bool(double) and not rounds, rounds, settings)))
    folder = Path.home() / "Documents" if (Path.home() / "Documents").is_dir() else Path.home()
    names = (folder / f"{Words(settings.lang or 'en')('crosstable')} {number}.xlsx" for number in count(1))
    path = next(name for name in names if not name.exists())
    disk.write(str(path), data)
    repair(LiveBook(book.app.books.open(str(path))), just_made=True)
    return []


def repair_formulas(book: Any) -> list[str]:
    outcome = repair(LiveBook(book))
    say = Words(_language(book))
    cells_by_code = {
        "repaired": outcome.mended,
        "not-repaired": outcome.refused,
        "still-unknown": outcome.still_unknown,
    }
    lines = [say(code, cells=listed(cells)) for code, cells in cells_by_code.items() if cells]
    return lines or [say("nothing-to-repair")]


def show_help(_: Any) -> list[str]:
    lines = [f"{name}: {words}" for name, words in FUNCTION_HELP.items()]
    return [*lines, "", 'For example: =TB_RANK(A3:H9, "DE, BH/C1, SB")', f"Tie-breaks: {', '.join(RULES)}."]


ACTIONS: dict[str, Callable[..., list[str]]] = {
    "write": write_sheets,
    "check": check_table,
    "explain": explain_selected,
    "new": new_crosstable,
    "repair": repair_formulas,
    "help": show_help,
}


def _language(book: Any) -> str:
    with suppress(InputError):
        return settings_of(LiveBook(book), Request()).lang or "en"
    return "en"


class Message(NamedTuple):
    """What a button has to tell the user."""

    text: str
    mode: str
    """Either "info" or "critical"."""


def _unforeseen(error: Exception) -> str:
    words = f"Excel refused, or something unforeseen happened: {error!r}"
    return mac_process.permission_advice(error) or words[:600]


def answer(button: str, book: Any) -> Message | None:
    """Do what a button asks, such as "write" or "new 8 0 0 0", and return the answer or the refusal."""
    action, *numbers = button.split()
    try:
        lines, mode = ACTIONS[action](book, *map(int, numbers)), "info"
    except InputError as error:
        lines, mode = error.lines(_language(book)), "critical"
    except Exception as error:  # On a Mac, nobody else would show it.
        lines, mode = [_unforeseen(error)], "critical"
    if not lines:
        return None
    shown = lines if len(lines) <= _MOST_LINES else [*lines[: _MOST_LINES - 2], "…", lines[-1]]
    return Message("\n".join(shown), mode)


def press(button: str, book: Any = None) -> None:
    """Do what a button asks, and show the answer in a box. This is for callers that cannot show it."""
    message = None
    try:
        if book is None:
            book = xw.books.active if sys.platform == "darwin" else xw.Book.caller()
        if message := answer(button, book):
            book.app.alert(message.text, TITLE, mode=message.mode)
    except Exception as error:
        if sys.platform == "darwin":
            mac_process.alert_without_excel(message.text if message else _unforeseen(error))
        else:
            raise


def write_tie_break_sheets() -> None:
    """The macro "Write tie-break sheets", for the stock xlwings add-in."""
    press("write")
