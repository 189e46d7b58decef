"""An event as a clean crosstable with its settings, in a form that is read back the same."""

from __future__ import annotations

from collections.abc import Sequence

from ..cells.text import halves, text
from ..crosstable.notation.game_cells import ALLOCATED
from ..crosstable.notation.headings import role
from ..crosstable.stated import requested_columns
from ..model.tournament import (
    ALLOCATED_BYE,
    FORFEIT,
    GP,
    MP,
    NOBODY,
    PENDING,
    PLAYED,
    WIN,
    Participant,
    Result,
    Scoring,
    Tournament,
)
from ..standings.ranked import Ranked
from . import page as look
from .page import Cell, Page, fitted, score
from .view import words_for
from .words import Words


def pages(events: Sequence[Ranked], titles: Sequence[str]) -> list[Page]:
    say = Words(events[0].lang)
    found = [
        (_matches if _has_boards(r) else _crosstable)(r, title, words_for(r))
        for r, title in zip(events, titles, strict=True)
    ]
    for number, page in enumerate(found[1:], 2):
        page.kind, page.name = f"{page.kind} {number}", f"{page.name} {number}"
    settings = Page("settings", say("settings"), [18, 40])
    stated = [ranked.settings.as_text() for ranked in events]
    for name, value in stated[0].items():
        if all(other.get(name) == value for other in stated) and not (
            name == "show" and any(map(_has_boards, events))
        ):
            settings.add([Cell(name, look.WORDS), Cell(value, look.WORDS)])
    return [*found, settings]


def _in_game_points(ranked: Ranked) -> Tournament:
    tournament = ranked.crosstable.tournament
    return tournament.swapped() if tournament.teams and tournament.teams.primary == MP else tournament


def _has_boards(ranked: Ranked) -> bool:
    return any(
        result.boards and result.kind is PLAYED for result in ranked.crosstable.tournament.distinct_results()
    )


def _matches(ranked: Ranked, title: str, say: Words) -> Page:
    """A list of matches, which unlike a crosstable has room for the boards."""
    tournament = _in_game_points(ranked)
    teams, size = tournament.participants, tournament.teams.boards if tournament.teams else 0
    scoring = ranked.settings.scoring or Scoring()
    signs = {scoring.loss: "0", scoring.draw: "½", scoring.win: "1"}
    names = fitted((team.name for team in teams), 18, 40)
    page = Page("crosstable", say("crosstable"), [7, 6, names, names, 6, 10, *[9] * size])
    if title:
        page.say(title, look.SECTION)
    headings = [say(word) for word in ("round", "number", "home", "away", "number", "verdict")]
    page.add(
        Cell(heading, look.HEAD)
        for heading in (*headings, *(say("board-heading", board=n + 1) for n in range(size)))
    )
    page.frozen = len(page.rows)
    for index in range(tournament.rounds):
        for own, team in ((own, team) for own, team in enumerate(teams) if index < len(team.results)):
            opponent, result = team.opponents[index], team.results[index]
            if opponent == NOBODY:
                kind = next(word for word, outcome in ALLOCATED.items() if outcome is result.outcome).upper()
                rest = [kind if result.kind is ALLOCATED_BYE else "bye", "", halves(result.points)]
            elif own < opponent:
                other = tournament.facing(own, index)
                boards = zip(result.boards, other.boards, strict=False) if result.kind is PLAYED else ()
                rest = [
                    teams[opponent].name,
                    str(teams[opponent].number),
                    f"{_sign(result)} : {_sign(other)}".strip(" :"),
                ]
                rest += [f"{signs.get(ours, '0')}-{signs.get(theirs, '0')}" for ours, theirs in boards]
            else:
                continue
            page.add(
                [
                    Cell(index + 1 if tournament.by_round else ""),
                    Cell(team.number),
                    Cell(team.name, look.WORDS),
                ]
            )
            page.rows[-1] += [
                Cell(rest[0], look.WORDS),
                *map(Cell, rest[1:]),
                *[Cell("")] * (3 + size - len(rest)),
            ]
    return page


def _crosstable(ranked: Ranked, title: str, say: Words) -> Page:
    tournament = _in_game_points(ranked)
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
    page.rows[-1] += [
        Cell(heading, look.HEAD) for heading in (*headings, say(GP if tournament.teams else "points"))
    ]
    asked_for = [*ranked.shown, *requested_columns.manual_columns(ranked.crosstable.columns)]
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
