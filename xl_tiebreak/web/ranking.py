"""A source ranked under the page's fields."""

from __future__ import annotations

from contextlib import suppress
from functools import cached_property

from ..actions.as_saved import flags_in_force, rank_as_saved, with_warnings_of_saved_options
from ..actions.prizes import place_named
from ..actions.request import Request, groups_for, request_of, settings_for
from ..actions.results import Results
from ..cells.book import Book
from ..cells.sheet import Sheet
from ..model.problems import InputError, Problem, unforeseen
from ..report.html.tree import Element
from ..report.outlook import OutlookView
from ..report.titles import titles
from ..report.view import View
from ..wording.languages import ENGLISH, Language
from .fields import OPTION, Fields
from .prize_form import PrizeGrid
from .source import Source

_WHERE_AND_HOW = ("range", "encoding")
"""The options that a file is opened with."""


class Opened:
    """A source's book, which is kept while other options change."""

    def __init__(self, source: Source, fields: Fields) -> None:
        self.source = source
        self._say = Language(fields.lang)
        self._flags = self._flags_in(fields)

    @staticmethod
    def _flags_in(fields: Fields) -> dict[str, str]:
        return {flag: fields.get(OPTION + flag, "") for flag in _WHERE_AND_HOW}

    def suits(self, source: Source, fields: Fields) -> bool:
        return source is self.source and (fields.lang, self._flags_in(fields)) == (
            self._say.lang,
            self._flags,
        )

    def afresh(self) -> Book:
        request = request_of(self._flags)
        return self.source.opened(self._say, request.area, request.settings.encoding)

    @cached_property
    def book(self) -> Book:
        return self.afresh()


class SourceRanking:
    """The events, or the problems, that the options lead to. Whatever is worked out from them is kept here."""

    def __init__(self, opened: Opened, fields: Fields) -> None:
        self.opened = opened
        self.say = Language(fields.lang)
        self.book: Book | None = None
        self._fields = fields
        self.typed = {flag: value.strip() for flag, value in fields.under(OPTION).items()}
        self.flags = dict(self.typed)
        """The typed flags over the saved ones."""
        self.prize_grid = PrizeGrid(fields, self.say)
        self.results = Results([], flags={}, left_off=[])
        self.screens: dict[str, list[Element]] = {}
        self._outlooks: dict[int, OutlookView] = {}
        try:
            self._rank(fields)
        except InputError as error:
            self.results = self.results._replace(left_off=list(error.problems))
        except Exception as error:  # The options must stay in reach, whatever the file did.
            self.results = self.results._replace(left_off=[unforeseen(error)])
        self.views = [View(ranked) for ranked in self.results.events]
        self.titles = titles(self.results.events) if self.views else []

    def _rank(self, fields: Fields) -> None:
        self.book = book = self.opened.book
        self.flags = flags_in_force(book, self.typed)[0]
        self.prize_grid = PrizeGrid(fields, self.say, saved=_prize_table(book, self.flags))
        self.typed |= self.prize_grid.flags()
        if not self._has_our_language(book):
            self.typed["lang"] = self.say.lang
        self.results = rank_as_saved(book, self.typed)
        if any(ranked.lang != self.say.lang for ranked in self.results.events):  # A group states its own.
            self.typed["lang"] = self.say.lang
            self.results = rank_as_saved(book, self.typed)
        self.results = with_warnings_of_saved_options(book, self.typed, self.results)

    def _has_our_language(self, book: Book) -> bool:
        """A flag that changes nothing is left out, since the result sheets would remember it."""
        with suppress(InputError):
            return (self.flags.get("lang") or settings_for(book, Request()).lang or ENGLISH) == self.say.lang
        return False

    def as_typed(self, flag: str) -> str:
        """An option's text for its control: as it stands there, with its spaces, or else as it was saved."""
        return self._fields.get(OPTION + flag, self.flags.get(flag, ""))

    @property
    def problems(self) -> list[Problem]:
        return self.results.left_off

    def outlook(self, number: int) -> OutlookView:
        if number not in self._outlooks:
            self._outlooks[number] = OutlookView(self.views[number])
        return self._outlooks[number]


def _prize_table(book: Book, flags: dict[str, str]) -> Sheet | None:
    """The table that the result sheets remember, or else the workbook's own, if one holds for every group."""
    with suppress(InputError):  # The ranking will say what is wrong.
        request = request_of(flags)
        if request.prize_table:
            return request.prize_table
        groups = groups_for(book, request)
        named = groups.of().prizes
        if named and groups.share("prizes"):
            first_sheet = next(iter(book.names), "")
            place = place_named(book, named, own_sheet=first_sheet)
            return book.sheet(*place) if place else None
    return None
