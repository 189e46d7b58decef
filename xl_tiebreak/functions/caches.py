"""Reading and ranking a range once, however many formulas ask about it."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any, TypeVar, cast

from ..cells.sheet import Sheet, sheet_of
from ..crosstable.crosstable import Crosstable
from ..crosstable.reader import read_all, read_sheet
from ..options.groups import Groups
from ..options.settings import Settings
from ..report.view import View
from ..standings.ranked import work_out

_Function = TypeVar("_Function", bound=Callable[..., Any])
_CACHES: list[Any] = []

RANGES_KEPT = 8
"""Enough for the groups of one event, and few enough that old versions of an edited table do not pile up."""


def cached(size: int) -> Callable[[_Function], _Function]:
    """Keep a function's latest results, until `forget` is called."""

    def with_cache(function: _Function) -> _Function:
        cache = lru_cache(maxsize=size)(function)
        _CACHES.append(cache)
        return cast(_Function, cache)

    return with_cache


def forget() -> None:
    """Empty the caches."""
    for cache in _CACHES:
        cache.cache_clear()


class Range:
    """A range's cells as the key of a cache. They are hashed only once."""

    def __init__(self, values: object, groups: Groups | None = None) -> None:
        self.sheet = sheet_of(values)
        self.groups = groups or Groups()
        """The options of its tables, where these differ. A function's own settings go over them."""
        self._hash = hash((self.sheet, self.groups))

    def settings_of(self, title: str, settings: Settings) -> Settings:
        return settings.over(self.groups.of(self.sheet.name, title))

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Range) and (self.sheet, self.groups) == (other.sheet, other.groups)


class _SameSheet:
    """A sheet as a key that is compared by identity, which takes no look at its cells."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet

    def __hash__(self) -> int:
        return id(self.sheet)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _SameSheet) and self.sheet is other.sheet


def range_of(values: object) -> Range:
    """The key for an argument's cells. A sheet cannot change, so one that is passed again is not hashed again."""
    return _range_of_sheet(_SameSheet(values)) if isinstance(values, Sheet) else first_seen(Range(values))


@cached(RANGES_KEPT)
def _range_of_sheet(same: _SameSheet) -> Range:
    return first_seen(Range(same.sheet))


@cached(RANGES_KEPT)
def first_seen(cells: Range) -> Range:
    """The first range seen with this content, so that the other caches need not compare cell by cell."""
    return cells


@cached(RANGES_KEPT)
def with_groups(cells: Range, groups: Groups) -> tuple[Range, Settings]:
    """The range and the settings for a function to work on, where each group has its own options."""
    of_sheet = groups.of(cells.sheet.name)
    titles: list[str] = []

    def settings_of(title: str) -> Settings:
        titles.append(title)
        return groups.of(cells.sheet.name, title)

    read_sheet(cells.sheet, of_sheet, by_title=settings_of)
    distinct = {groups.of(cells.sheet.name, title) for title in titles} or {of_sheet}
    if len(distinct) == 1:
        return cells, distinct.pop()
    return Range(cells.sheet, groups), groups.overriding._replace(lang=of_sheet.lang, events=of_sheet.events)


@cached(RANGES_KEPT)
def _crosstables(cells: Range, settings: Settings) -> list[Crosstable]:
    return read_all(cells.sheet, settings, by_title=partial(cells.settings_of, settings=settings))


@cached(2 * RANGES_KEPT)
def ranked_views(cells: Range, settings: Settings) -> list[View]:
    """Each crosstable of the range, ranked. Another list or language does not read the cells again."""
    for_reading = settings._replace(tiebreaks=None, lang=None)
    tables = _crosstables(cells, for_reading)
    return [View(work_out(table, cells.settings_of(table.title, settings))) for table in tables]
