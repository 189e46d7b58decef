"""The set of result sheets for a workbook, and how they are told from the user's own."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping, Sequence
from itertools import chain, count
from typing import NamedTuple

from ..cells.book import Book
from ..cells.sheet import SIGNATURE
from ..cells.text import fold
from ..standings.ranked import Ranked
from ..wording import languages
from . import calculations, mini_tables, standings_sheet
from .page import Page
from .titles import titles
from .view import View

_RELEASED_NAMES = {
    ("standings", "Standings"): "en",
    ("mini-tables", "Mini-tables"): "en",
    ("calculations", "Calculations"): "en",
    ("standings", "Sıralama"): "tr",
    ("mini-tables", "Mini tablolar"): "tr",
    ("calculations", "Hesaplamalar"): "tr",
}
"""Saved workbooks have these sheets, whatever the catalogues may say later."""


def pages(events: Sequence[Ranked]) -> list[Page]:
    """The Standings, the Mini-tables and, if details are asked for, the Calculations."""
    views = [View(ranked) for ranked in events]
    names = titles(events)
    tables, anchors = mini_tables.build(views, names)
    details = [calculations.build(views, names)] if events[0].settings.details else []
    return [standings_sheet.build(views, names, anchors), tables, *details]


def signature(kind: str, flags: Mapping[str, str]) -> str:
    """The text of a result sheet's hidden first cell: its kind, and the flags that made it."""
    return SIGNATURE + json.dumps({"kind": kind, "flags": dict(sorted(flags.items()))})


class Signed(NamedTuple):
    """What the hidden first cell of a result sheet says."""

    kind: str
    flags: dict[str, str]


def signed(name: str, written: str | None) -> Signed | None:
    """The kind and the flags of a sheet that is ours. A copy or a renamed sheet is the user's."""
    try:
        found = json.loads(written or "")
        kind, flags = found["kind"], {str(flag): str(value) for flag, value in found["flags"].items()}
        lang = _language_of(name, kind)
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        return None
    return Signed(kind, flags) if lang else None


def _language_of(name: str, kind: str) -> str | None:
    """The language in which a result sheet of this kind gets this name, if there is one."""
    plain = re.sub(r" TB[0-9]*\Z", "", name)
    if (kind, plain) in _RELEASED_NAMES:
        return _RELEASED_NAMES[kind, plain]
    return next((lang for lang in languages.available() if languages.text(kind, lang) == plain), None)


def ours_in(book: Book) -> dict[str, dict[str, str]]:
    """The flags of each of a workbook's result sheets."""
    return {name: found.flags for name in book.names if (found := signed(name, book.signature(name)))}


def place(wanted: Sequence[Page], sheets: Mapping[str, str | None]) -> tuple[list[Page], dict[str, str]]:
    """The pages to write, and the sheet for each kind of page.

    `sheets` has each existing sheet's name and signature. One of ours keeps its name, so that references
    to it hold, and is emptied if no page needs it. A name that the user has taken is avoided.
    """
    ours: dict[str, str] = {}
    for name, written in reversed([*sheets.items()]):  # Of two sheets of one kind, the first is used.
        if found := signed(name, written):
            ours[found.kind] = name
    taken = set(map(fold, sheets))
    names = {page.kind: ours.get(page.kind) or _free_name(page.name, taken) for page in wanted}
    unused = [Page(kind, name, widths=[80]) for kind, name in ours.items() if kind not in names]
    for page in unused:
        page.say(languages.text("not-asked-for", _language_of(page.name, page.kind) or languages.ENGLISH))
    return [*wanted, *unused], ours | names


def _free_name(wanted: str, taken: set[str]) -> str:
    """The first of "Standings", "Standings TB", "Standings TB2" and so on that no sheet has."""
    numbered = (f"{wanted} TB{number}" for number in count(2))
    return next(name for name in chain([wanted, f"{wanted} TB"], numbered) if fold(name) not in taken)
