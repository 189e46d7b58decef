"""Articles 15 and 16: what each round is worth as an opponent, whether it was played or not.

15.2  With fixed pairings, a forfeit is a game, and a free round is no term.
16.1  A half-point bye, a zero-point bye and a forfeit loss are voluntary.
16.3  For their opponents, a participant's closing byes count as draws.
16.4  An unplayed round is a game against a dummy with the participant's own score, capped since 2026.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..model.tournament import BYE, FORFEIT, NOBODY, PENDING, PLAYED, WIN, Result
from .event import Event


class Opposition(NamedTuple):
    scores: Sequence[Sequence[int | None]]
    """For each participant and round, the score of the opponent or the dummy."""
    voluntary: Mapping[int, Sequence[int]]
    """The rounds that 16.5 cuts first."""
    articles: Mapping[int, Mapping[int, str]]


def is_voluntary(result: Result) -> bool:
    return result.kind in (BYE, FORFEIT) and result.outcome is not WIN


def _unplayed_rounds(event: Event) -> dict[int, list[int]]:
    """For each participant who has any, the indexes of the rounds without a game."""
    unplayed = {result for result in event.results if result.kind not in (PLAYED, PENDING)}
    return {
        player: [index for index, result in enumerate(p.results) if result in unplayed]
        for player, p in enumerate(event.tournament.participants)
        if not unplayed.isdisjoint(p.results)
    }


def _adjusted_scores(event: Event) -> list[int]:
    """16.3. A bye is a closing one if only voluntary unplayed rounds follow it."""
    scores = list(event.points)
    for player in () if event.tournament.round_robin else event.shared(_unplayed_rounds):
        for result in reversed(event.tournament.participants[player].results):
            if not is_voluntary(result):
                break
            if result.kind is BYE:
                scores[player] += event.tournament.scoring.draw - result.points
    return scores


def opposition(event: Event, edition: int, with_forfeits: bool) -> Opposition:
    """`with_forfeits` is /P: a forfeit is then a game against the scheduled opponent."""
    tournament, adjusted = event.tournament, event.shared(_adjusted_scores)
    faced: list[int | None] = [*adjusted, None]  # The index NOBODY finds the None.
    scores = [[faced[opponent] for opponent in p.opponents] for p in tournament.participants]
    voluntary: dict[int, list[int]] = {}
    articles: dict[int, dict[int, str]] = {}
    if tournament.round_robin:
        return Opposition(scores, voluntary, articles)

    all_draws = tournament.scoring.draw * tournament.rounds
    for player, indexes in event.shared(_unplayed_rounds).items():
        participant, own = tournament.participants[player], event.points[player]
        dummies = [i for i in indexes if participant.opponents[i] == NOBODY or not with_forfeits]
        for index in dummies:
            opponent = participant.opponents[index]
            cap = all_draws if opponent == NOBODY else adjusted[opponent]
            scores[player][index] = min(own, cap) if edition >= 2026 else own
            articles.setdefault(player, {})[index] = "16.4"
        voluntary[player] = [index for index in dummies if is_voluntary(participant.results[index])]
        for index, opponent in enumerate(participant.opponents if adjusted[player] != own else ()):
            if opponent != NOBODY and index not in dummies:
                articles.setdefault(opponent, {})[tournament.facing_index(player, index)] = "16.3"
    return Opposition(scores, voluntary, articles)
