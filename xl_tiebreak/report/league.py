"""Penalties, bonuses and the games still outstanding, in words and for JSON."""

from __future__ import annotations

from ..cells.text import halves
from ..model.tournament import POINT
from ..rules.event import Event
from ..standings.league import outstanding, records
from ..standings.ranked import Ranked
from ..standings.rows import as_numbers
from .view import View
from .words import Words

_MOST_LISTED = 120
"""More outstanding games than this would fill pages of notes. JSON has them all."""


def _amounts(event: Event) -> list[int]:
    """What was added to each member's score."""
    return [points - earned for points, earned in zip(event.points, event.earned, strict=True)]


def _signed(amount: int) -> str:
    return f"+{halves(amount)}" if amount > 0 else halves(amount)


def adjustment_columns(ranked: Ranked, say: Words) -> dict[str, list[int]]:
    """Each member's adjustment under its heading, and the same for a team's other score if that has any."""
    if not ranked.tournament.adjustments_due():
        return {}
    found = {say("adjustment"): _amounts(ranked.event)}
    if (teams := ranked.tournament.teams) and any(secondary := _amounts(ranked.event.swapped)):
        found[say("adjustment-of", score=say(teams.secondary))] = secondary
    return found


def on_points(view: View, member: int) -> str:
    """The reason of somebody whom the score alone has placed."""
    earned, points = view.ranked.event.earned[member], view.ranked.event.points[member]
    if earned == points:
        return view.words("points")
    score = view.words("points")
    return view.words("points-adjusted", score=score, earned=halves(earned), amount=_signed(points - earned))


def about_member(view: View, member: int) -> list[str]:
    """A sentence on the member's penalty or bonus, if there is one."""
    earned, points = view.ranked.event.earned[member], view.ranked.event.points[member]
    if earned == points:
        return []
    code = "has-bonus" if points > earned else "has-penalty"
    return [view.words(code, earned=halves(earned), amount=halves(abs(points - earned)))]


def notes(view: View) -> list[str]:
    """The notes under the standings: how adjustments and the record count, and what is still to be played."""
    say, tournament = view.words, view.ranked.tournament
    found = [say("adjustment-note")] if tournament.adjustments_due() else []
    if view.ranked.settings.record:
        found.append(say("record-note" if tournament.itemised else "record-of-totals-note"))
        found += _still_to_play(view)
    return found


def _still_to_play(view: View) -> list[str]:
    """A count, then a line for each round. Games without a round get a line for each first player."""
    fixtures = outstanding(view.ranked)
    if not fixtures:
        return []
    say, players = view.words, view.ranked.tournament.participants
    lines: dict[tuple[int | None, int | None], list[str]] = {}
    for first, second, round_number in fixtures[:_MOST_LISTED]:
        line = (round_number, None if round_number else first)
        lines.setdefault(line, []).append(f"{players[first].name} – {players[second].name}")
    found = [say("outstanding", count=len(fixtures))]
    for (round_number, _), pairs in lines.items():
        games = "; ".join(pairs)
        found.append(say("outstanding-in-round", round=round_number, games=games) if round_number else games)
    if len(fixtures) > _MOST_LISTED:
        found.append(say("outstanding-more", count=len(fixtures) - _MOST_LISTED))
    return found


def json_of_members(ranked: Ranked) -> list[dict[str, object]]:
    """For each member, the keys that a record and adjustments add to the standings."""
    tournament = ranked.tournament
    rows: list[dict[str, object]] = [{} for _ in tournament.participants]
    if ranked.settings.record:
        rows = [record._asdict() for record in records(tournament)]
    scores = {"adjustment": ranked.event} if tournament.adjustments else {}
    if scores and tournament.teams:
        scores["secondary_adjustment"] = ranked.event.swapped
    for name, event in scores.items():
        for row, amount in zip(rows, as_numbers(_amounts(event), POINT), strict=True):
            row[name] = amount
    return rows


def json_of_outstanding(ranked: Ranked) -> list[dict[str, object]]:
    players = ranked.tournament.participants
    return [
        {"round": game.round, "names": [players[game.first].name, players[game.second].name]}
        for game in outstanding(ranked)
    ]
