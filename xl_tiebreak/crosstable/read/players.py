"""Telling who is who in a list of games, where a name is typed again for every game."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Sequence
from itertools import chain, islice, product
from typing import NamedTuple

from ...cells.text import fold, key
from ...model.problems import Problem, problem

_MOST_COMPARED = 50_000


class Seat(NamedTuple):
    """One side of a game as written."""

    name: str
    cell: str
    number: int | None = None
    rating: int | None = None


class Roster(NamedTuple):
    names: list[str]
    numbers: list[int]
    ratings: list[int | None]
    numbered: bool
    players: list[list[int]]
    """For each game, the index of the player in each seat."""
    warnings: list[Problem]


def identify(games: Sequence[Sequence[Seat]], rounds: Sequence[int | None]) -> Roster:
    """Players go by their numbers where each number has one name, and otherwise by their names."""
    seats = list(chain.from_iterable(games))
    keys = {name: key(name) or name for name in {seat.name for seat in seats}}
    pairs = {(seat.number, keys[seat.name]) for seat in seats}
    numbered = all(number for number, _ in pairs) and len(dict(pairs)) == len(pairs)
    busy: dict[str, set[Hashable]] = defaultdict(set)
    for index, (game, number) in enumerate(zip(games, rounds, strict=True)):
        for seat in game:
            busy[seat.name].add(number or -1 - index)
    _keep_apart(keys, busy)

    def identity(seat: Seat) -> Hashable:
        return seat.number if numbered else keys[seat.name]

    held: dict[Hashable, list[Seat]] = defaultdict(list)
    for seat in sorted(seats, key=lambda seat: seat.number or 0) if numbered else seats:
        held[identity(seat)].append(seat)
    index_of = {who: index for index, who in enumerate(held)}
    return Roster(
        [own[0].name for own in held.values()],
        [own[0].number or 0 if numbered else index + 1 for index, own in enumerate(held.values())],
        [next((seat.rating for seat in own if seat.rating), None) for own in held.values()],
        numbered,
        [[index_of[identity(seat)] for seat in game] for game in games],
        [] if numbered else _doubts(list(held.values()), busy),
    )


def _keep_apart(keys: dict[str, str], busy: dict[str, set[Hashable]]) -> None:
    """Two spellings that play in the same round are two players, however alike they look."""
    spellings: dict[str, list[str]] = defaultdict(list)
    for name, found in keys.items():
        spellings[found].append(name)
    for names in spellings.values():
        if sum(len(busy[name]) for name in names) > len(set().union(*(busy[name] for name in names))):
            keys.update({name: name for name in names})


def _doubts(players: list[list[Seat]], busy: dict[str, set[Hashable]]) -> list[Problem]:
    """Spellings taken for one player, and players who may be one player misspelt."""
    found = []
    for own in players:
        spellings = {_letters(seat.name): seat for seat in reversed(own)}
        others = [seat for letters, seat in spellings.items() if letters != _letters(own[0].name)]
        found += [problem("names-merged", seat.cell, name=seat.name, other=own[0].name) for seat in others]
    most = max(map(len, players), default=0)
    short = sorted((own for own in players if len(own) < most), key=len)
    complements = []
    for own, other in islice(product(short, players), _MOST_COMPARED):
        a, b = own[0], other[0]
        fits = len(own) + len(other) <= most + 1 and (len(own), a.name) < (len(other), b.name)
        if fits and busy[a.name].isdisjoint(busy[b.name]):
            doubt = problem("names-alike", a.cell, name=a.name, other=b.name)
            if _alike(a.name, b.name):
                found.append(doubt)
            elif len(own) == 1 and len(other) == most - 1 > 2:
                complements.append(doubt)
    # One stranger in just the game that one regular misses is suspect under any name.
    return found or complements * (len(complements) == 1)


def _letters(name: str) -> str:
    """A name without case or punctuation, but with its accents."""
    return "".join(fold(c) if c in "İIı" else c.lower() for c in name if c.isalnum())


def _alike(first: str, second: str) -> bool:
    from difflib import SequenceMatcher

    a, b = (set(map(key, name.replace(",", " ").split())) for name in (first, second))
    if [*filter(str.isdigit, first)] != [*filter(str.isdigit, second)]:
        return False
    return a <= b or b <= a or SequenceMatcher(None, key(first)[:60], key(second)[:60]).ratio() >= 0.66
