"""The Tie-breaks menu and toolbar. What they decide is in `actions.buttons`; only what is Calc's own is here."""

from __future__ import annotations

from typing import Any

from ..actions import buttons
from ..actions.open_book import Message
from ..wording.languages import Language
from .live_book import LiveBook
from .office import Office

ENTRIES = ("write", "check", "explain", "outlook", "new", "rank", "help")
_LONGEST_REASON = 600


def choose(context: Any, frame: Any, entry: str) -> None:
    """Do what an entry of the menu asks. LibreOffice would drop an exception without a word, so it is shown."""
    office = Office(context, frame)
    try:
        if entry == "new":
            from .new_event import new_event  # It loads the templates, which the other entries do without.

            new_event(office)
        else:
            office.run("AcceptFormula")  # A result that is still being typed counts too.
            buttons.press(LiveBook(office), entry)
    except Exception as error:
        say = Language(office.lang)
        text = say("calc-unforeseen", reason=f"{type(error).__name__}: {error}"[:_LONGEST_REASON])
        office.alert(Message(text, is_refusal=True, title=say("box-title")))
