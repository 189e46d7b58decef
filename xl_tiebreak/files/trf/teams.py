"""The teams of a TRF. No record lists their matches, so these are put together from the players' games."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ...cells.text import figure, text
from ...crosstable.draft import Draft, Games
from ...crosstable.notation.results import ABSENT, FORFEIT_LOST, FORFEIT_WON, UNSTATED, WAITING, Mark
from ...crosstable.scoring.games import compared
from ...crosstable.table import ROUNDS, Column
from ...model.problems import refusal
from ...model.tournament import (
    ALLOCATED_BYE,
    BYE,
    DRAW,
    FORFEIT,
    LOSS,
    MATCH_SCORING,
    NOBODY,
    WIN,
    Outcome,
    Scoring,
)
from ...wording.languages import Phrase
from .players import BYES, columns_of, sign_in
from .records import Line, Records, announced_byes, scoring_of

_OUTCOMES = dict.fromkeys("1W+UF", WIN) | dict.fromkeys("=D½H", DRAW) | dict.fromkeys("0L-Z", LOSS)
_FORFEITS = {"+": FORFEIT_WON, "1": FORFEIT_WON, "W": FORFEIT_WON} | dict.fromkeys("-0LZ", FORFEIT_LOST)


class _Team(NamedTuple):
    line: Line
    number: int
    name: str
    players: list[int]
    """Indexes of the 001 lines, in board order."""


class _Side(NamedTuple):
    """What a team's players did in one round."""

    opponent: int
    signs: list[str]


def _teams(records: Records, index_of: dict[int, int]) -> list[_Team]:
    teams: list[_Team] = []
    for position, line in enumerate(records.all("310") or records.all("013"), 1):
        is_new = line.text.startswith("310")
        numbers = [number for number in line.numbers(74 if is_new else 37, 4) if number]
        if unknown := [number for number in numbers if number not in index_of]:
            raise line.fault(Phrase("expected-start-numbers"), str(unknown[0]))
        number, name = (line.whole(5, 7), line.field(9, 40)) if is_new else (position, line.field(5, 36))
        if any(team.number == number for team in teams) or not number:
            raise line.fault(Phrase("expected-team-number"), str(number))
        teams.append(_Team(line, number, text(name) or str(number), [index_of[n] for n in numbers]))
    return teams


def read_teams(
    records: Records, lines: Sequence[Line], players: Draft, scoring: Scoring
) -> tuple[Draft, list[Column]]:
    index_of = {number: index for index, number in enumerate(players.numbers)}
    teams = _teams(records, index_of)
    rounds = len(players.played[0])
    sides = _sides(records, teams, lines, players, index_of)
    colours = records.first("352")
    most = max((len(side.signs) for row in sides for side in row if side.opponent != NOBODY), default=1)
    boards = len(colours.rest) if colours and colours.rest else most
    marks = [[_mark(side, boards, scoring) for side in row] for row in sides]
    opponents = [[side.opponent for side in row] for row in sides]
    for index, row in enumerate(sides):
        for team, side in enumerate(row):
            if side.opponent != NOBODY and len(side.signs) > boards:
                raise refusal("trf-boards", teams[team].line.place, round=index + 1, count=boards)
            if side.opponent != NOBODY and set(side.signs + row[side.opponent].signs) <= set("+-"):
                won, lost = "+" in side.signs, "+" in row[side.opponent].signs
                if not (won and lost):
                    marks[index][team] = marks[index][team]._replace(
                        kind=FORFEIT, outcome=WIN if won else LOSS
                    )
    _add_records(records, teams, marks, opponents)
    games, nothing = Games(), [()] * len(teams)
    played = [games.of_round(*both) for both in zip(marks, opponents, strict=True)]

    def cells(team: int, index: int) -> tuple[str, str]:
        first, second = (f"{teams[t].line.place}, round {index + 1}" for t in (team, opponents[index][team]))
        return first, second

    draft = Draft(
        ROUNDS, "TRF", [team.number for team in teams], [team.name for team in teams], [None] * len(teams), (),
        list(zip(*opponents, strict=True)) if rounds else nothing, games,
        list(zip(*played, strict=True)) if rounds else nothing,
        cells, by_round=True, numbered=True, explicit=True, boards=boards,
    )  # fmt: skip
    fields = {"MP": (55, 60), "GP": (62, 67), "Rank": (69, 71)}
    columns = columns_of([team.line for team in teams], fields) if records.all("310") else []
    return draft, [column for column in columns if any(map(figure, column.values))]


