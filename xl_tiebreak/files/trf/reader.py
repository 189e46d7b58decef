"""A TRF as an event."""

from __future__ import annotations

from ...crosstable.crosstable import Crosstable, crosstable_of
from ...crosstable.draft import Draft
from ...crosstable.notation.results import ABSENT
from ...crosstable.scoring.score_draft import score_draft
from ...crosstable.stated.settings import Stated
from ...model.problems import problem, refusal
from ...model.tournament import ALLOCATED_BYE, DRAW, LOSS, WIN, Outcome, Scoring
from ...options.settings import Settings
from . import players
from .records import Line, Records, announced_byes, points_stated, scoring_lines, stated_by


def read_trf(text: str, settings: Settings) -> list[Crosstable]:
    records = Records(text)
    for line in records.all("299"):
        raise refusal("trf-special-points", line.place)
    lines = list(map(players.realigned, records.all("001")))
    if not lines:
        raise refusal("trf-no-players")
    stated, title = stated_by(records), records.first("012")
    read = _read_teams if stated.settings.teams and settings.teams is not False else _read_players
    return [read(records, lines, settings, stated)._replace(title=title.rest if title else "")]


def _read_teams(records: Records, lines: list[Line], settings: Settings, stated: Stated) -> Crosstable:
    from .teams import read_teams

    games = players.read_players(lines, records.rounds, WIN)
    score_draft(games, (), Settings(teams=False), Settings())  # Only to check each game from both sides.
    draft, columns = read_teams(records, lines, games, settings.over(stated.settings).scoring or Scoring())
    return crosstable_of(draft, columns, settings, stated)


def _read_players(records: Records, lines: list[Line], settings: Settings, stated: Stated) -> Crosstable:
    def read(allocated: Outcome) -> Crosstable:
        draft = players.read_players(lines, records.rounds, allocated)
        draft = draft if stated.settings.teams else _with_announced_byes(draft, records)
        return crosstable_of(draft, players.columns_of(lines), settings, stated)

    allocated = _allocated_bye(records, stated.settings.scoring or Scoring())
    crosstable = read(WIN if allocated is None else allocated)
    kinds = (result.kind for p in crosstable.tournament.participants for result in p.results)
    if (
        allocated is None
        and crosstable.totals.wrong
        and ALLOCATED_BYE in kinds
        and not (drawn := read(DRAW)).totals.wrong
    ):
        crosstable = drawn._replace(warnings=[*drawn.warnings, problem("allocated-bye-drawn")])
    return crosstable


def _allocated_bye(records: Records, scoring: Scoring) -> Outcome | None:
    points = points_stated(scoring_lines(records)).get("allocated")
    meanings: dict[int | None, Outcome | None] = {None: None, 0: LOSS, scoring.draw: DRAW, scoring.win: WIN}
    if points not in meanings:
        raise refusal("trf-scoring", scoring_lines(records)[0].place, found="P")
    return meanings[points]


def _with_announced_byes(draft: Draft, records: Records) -> Draft:
    played = list(draft.played)
    for (player, index), letter in announced_byes(records, list(draft.numbers), len(played[0])).items():
        if draft.game(player, index)[0] is ABSENT:
            bye = draft.games.index_of[players.BYES[letter]][ABSENT]
            played[player] = (*played[player][:index], bye, *played[player][index + 1 :])
    return draft._replace(played=played)
