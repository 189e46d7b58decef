"""Article 7: the participant's own record.

7.1 WIN   7.2 WON   7.3 BPG   7.4 BWG   7.5 PS   7.6 REP   7.7 STD   7.8 TPN
"""

from __future__ import annotations

from collections.abc import Callable
from itertools import accumulate

from ..model.tournament import BLACK, MP, PENDING, PLAYED, POINT, WIN, Result
from .event import Event, Tiebreak
from .trace import Figures
from .unplayed import is_voluntary


def _count(event: Event, counts: Callable[[Result], bool]) -> Figures:
    term = {result: int(counts(result)) for result in event.results}
    terms = [[term[result] for result in p.results] for p in event.tournament.participants]
    return Figures(list(map(sum, terms)), 1, terms)


def wins(event: Event, _: Tiebreak) -> Figures:
    """Rounds that brought the points for a win, played or not. A team counts matches."""
    event = event.on(MP)
    return _count(event, lambda result: result.points == event.tournament.scoring.win)


def games_won(event: Event, _: Tiebreak) -> Figures:
    return _count(event, lambda result: result.kind is PLAYED and result.outcome is WIN)


def games_with_black(event: Event, _: Tiebreak) -> Figures:
    return _count(event, lambda result: result.kind is PLAYED and result.colour == BLACK)


def games_won_with_black(event: Event, _: Tiebreak) -> Figures:
    return _count(
        event, lambda result: result.kind is PLAYED and result.colour == BLACK and result.outcome is WIN
    )


def progressive_score(event: Event, tiebreak: Tiebreak) -> Figures:
    """The running score after each round, added up. A cut drops the first rounds."""
    terms = [list(accumulate(result.points for result in p.results)) for p in event.tournament.participants]
    cut = dict.fromkeys(range(len(terms)), range(tiebreak.low)) if tiebreak.low else {}
    return Figures([sum(own[tiebreak.low :]) for own in terms], POINT, terms, cut)


def rounds_elected_to_play(event: Event, _: Tiebreak) -> Figures:
    return _count(event, lambda result: not is_voluntary(result))


def standard_points(event: Event, _: Tiebreak) -> Figures:
    """1, ½ or 0 for scoring more than, as much as or less than the opponent. Without a game: than a draw."""
    tournament = event.tournament

    def term(player: int, index: int, result: Result) -> int:
        other = tournament.facing(player, index).points if result.kind is PLAYED else tournament.scoring.draw
        level = result.points == other and result.kind is not PENDING
        return POINT if result.points > other else POINT // 2 if level else 0

    terms = [
        [term(player, *entry) for entry in enumerate(p.results)]
        for player, p in enumerate(tournament.participants)
    ]
    return Figures(list(map(sum, terms)), POINT, terms)


def pairing_number(event: Event, _: Tiebreak) -> Figures:
    return Figures([participant.number for participant in event.tournament.participants], lowest_first=True)
