"""Article 14, cuts and medians, with the exception of 16.5."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from .event import Tiebreak

Terms = Sequence[int | None]


def dropped(
    terms: Sequence[Terms],
    weights: Sequence[Terms],
    voluntary: Mapping[int, Sequence[int]],
    tiebreak: Tiebreak,
) -> dict[int, list[int]]:
    """For each participant, the indexes of the terms to cut. A term is as significant as its weight."""
    if not tiebreak.low:
        return {}
    return {
        player: _dropped(own, weights[player], voluntary.get(player, ()), tiebreak.low, tiebreak.high)
        for player, own in enumerate(terms)
    }


def _dropped(
    terms: Sequence[Any], weights: Terms, voluntary: Sequence[int], low: int, high: int
) -> list[int]:
    if terms is weights and (low, high) == (1, 0) and terms and None not in terms:
        # Buchholz Cut 1, the commonest case, needs no sorting.
        return [min(voluntary, key=terms.__getitem__) if voluntary else terms.index(min(terms))]
    left = sorted((weights[index], term, index) for index, term in enumerate(terms) if term is not None)
    cut = []
    for _ in range(min(low, len(left))):
        least = left[0]
        unplayed = min(
            (entry for entry in left if entry[2] in voluntary), key=lambda entry: entry[1], default=None
        )
        if unplayed and unplayed[1] >= least[1]:  # 16.5
            least = unplayed
        left.remove(least)
        cut.append(least[2])
    return cut + [index for _, _, index in left[::-1][:high]]


def sums(terms: Sequence[Terms], cut: Mapping[int, Sequence[int]]) -> list[int]:
    totals = [sum(filter(None, own)) for own in terms]
    for player, indexes in cut.items():
        for index in indexes:
            totals[player] -= terms[player][index] or 0
    return totals
