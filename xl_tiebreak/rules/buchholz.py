"""Article 8: Buchholz.

8.1 BH   8.2 AOB   8.3 FB
"""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction

from ..model.tournament import NOBODY, PLAYED, POINT, Tournament
from . import cuts
from .event import Event, Tiebreak
from .trace import Exact, Figures
from .unplayed import opposition


def buchholz(event: Event, tiebreak: Tiebreak) -> Figures:
    """The sum of the opponents' scores."""
    if tiebreak.fore:
        event = event.shared(_with_last_round_drawn)
    scores, voluntary, articles = event.shared(
        opposition, tiebreak.edition or event.edition, tiebreak.forfeits
    )
    cut = cuts.dropped(scores, scores, voluntary, tiebreak)
    return Figures(cuts.sums(scores, cut), POINT, scores, cut, articles)


def fore_buchholz(event: Event, tiebreak: Tiebreak) -> Figures:
    return buchholz(event, tiebreak._replace(fore=True))


def _with_last_round_drawn(event: Event) -> Event:
    """The event as if every paired game of its last round were a draw. Before that round it is unchanged."""
    tournament = event.tournament
    if tournament.rounds < tournament.scheduled_rounds:
        return event
    draw = tournament.drawn
    participants = (
        p._replace(results=(*p.results[:-1], draw)) if p.results and p.opponents[-1] != NOBODY else p
        for p in tournament.participants
    )
    return event.variant(tournament._replace(participants=tuple(participants)))


def average_of_opponents_buchholz(event: Event, tiebreak: Tiebreak) -> Figures:
    terms = of_opponents_met(event.tournament, buchholz(event, tiebreak).values)
    return Figures(list(map(mean, terms)), POINT, terms)


def of_opponents_met(tournament: Tournament, values: Sequence[Exact | None]) -> list[list[Exact | None]]:
    """For each participant and round, the value of the opponent if they met over the board."""
    return [
        [
            values[opponent] if result.kind is PLAYED else None
            for opponent, result in zip(p.opponents, p.results, strict=True)
        ]
        for p in tournament.participants
    ]


def mean(terms: Sequence[Exact | None]) -> Fraction | None:
    known = [term for term in terms if term is not None]
    return Fraction(sum(known), len(known)) if known else None
