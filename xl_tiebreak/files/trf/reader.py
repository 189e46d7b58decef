"""A TRF as an event."""

from __future__ import annotations

from ...crosstable.marks import ABSENT, Draft
from ...crosstable.reader import Crosstable, crosstable_of
from ...problems import problem, refusal
from ...settings import Settings
from ...tournament import ALLOCATED_BYE, DRAW, LOSS, WIN, Outcome, Scoring
from . import players
from .records import Records, points_stated, scoring_lines, stated_by


def read_trf(text: str, settings: Settings) -> list[Crosstable]:
    records = Records(text)
    for line in records.all("299"):
        raise refusal("trf-special-points", line.place)
    lines = list(map(players.realigned, records.all("001")))
    if not lines:
        raise refusal("trf-no-players")
    stated = stated_by(records)

    def read(allocated: Outcome) -> Crosstable:
        draft = _with_announced_byes(players.read_players(lines, records.rounds, allocated), records)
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
    title = records.first("012")
    return [crosstable._replace(title=title.rest if title else "")]


def _allocated_bye(records: Records, scoring: Scoring) -> Outcome | None:
    points = points_stated(scoring_lines(records)).get("allocated")
    meanings: dict[int | None, Outcome | None] = {None: None, 0: LOSS, scoring.draw: DRAW, scoring.win: WIN}
    if points not in meanings:
        raise refusal("trf-scoring", scoring_lines(records)[0].place, found="P")
    return meanings[points]


def announced_byes(records: Records, numbers: list[int], rounds: int) -> dict[tuple[int, int], str]:
    """The letter of each bye in the 240 lines, by the participant's index and the round's."""
    index_of = {number: index for index, number in enumerate(numbers)}
    found = {}
    for line in records.all("240"):
        letter, round_number = line.field(5, 5).upper() or "Z", line.whole(7, 9)
        for number in filter(None, line.numbers(11, 4)):
            if letter not in "FHZ" or number not in index_of or not round_number:
                raise line.fault("F, H or Z, a round, and known numbers", line.rest)
            if round_number <= rounds:
                found[index_of[number], round_number - 1] = letter
    return found


def _with_announced_byes(draft: Draft, records: Records) -> Draft:
    played = list(draft.played)
    for (player, index), letter in announced_byes(records, list(draft.numbers), len(played[0])).items():
        if draft.game(player, index)[0] is ABSENT:
            bye = draft.games.index_of[players.BYES[letter]][ABSENT]
            played[player] = (*played[player][:index], bye, *played[player][index + 1 :])
    return draft._replace(played=played)
