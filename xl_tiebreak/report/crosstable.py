"""An event as a clean crosstable with its settings, in a form that is read back the same."""

from __future__ import annotations

from collections.abc import Sequence

from ..crosstable import asked
from ..crosstable.headings import role
from ..standings import Ranked
from ..text import halves, text
from ..tournament import ALLOCATED_BYE, FORFEIT, NOBODY, PENDING, WIN, Participant, Result, Tournament
from . import page as look
from .page import Cell, Page, fitted, score
from .words import Words


def pages(events: Sequence[Ranked], titles: Sequence[str]) -> list[Page]:
    say = Words(events[0].lang)
    found = [_crosstable(ranked, title, say) for ranked, title in zip(events, titles, strict=True)]
    for number, page in enumerate(found[1:], 2):
        page.kind, page.name = f"{page.kind} {number}", f"{page.name} {number}"
    settings = Page("settings", say("settings"), [18, 40])
    stated = [ranked.settings.as_text() for ranked in events]
    for name, value in stated[0].items():
        if all(other.get(name) == value for other in stated):
            settings.add([Cell(name, look.WORDS), Cell(value, look.WORDS)])
    return [*found, settings]


def _crosstable(ranked: Ranked, title: str, say: Words) -> Page:
    tournament = ranked.crosstable.tournament
    players = tournament.participants
    if tournament.by_round:
        headings = [
            say("round-heading", round=n + 1)
            for n in range(max(tournament.scheduled_rounds, tournament.rounds))
        ]
        cells = [
            [round_cell(tournament, *entry) for entry in zip(p.opponents, p.results, strict=True)]
            for p in players
        ]
    else:
        headings = [str(n + 1) for n in range(len(players))]
        cells = [[_against(tournament, p, other) for other in range(len(players))] for p in players]
    width = fitted((cell for row in cells for cell in row), 7, 20)
    page = Page(
        "crosstable",
        say("crosstable"),
        [6, fitted((p.name for p in players), 18, 40), 7, *[width] * len(headings), 8],
    )
    if title:
        page.say(title, look.SECTION)
    number = say("number")
    page.add([Cell(number, look.HEAD), Cell(say("name"), look.HEAD_LEFT), Cell(say("rating"), look.HEAD)])
    page.rows[-1] += [Cell(heading, look.HEAD) for heading in (*headings, say("points"))]
    asked_for = [*ranked.shown, *asked.manual_columns(ranked.crosstable.columns)]
    more = list(
        {
            text(c.heading): c for c in asked_for if role(c.heading) not in ("number", "rating", "points")
        }.values()
    )
    page.rows[-1] += [Cell(text(column.heading), look.HEAD) for column in more]
    page.widths += [fitted(map(text, column.values), 10, 30) for column in more]
    page.frozen = len(page.rows)
    for index, (player, row) in enumerate(zip(players, cells, strict=True)):
        page.add([Cell(player.number), Cell(player.name, look.WORDS), Cell(player.rating or "")])
        page.rows[-1] += [
            *map(Cell, row + [""] * (len(headings) - len(row))),
            score(player.points, look.TOTAL),
        ]
        page.rows[-1] += [Cell(text(column.values[index])) for column in more]
    return page


def _sign(result: Result) -> str:
    if result.kind is FORFEIT:
        return "+" if result.outcome is WIN else "-"
    return "" if result.kind is PENDING else halves(result.points)


def round_cell(tournament: Tournament, opponent: int, result: Result) -> str:
    sign = _sign(result)
    if result.kind is ALLOCATED_BYE and result.outcome is not WIN:
        return f"PAB {sign}"
    if opponent == NOBODY:
        return {"+": "X", "-": "F"}.get(sign, f"-{sign}")
    return f"{tournament.participants[opponent].number}{result.colour or ':'}{sign}"


def _against(tournament: Tournament, player: Participant, other: int) -> str:
    if tournament.participants[other] is player:
        return "*"
    games = (
        result for opponent, result in zip(player.opponents, player.results, strict=True) if opponent == other
    )
    return " ".join(_sign(result) or "." for result in games)
