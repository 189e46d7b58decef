"""Which spellings are one club, and which only look like one."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from ..cells.text import fold, key

_SHORTEST_WITH_A_SLIP, _LONGEST_WITH_A_SLIP = 5, 80
"""Shorter names, such as GER and GEO, differ by one letter on purpose. Longer texts are no names."""
_TEAM_LABEL = re.compile(r"\d+|\b(?:[a-h]|i{1,3}|iv|vi{0,3})\W*$")
"""What tells North A from North B, and School 12 from School 13."""
_KIND_OF_CLUB = re.compile(r"\s+(?:school|(?:chess )?club|cc|sc|sk|io|oo|\w*okulu|lisesi|koleji|kulubu)\W*$")
"""A last word that people leave out, as in North School."""


def identity(name: str) -> str:
    """A name without case or spaces. The Turkish İ, i, I and ı count as one letter."""
    composed = unicodedata.normalize("NFKC", name).replace("İ", "i").replace("ı", "i")
    return "".join(composed.casefold().split())


def alphabetical(name: str) -> tuple[str, str]:
    return fold(name), name


def usual_spelling(spellings: Iterable[str]) -> str:
    """The commonest spelling. Among equals, one with both capitals and small letters, and then the first in order."""
    counts = Counter(spellings)
    return min(counts, key=lambda name: (-counts[name], name.isupper() or name.islower(), name))


def near_misses(names: Iterable[str]) -> list[tuple[str, str]]:
    """Pairs of different clubs that an accent, a full stop, a slip of one letter or a word like School tells apart."""
    first_with: dict[tuple[object, ...], str] = {}
    alike: dict[str, set[str]] = defaultdict(set)
    ordered = sorted(names, key=alphabetical)
    for name in ordered:
        for blurred in _blurred(name):
            alike[name].add(first_with.setdefault(blurred, name))
    for name in ordered:
        without_kind = key(_KIND_OF_CLUB.sub("", fold(name)))
        alike[name].add(first_with.get((without_kind,), name))
    pairs = {(min(name, other), max(name, other)) for name in ordered for other in alike[name] - {name}}
    return sorted(pairs)


def _blurred(name: str) -> Iterator[tuple[object, ...]]:
    """Forms of a name, of which a near miss shares one: its letters, and those with any one left out."""
    letters = key(name)
    yield (letters,)
    if _SHORTEST_WITH_A_SLIP <= len(letters) <= _LONGEST_WITH_A_SLIP:
        labels = tuple(map(key, _TEAM_LABEL.findall(fold(name))))
        yield labels, letters
        for position in range(len(letters)):
            yield labels, letters[:position] + letters[position + 1 :]
