"""The set of result sheets for a workbook, and how they are told from the user's own."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from itertools import chain, count
from typing import NamedTuple

from ..cells.book import Book
from ..cells.sheet import SIGNATURE
from ..cells.text import fold
from ..standings.ranked import Ranked
from ..wording import languages
from . import calculations, explanation, mini_tables, standings_sheet, warnings_sheet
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


class _Run:
    """What the pages of one run are made from."""

    def __init__(self, events: Sequence[Ranked], book: Book) -> None:
        self.views = [View(ranked) for ranked in events]
        self.titles = titles(events)
        self._book = book

    @cached_property
    def mini_tables(self) -> tuple[Page, mini_tables.Anchors]:
        return mini_tables.build(self.views, self.titles)

    def subject_of(self, kind: str) -> dict[str, str] | None:
        """Whom the workbook's sheet of this kind is about, which may be nobody. None if there is no such sheet."""
        return next((found.subject for found in _signed_in(self._book).values() if found.kind == kind), None)


def _standings(run: _Run) -> Page:
    _, anchors = run.mini_tables
    return standings_sheet.build(run.views, run.titles, anchors)


def _mini_tables(run: _Run) -> Page:
    page, anchors = run.mini_tables
    page.is_needed = bool(anchors)
    return page


def _prize_list(run: _Run) -> Page | None:
    if not any(view.ranked.prizes for view in run.views):
        return None
    from . import prize_sheet

    return prize_sheet.build(run.views, run.titles)


def _calculations(run: _Run) -> Page | None:
    is_asked_for = any(view.ranked.settings.details for view in run.views)
    return calculations.build(run.views, run.titles) if is_asked_for else None


def _clubs(run: _Run) -> Page | None:
    if not any(view.ranked.clubs for view in run.views):
        return None
    from . import clubs

    return clubs.build(run.views, run.titles)


def _warnings(run: _Run) -> Page:
    return warnings_sheet.build(run.views, run.titles)


def _explanation(run: _Run) -> Page | None:
    subject = run.subject_of(explanation.KIND)
    return explanation.rebuild(run.views, run.titles, subject) if subject else None


def _outlook(run: _Run) -> Page | None:
    subject = run.subject_of("outlook-sheet")
    if subject is None:
        return None
    from . import outlook_sheet

    return outlook_sheet.build(run.views, run.titles, chosen=explanation.find_subject(run.views, subject))


_KINDS: tuple[Callable[[_Run], Page | None], ...] = (
    _standings,
    _prize_list,
    _clubs,
    _mini_tables,
    _calculations,
    _warnings,
    _explanation,
    _outlook,
)
"""What makes each kind of result sheet, in the order of the tabs. None means that it was not asked for.

A new kind needs only an entry here. Its `Page.kind` is also the code of the text that names its sheet.
"""


def pages(events: Sequence[Ranked], book: Book) -> list[Page]:
    """The pages for these events of a workbook, with the Standings first."""
    run = _Run(events, book)
    return [page for make in _KINDS if (page := make(run))]


def signature(kind: str, flags: Mapping[str, str], subject: Mapping[str, str] | None = None) -> str:
    """The text of a result sheet's hidden first cell: its kind, the flags that made it, and whom it is about."""
    about = {"subject": dict(subject)} if subject else {}
    return SIGNATURE + json.dumps({"kind": kind, "flags": dict(sorted(flags.items())), **about})


class Signed(NamedTuple):
    """What the hidden first cell of a result sheet says."""

    kind: str
    flags: dict[str, str]
    subject: dict[str, str]


def signed(name: str, written: str | None) -> Signed | None:
    """The kind and the flags of a sheet that is ours. A copy or a renamed sheet is the user's."""
    try:
        found = json.loads(written or "")
        kind, flags = found["kind"], {str(flag): str(value) for flag, value in found["flags"].items()}
        subject = {str(fact): str(value) for fact, value in found.get("subject", {}).items()}
        lang = _language_of(name, kind)
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        return None
    return Signed(kind, flags, subject) if lang else None


def _language_of(name: str, kind: str) -> str | None:
    """The language in which a result sheet of this kind gets this name, if there is one."""
    plain = re.sub(r" TB[0-9]*\Z", "", name)
    if (kind, plain) in _RELEASED_NAMES:
        return _RELEASED_NAMES[kind, plain]
    return next((lang for lang in languages.available() if languages.text(kind, lang) == plain), None)


def _signed_in(book: Book) -> dict[str, Signed]:
    return {name: found for name in book.names if (found := signed(name, book.signature(name)))}


def ours_in(book: Book) -> dict[str, dict[str, str]]:
    """The flags of each of a workbook's result sheets."""
    return {name: found.flags for name, found in _signed_in(book).items()}


def remembered_flags(our_sheets: Mapping[str, dict[str, str]]) -> dict[str, str]:
    """The flags with which the sheets of `ours_in` were written, if there are any. Each holds the same."""
    return next(iter(our_sheets.values()), {})


def place(wanted: Sequence[Page], sheets: Mapping[str, str | None]) -> tuple[list[Page], dict[str, str]]:
    """The pages to write, and the sheet for each kind of page.

    `sheets` has each existing sheet's name and signature. One of ours keeps its name, so that references
    to it hold, and is emptied if no page needs it. A name that the user has taken is avoided.
    """
    ours: dict[str, str] = {}
    for name, written in reversed([*sheets.items()]):  # Of two sheets of one kind, the first is used.
        if found := signed(name, written):
            ours[found.kind] = name
    wanted = [page for page in wanted if page.is_needed or page.kind in ours]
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
