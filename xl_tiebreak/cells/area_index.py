"""Finding the areas that meet a range, without looking at all the others."""

from __future__ import annotations

from bisect import bisect_left, insort
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from .sheet import Area


class _Shelf(NamedTuple):
    """What the areas that are kept together have in common."""

    left: int
    right: int
    reach: int
    """A power of two that their heights do not pass, and so how far above a row one that covers it can start."""


class AreaIndex:
    """Areas of one sheet."""

    def __init__(self, areas: Iterable[Area] = ()) -> None:
        self._shelves: dict[_Shelf, list[Area]] = {}
        for area in sorted(areas):
            self.add(area)

    def add(self, area: Area) -> None:
        insort(self._shelf_for(area), area)

    def remove(self, area: Area) -> None:
        areas = self._shelf_for(area)
        del areas[bisect_left(areas, area)]

    def _shelf_for(self, area: Area) -> list[Area]:
        shelf = _Shelf(area.left, area.right, reach=2 ** (area.bottom - area.top).bit_length())
        return self._shelves.setdefault(shelf, [])

    def meeting(self, wanted: Area) -> Iterator[Area]:
        for shelf, areas in self._shelves.items():
            if shelf.left <= wanted.right and wanted.left <= shelf.right:
                first = bisect_left(areas, (wanted.top - shelf.reach + 1,))
                for index in range(first, bisect_left(areas, (wanted.bottom + 1,))):
                    if areas[index].bottom >= wanted.top:
                        yield areas[index]
