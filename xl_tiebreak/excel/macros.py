"""The add-in's buttons. What they decide is in `actions.buttons`; only what is Excel's own is here."""

from __future__ import annotations

from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any

import xlwings as xw

from ..actions import buttons
from ..actions.open_book import Message
from ..files import disk
from ..model.problems import listed
from ..options.language import language_named
from ..options.settings import Settings
from ..report.words import Words
from ..wording.languages import ENGLISH
from . import mac_process
from .live_book import LiveBook, show
from .native import is_mac
from .repair import repair

_LONGEST_REASON = 600

# The script of an add-in from an earlier release imports this module while Excel waits.
mac_process.skip_xlwings_farewell()


def new_crosstable(
    live: LiveBook, players: str, rounds: str, double: str, in_turkey: str, addin_lang: str = ENGLISH
) -> list[str]:
    """Make a workbook in the Documents folder, and open it. The arguments are the words of "new 8 0 0 0 en".

    It is in the add-in's language. An English add-in is the default and no choice, so it goes by the country.
    """
    from ..templates.workbook import Plan, draw, finish

    lang = language_named(addin_lang) or ENGLISH
    if lang == ENGLISH and int(in_turkey):
        lang = "tr"
    swiss_rounds = int(rounds)
    is_double = bool(int(double)) and not swiss_rounds
    plan = Plan(int(players), double=is_double, swiss_rounds=swiss_rounds, settings=Settings(lang=lang))
    data = finish(draw(plan))
    documents = Path.home() / "Documents"
    folder = documents if documents.is_dir() else Path.home()
    paths = (folder / f"{Words(lang)('crosstable')} {number}.xlsx" for number in count(1))
    path = next(path for path in paths if not path.exists())
    disk.write(str(path), data)
    repair(LiveBook(live.book.app.books.open(str(path))), just_made=True)
    return []


def repair_formulas(live: LiveBook) -> list[str]:
    """Enter our broken formulas again, and say what became of them."""
    repairs = repair(live)
    say = Words(buttons.language_of(live))
    cells_by_code = {
        "repaired": repairs.mended,
        "not-repaired": repairs.refused,
        "still-unknown": repairs.still_unknown,
    }
    lines = [say(code, cells=listed(cells)) for code, cells in cells_by_code.items() if cells]
    return lines or [say("nothing-to-repair")]


ACTIONS: dict[str, Callable[..., list[str]]] = {
    **buttons.BUTTONS,
    "new": new_crosstable,
    "repair": repair_formulas,
}


def _unforeseen(error: Exception, lang: str = "en") -> Message:
    say = Words(lang)
    code = "mac-not-permitted" if mac_process.is_denied(error) else "excel-unforeseen"
    return Message(say(code, reason=repr(error)[:_LONGEST_REASON]), is_refusal=True, title=say("box-title"))


def answer(button: str, book: Any) -> Message | None:
    """Do what a button asks of an xlwings book, such as "write" or "new 8 0 0 0", and return what to show."""
    action, *answers = button.split()
    lang = "en"
    try:
        live = LiveBook(book)
        lang = buttons.language_of(live)
        return buttons.answer(live, lambda: ACTIONS[action](live, *answers))
    except Exception as error:  # On a Mac, nobody else would show it.
        return _unforeseen(error, lang)


def press(button: str, book: Any = None) -> None:
    """Do what a button asks, and show the answer in a box. This is for callers that cannot show it."""
    message = None
    try:
        if book is None:
            book = xw.books.active if is_mac() else xw.Book.caller()
        if message := answer(button, book):
            show(book, message)
    except Exception as error:
        if not is_mac():
            raise
        mac_process.alert_without_excel((message or _unforeseen(error)).text)


def write_tie_break_sheets() -> None:
    """The macro "Write tie-break sheets", for the stock xlwings add-in."""
    press("write")
