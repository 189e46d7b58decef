"""What was read, in one line. An organiser who ran nine rounds will notice "2 rounds"."""

from collections import Counter
from itertools import chain
from typing import NamedTuple

from ..model.tournament import ALLOCATED_BYE, BYE, FORFEIT, NOBODY, PLAYED, Tournament
from ..standings.ranked import Ranked
from .words import Words


class Counts(NamedTuple):
    """How much of each thing the standings count. For teams, the players are teams and the games matches."""

    players: int
    rounds: int | None
    """None where the table does not say in which round a game was played."""
    games: int
    """Those played over the board."""
    byes: int
    """Those that brought points. A table cannot tell a zero-point bye from an absence."""
    forfeits: int


def counts(tournament: Tournament) -> Counts:
    participants = tournament.participants
    sides = Counter(chain.from_iterable(participant.results for participant in participants))
    played = sum(times for result, times in sides.items() if result.kind is PLAYED)
    forfeited = sum(times for result, times in sides.items() if result.kind is FORFEIT)
    byes = sum(
        times for result, times in sides.items() if result.kind in (BYE, ALLOCATED_BYE) and result.points
    )
    one_sided = _forfeits_without_opponent(tournament) if forfeited else 0
    return Counts(
        players=len(participants),
        rounds=tournament.rounds if tournament.by_round else None,
        games=played // 2,
        byes=byes,
        forfeits=(forfeited - one_sided) // 2 + one_sided,
    )


def _forfeits_without_opponent(tournament: Tournament) -> int:
    return sum(
        opponent == NOBODY and result.kind is FORFEIT
        for participant in tournament.participants
        if NOBODY in participant.opponents
        for opponent, result in zip(participant.opponents, participant.results, strict=True)
    )


def what_was_read(ranked: Ranked) -> str:
    """Such as "Read: 24 players, 5 rounds, 57 games, 4 byes, 1 forfeit."."""
    teams = ranked.tournament.teams
    say = Words(ranked.lang, teams.primary if teams else None)
    found = counts(ranked.tournament)._asdict()
    parts = [say(f"read-{what}", count=count) for what, count in found.items() if count is not None]
    return say("read", counts=", ".join(parts))
