"""What each tie-break needs from the table, and where C.07 forbids one."""

from __future__ import annotations

from collections.abc import Callable

from ..model.problems import InputError, Problem, listed, problem
from ..model.tournament import BYE, FORFEIT, NOBODY, PLAYED, WIN, Tournament
from ..options.settings import Settings
from ..rules.catalogue import RULES
from ..rules.teams import usual_divisor

Finding = tuple[str, str] | None
"""The code of a message, and the names that it is about."""

_WARNINGS = {"not-in-round-robin", "not-in-swiss", "unrated", "forfeit-without-opponent"}


def _unless(holds: object, code: str, names: str = "") -> Finding:
    return None if holds else (code, names)


def _colours(tournament: Tournament, _: Settings) -> Finding:
    results = tournament.distinct_results()
    known = tournament.by_round or any(result.colour for result in results)
    return _unless(
        known and all(result.colour for result in results if result.kind is PLAYED), "needs-colours"
    )


def _byes(tournament: Tournament, _: Settings) -> Finding:
    """Article 16 must know each unplayed round of a Swiss, and for some byes also when they came."""
    players = tournament.participants
    if tournament.round_robin:
        return None
    idle = [
        (p, r)
        for p in players
        if NOBODY in p.opponents
        for o, r in zip(p.opponents, p.results, strict=True)
        if o == NOBODY
    ]
    if not tournament.by_round:
        asked = any(result.kind is BYE and result.outcome is not WIN for _, result in idle)
        if asked or len({len(p.results) for p in players}) > 1:
            return "needs-unplayed-rounds", ""
    lone = list(dict.fromkeys(p.name for p, result in idle if result.kind is FORFEIT))
    return _unless(not lone, "forfeit-without-opponent", listed(lone, 4))


def _ratings(tournament: Tournament, settings: Settings) -> Finding:
    unrated = [p.name for p in tournament.participants if not p.rating]
    if len(unrated) == len(tournament.participants):
        return "needs-ratings", ""
    return _unless(not unrated or settings.unrated is not None, "unrated", listed(unrated, 4))


def _boards(tournament: Tournament, _: Settings) -> Finding:
    without = [
        p.name for p in tournament.participants if any(r.kind is PLAYED and not r.boards for r in p.results)
    ]
    return _unless(not without or not tournament.teams, "needs-boards", listed(without, 4))


def _divisor(tournament: Tournament, settings: Settings) -> Finding:
    stated = all(tiebreak.divisor for tiebreak in settings.tiebreaks or () if tiebreak.name == "SSSC")
    return _unless(
        stated or not (tournament.teams and tournament.rounds) or usual_divisor(tournament), "needs-divisor"
    )


REQUIREMENTS: dict[str, Callable[[Tournament, Settings], Finding]] = {
    "games": lambda tournament, _: _unless(tournament.itemised, "needs-games"),
    "rounds": lambda tournament, _: _unless(tournament.by_round, "needs-rounds"),
    "numbers": lambda tournament, _: _unless(tournament.numbered, "needs-numbers"),
    "seed": lambda _, settings: _unless(settings.seed, "needs-seed"),
    "swiss": lambda tournament, _: _unless(not tournament.round_robin, "not-in-round-robin"),
    "round-robin": lambda tournament, _: _unless(tournament.round_robin, "not-in-swiss"),
    "teams": lambda tournament, _: _unless(tournament.teams, "needs-teams"),
    "boards": _boards,
    "divisor": _divisor,
    "colours": _colours,
    "byes": _byes,
    "ratings": _ratings,
}


def check(tournament: Tournament, settings: Settings) -> list[Problem]:
    """The warnings that the list earns. A tie-break that the table cannot give is refused."""
    codes: dict[str, list[str]] = {}
    for tiebreak in settings.tiebreaks or ():
        for need in (
            RULES[tiebreak.name].needs.split() + ["rounds"] * tiebreak.fore + ["teams"] * bool(tiebreak.score)
        ):
            codes.setdefault(need, []).append(tiebreak.code)
    found = [
        problem(finding[0], codes=listed(dict.fromkeys(listing)), names=finding[1])
        for need, listing in codes.items()
        if (finding := REQUIREMENTS[need](tournament, settings))
    ]
    if refusals := [one for one in found if one.code not in _WARNINGS]:
        raise InputError(*refusals)
    return found
