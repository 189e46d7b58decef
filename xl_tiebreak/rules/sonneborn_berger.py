"""Article 9.

9.1 SB   9.2 KS
"""

from __future__ import annotations

from ..model.tournament import NOBODY, PENDING, POINT
from . import cuts
from .event import Event, Tiebreak
from .trace import Figures
from .unplayed import opposition


def sonneborn_berger(event: Event, tiebreak: Tiebreak, scored_in: Event | None = None) -> Figures:
    """Each opponent's score times the points scored against them, added up."""
    scores, voluntary, articles = event.shared(
        opposition, tiebreak.edition or event.edition, tiebreak.forfeits
    )
    terms = [
        [score and score * result.points for score, result in zip(faced, p.results, strict=True)]
        for faced, p in zip(scores, (scored_in or event).tournament.participants, strict=True)
    ]
    cut = cuts.dropped(terms, scores, voluntary, tiebreak)
    return Figures(cuts.sums(terms, cut), POINT * POINT, terms, cut, articles, factors=scores)


def koya(event: Event, tiebreak: Tiebreak) -> Figures:
    """The points scored against those who reached half of the highest possible score."""
    tournament = event.tournament
    games = [zip(p.opponents, p.results, strict=True) for p in tournament.participants]
    paired = [
        [(o, r.points) if o != NOBODY and r.kind is not PENDING else None for o, r in own] for own in games
    ]
    most = max(len(own) - own.count(None) for own in paired) if tournament.round_robin else tournament.rounds
    doubled = tournament.scoring.win * most + tiebreak.limit * POINT
    terms = [
        [game[1] if game and 2 * event.points[game[0]] >= doubled else None for game in own] for own in paired
    ]
    return Figures(cuts.sums(terms, {}), POINT, terms)
