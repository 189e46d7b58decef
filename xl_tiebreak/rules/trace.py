"""The record of a ranking. Every sheet, sentence and JSON line renders this and works nothing out."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from ..model.tournament import Result

Exact = int | Fraction
Group = list[int]
"""Indexes into the tournament's participants."""


class Encounter(NamedTuple):
    """One participant's games against one opponent."""

    counted: tuple[Result, ...]
    excluded: tuple[Result, ...]
    """Forfeits left out under 6.1.1."""
    score: Exact
    """The average over the counted games (6.1.2)."""


class MiniTable(NamedTuple):
    """One application of Article 6 or 12. It holds the games played, never the pairs that are missing."""

    members: Group
    encounters: Mapping[int, Mapping[int, Encounter]]
    scores: Mapping[int, Exact]
    bounds: Mapping[int, tuple[Exact, Exact]]
    """Each member's lowest and highest possible score. Empty when all have met."""
    placed: int
    """Under 6.3, how many places were certain."""
    parts: list[Group]
    """The outcome, best first. One part means that nobody was separated."""
    parent: int | None = None
    """The index, in the same step, of the table that left these members level."""
    basis: str = ""
    """For teams, the score that it counts in, or the method by which it compares boards."""
    boards: Mapping[int, Sequence[int]] = {}
    """For a comparison of boards (Article 12), each member's game points on each."""
    depth: int = 0
    """The last board that went into `scores`."""

    @property
    def article(self) -> str:
        return {"BC": "12.1", "TBR": "12.2", "BBE": "12.3"}.get(self.basis) or (
            "6.3" if self.bounds else "6.2"
        )


class Figures(NamedTuple):
    """One tie-break's value for every participant, with the terms behind it."""

    values: Sequence[Exact | None]
    unit: int = 1
    """A value of this size is shown as 1."""
    terms: Sequence[Sequence[Exact | None]] = ()
    """For each participant, a term or None for each of their results."""
    cut: Mapping[int, Sequence[int]] = {}
    """For each participant, the indexes of the terms dropped under Article 14."""
    articles: Mapping[int, Mapping[int, str]] = {}
    """For each participant, the article behind each term that is adjusted or a dummy."""
    factors: Sequence[Sequence[int | None]] = ()
    """Where terms are products, the opponent's score in each."""
    lowest_first: bool = False


class Step(NamedTuple):
    """One tie-break applied to one group that was level until then."""

    position: int
    """The tie-break's index in the list."""
    group: Group
    parts: list[Group]
    tables: Sequence[MiniTable] = ()


class Ranking(NamedTuple):
    """The order, and how it came about."""

    groups: list[Group]
    """Best first. The members of a group share a rank."""
    points: list[int]
    figures: list[Figures]
    """One for each tie-break in the list."""
    steps: list[Step]
    """In the order of the list, and from the top within each tie-break."""