def _sides(
    records: Records, teams: list[_Team], lines: Sequence[Line], players: Draft, index_of: dict[int, int]
) -> list[list[_Side]]:
    """For each round, each team's side."""
    team_of: dict[int, int] = {}
    for index, team in enumerate(teams):
        if twice := [player for player in team.players if team_of.setdefault(player, index) != index]:
            raise team.line.fault(Phrase("expected-free-players"), str(players.numbers[twice[0]]))
    if strays := [p for p, met in enumerate(players.opponents) if p not in team_of and set(met) - {NOBODY}]:
        raise refusal("trf-no-team", lines[strays[0]].place)
    line_ups = {(line.whole(5, 7), line.whole(9, 11)): line for line in records.all("300")}
    rows = []
    for index in range(len(players.played[0])):
        row = []
        for own, team in enumerate(teams):
            met = {team_of[other] for p in team.players if (other := players.opponents[p][index]) != NOBODY}
            if len(met) > 1 or own in met:
                raise refusal("trf-two-opponents", team.line.place, round=index + 1)
            signs = {p: sign_in(lines[p], index) for p in team.players}
            present = [
                p
                for p in team.players
                if players.opponents[p][index] != NOBODY or signs[p] in ("+-" if met else "UFH+")
            ]
            if line := line_ups.get((index + 1, team.number)):
                order = [index_of.get(number, NOBODY) for number in line.numbers(17, 4)]
                if not set(order) >= set(present):
                    raise line.fault(Phrase("expected-every-player"), line.rest)
                present = order
            row.append(_Side(met.pop() if met else NOBODY, [signs.get(p, "-") for p in present]))
        rows.append(row)
    return rows


def _mark(side: _Side, boards: int, scoring: Scoring) -> Mark:
    if not side.signs:
        return ABSENT
    if not set(side.signs) <= set(_OUTCOMES):
        return WAITING
    outcomes = tuple([*map(_OUTCOMES.__getitem__, side.signs), *[LOSS] * boards][:boards])
    if side.opponent != NOBODY:
        return UNSTATED._replace(boards=outcomes)
    points = sum(map(scoring.of, outcomes))
    return Mark(
        ALLOCATED_BYE if set(side.signs) <= set("U+") else BYE,
        points,
        compared(points, scoring.draw * boards),
    )


def _add_records(
    records: Records, teams: list[_Team], marks: list[list[Mark]], opponents: list[list[int]]
) -> None:
    """The byes and the forfeited matches that have records of their own."""
    index_of = {team.number: index for index, team in enumerate(teams)}

    def put(line: Line, number: int, index: int, mark: Mark, other: int = 0) -> None:
        if number not in index_of or (other and other not in index_of) or not 0 <= index < len(marks):
            raise line.fault(Phrase("expected-round-and-teams"), line.rest)
        team, opponent = index_of[number], index_of.get(other, NOBODY)
        if opponents[index][team] not in (NOBODY, opponent) or (
            opponents[index][team] != NOBODY and marks[index][team].kind is not FORFEIT
        ):
            raise line.fault(Phrase("expected-idle-team"), str(number))
        marks[index][team], opponents[index][team] = mark, opponent

    for (team, index), letter in announced_byes(records, list(index_of), len(marks)).items():
        put(records.all("240")[0], teams[team].number, index, BYES[letter])
    for line in records.all("320"):
        match_scoring = scoring_of(records.all("362"), MATCH_SCORING) or MATCH_SCORING
        meanings: dict[int | None, Outcome] = {0: LOSS, match_scoring.draw: DRAW, match_scoring.win: WIN}
        if line.score(5, 8) not in meanings:
            raise refusal("trf-scoring", line.place, found=line.field(5, 8))
        bye = Mark(ALLOCATED_BYE, line.score(10, 13), meanings[line.score(5, 8)])
        given = [(index, number) for index, number in enumerate(line.numbers(15, 3)) if number]
        given += [
            (index, teams[t].number)
            for index, row in enumerate(marks)
            for t, mark in enumerate(row)
            if mark.kind is ALLOCATED_BYE
        ]
        for index, number in given:
            put(line, number, index, bye)
    for line in records.all("330"):
        signs, pair = line.field(5, 6).upper(), (line.whole(12, 14), line.whole(16, 18))
        if len(signs) != 2 or not set(signs) <= set(_FORFEITS):
            raise line.fault(Phrase("expected-forfeit-signs"), signs)
        for sign, number, other in zip(signs, pair, pair[::-1], strict=True):
            put(line, number, line.whole(8, 10) - 1, _FORFEITS[sign], other)
