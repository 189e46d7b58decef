"""From games as written to a tournament: what the figures and colours mean, and whether both sides agree."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from ...cells.text import scoring_text
from ...model import limits
from ...model.problems import InputError, Problem, check_count, listed, problem, refusal
from ...model.tournament import (
    BLACK,
    FORFEIT,
    NOBODY,
    PLAYED,
    UNPAIRED,
    WHITE,
    Participant,
    Result,
    Scoring,
    Teams,
    Tournament,
)
from ...options.settings import Settings
from ..draft import Draft
from ..notation.results import ABSENT, BLANK, Game
from ..table import GRID, Column
from . import matches, totals
from .games import USUAL, Valuer, Verdict, as_points, by_outcome, shown
from .totals import Totals


class Scored(NamedTuple):
    tournament: Tournament
    totals: Totals
    warnings: list[Problem]


class _Scale(NamedTuple):
    """One meaning of the table's figures."""

    valuer: Valuer
    scoring: Scoring
    itemised: bool = True
    needs_totals: bool = False
    teams: Teams | None = None


def score_draft(draft: Draft, columns: Sequence[Column], settings: Settings, stated: Settings) -> Scored:
    """Give every game its points, or refuse with every problem that the table has.

    `stated` is what the file states. Its totals may be in its own scoring, whatever the settings say.
    """
    _check_size(draft)
    games = Counter(
        {draft.games[index]: n for index, n in Counter(chain.from_iterable(draft.played)).items()}
    )
    scoring = settings.scoring or USUAL
    teams = matches.teams_of(draft, figure_pairs(games), columns, settings)
    scales = (
        [_Scale(matches.valuer(teams), teams.scoring, teams=teams)]
        if teams
        else _scales(games, scoring, settings)
    )
    attempts = [_attempt(draft, columns, games, scale, stated) for scale in scales]
    best = min(attempts, key=lambda attempt: attempt.misfit)
    problems, warnings = _findings(draft, best)
    if problems and not teams and (hint := _other_scoring(draft, games, scoring)):
        problems = [hint]
    if draft.problems or problems:
        raise InputError(*draft.problems, *problems)
    if any(other.misfit == best.misfit and other.points != best.points for other in attempts if other.plain):
        warnings.append(problem("scale-assumed", scoring=scoring_text(scoring)))
    if best.scale.needs_totals:
        warnings.append(problem("free-scoring"))
    kinds = {verdict.result.kind for verdict in best.verdicts.values() if verdict.result}
    if FORFEIT in kinds and PLAYED not in kinds and len(draft.names) > 2:
        warnings.append(problem("all-forfeits"))
    participants = map(Participant, draft.numbers, draft.names, draft.opponents, best.results, draft.ratings)
    tournament = Tournament(
        tuple(participants), best.scale.scoring, by_round=draft.by_round, numbered=draft.numbered,
        scheduled_rounds=len(draft.played[0]) if draft.by_round else 0, itemised=best.scale.itemised, teams=teams,
    )  # fmt: skip
    if (BLANK, ABSENT) in games and not tournament.pairs_everyone():
        warnings += _unentered(draft, tournament.last_round_with_results() - 1)
    return Scored(tournament, best.totals, [*draft.warnings, *warnings, *best.totals.warnings])


def _unentered(draft: Draft, last: int) -> list[Problem]:
    """Blanks in the latest round are games still to come, unless this table writes a few absences that way."""
    blanks = [
        {p for p in range(len(draft.names)) if draft.game(p, index)[0] is BLANK} for index in range(last + 1)
    ]
    earlier = set().union(*blanks[:-1])
    fresh = sorted(blanks[-1] - earlier) if blanks else []
    if len(fresh) < 2 or (earlier and len(fresh) * 4 < len(draft.names)):
        return []
    names = listed((draft.names[player] for player in fresh), 4)
    return [problem("round-unfinished", draft.cells(fresh[0], last)[0], round=last + 1, names=names)]


def _check_size(draft: Draft) -> None:
    if not draft.names:
        raise refusal("no-table")
    check_count(len(draft.names), limits.PARTICIPANTS, "players")
    if draft.by_round:
        check_count(len(draft.played[0]), limits.ROUNDS, "rounds")


def figure_pairs(games: Counter[Game]) -> Counter[tuple[int, int]]:
    """How often each pair of figures faces each other in a played game."""
    pairs: Counter[tuple[int, int]] = Counter()
    for (own, other), count in games.items():
        if own.kind is other.kind is PLAYED and own.figure is not None and other.figure is not None:
            pairs[own.figure, other.figure] += count
    return pairs


def _scales(games: Counter[Game], scoring: Scoring, settings: Settings) -> list[_Scale]:
    scales = [_Scale(by_outcome(USUAL, scoring), scoring)]
    if scoring != USUAL:
        scales.append(_Scale(by_outcome(scoring, scoring), scoring))
    pairs = figure_pairs(games)
    sums = Counter(sum(pair) for pair in pairs.elements()) if settings.teams is False else Counter()
    for together, count in sums.most_common(1):
        times, rest = divmod(together, scoring.win)
        if times > 1 and not rest and count * 4 > pairs.total() * 3 and scoring == USUAL:
            several = Scoring(*(times * points for points in scoring))
            scales.append(_Scale(as_points(several, together), several, itemised=False))
    if scoring != USUAL and pairs and max(map(sum, pairs)) <= scoring.win:
        scales.append(_Scale(as_points(scoring), scoring, needs_totals=True))
    return scales


class _Attempt(NamedTuple):
    scale: _Scale
    verdicts: dict[Game, Verdict]
    results: list[tuple[Result, ...]]
    points: list[int]
    totals: Totals
    misfit: tuple[bool, int, int]

    @property
    def plain(self) -> bool:
        return not self.scale.needs_totals


def _attempt(
    draft: Draft, columns: Sequence[Column], games: Counter[Game], scale: _Scale, stated: Settings
) -> _Attempt:
    colours = _colours(games)
    everyone = all(len(set(own) - {NOBODY}) == len(draft.names) - 1 for own in draft.opponents)
    verdicts = {game: _verdict(game, scale.valuer, colours, everyone) for game in games}
    found = [verdicts.get(game, Verdict(None)).result or UNPAIRED for game in draft.games]
    results = [tuple([found[game] for game in row]) for row in draft.played]
    points = [sum([result.points for result in own]) for own in results]
    if scale.teams:
        checked = matches.check_totals(columns, draft.names, results, scale.teams, stated.match_scoring)
    else:
        checked = _check_totals(draft, columns, results, points, scale, stated.scoring)
    faults = sum(games[game] for game, v in verdicts.items() if not v.result or v.code == "odd-result")
    unconfirmed = scale.needs_totals and len(checked.confirmed) < len(points)
    return _Attempt(scale, verdicts, results, points, checked, (unconfirmed, faults, len(checked.wrong)))


def _check_totals(
    draft: Draft,
    columns: Sequence[Column],
    results: list[tuple[Result, ...]],
    points: list[int],
    scale: _Scale,
    own_scoring: Scoring | None,
) -> Totals:
    others = {USUAL, own_scoring or USUAL} - {scale.scoring} if scale.itemised else set()
    sums = [points, *(_sums(results, other) for other in others)]
    if draft.by_round and results[0] and not any(own[-1].kind in (PLAYED, FORFEIT) for own in results):
        sums.append(
            [total - own[-1].points for total, own in zip(points, results, strict=True)]
        )  # Byes ahead.
    checked = totals.check(columns, draft.names, *sums)
    if not scale.itemised or not totals.candidates(columns):
        return checked
    return totals.with_hint(
        checked, "scoring", lambda other: totals.check(columns, draft.names, _sums(results, other))
    )


def _sums(results: list[tuple[Result, ...]], scoring: Scoring) -> list[int]:
    return [sum(scoring.of(result.outcome, result.kind) for result in own) for own in results]


def _colours(games: Counter[Game]) -> dict[str, str]:
    """`b` is Black beside `w`, and White beside `s` or `n`."""
    counts: Counter[str] = Counter()
    for (own, _), count in games.items():
        counts[own.colour] += count
    b = WHITE if counts["s"] + counts["n"] > counts["w"] else BLACK
    return {"": "", "w": WHITE, "б": WHITE, "b": b} | dict.fromkeys("snzч", BLACK)


def _verdict(game: Game, valuer: Valuer, colours: dict[str, str], everyone_meets: bool) -> Verdict:
    if game[0].note == "bye-as-win" and everyone_meets:
        return Verdict(UNPAIRED)
    ours, theirs = (colours[mark.colour] for mark in game)
    verdict = valuer((game[0]._replace(colour=ours or {WHITE: BLACK, BLACK: WHITE}.get(theirs, "")), game[1]))
    played = verdict.result and verdict.result.kind is PLAYED
    return Verdict(None, "same-colour") if played and ours and ours == theirs else verdict


def _findings(draft: Draft, attempt: _Attempt) -> tuple[list[Problem], list[Problem]]:
    """The refusals and the warnings that single games earn, each game once."""
    usual = ("", "double-forfeit") if draft.layout != GRID else ("",)
    noted = {game: verdict for game, verdict in attempt.verdicts.items() if verdict.code not in usual}
    problems: list[Problem] = []
    warnings: list[Problem] = []
    for player, index in places_of(draft, noted):
        game, opponent = draft.game(player, index), draft.opponents[player][index]
        result, code = noted[game]
        mirrored = opponent != NOBODY and noted.get((game[1], game[0]), Verdict(None)).code == code
        if mirrored and opponent < player:
            continue
        cell, other = draft.cells(player, index)
        if code == "odd-result" and not draft.explicit and not attempt.totals.confirmed >= {player, opponent}:
            result, code = None, "contradiction"
        details = {
            "name": draft.names[player], "opponent": draft.names[opponent] if opponent != NOBODY else "-",
            "found": shown(game[0]), "mirror": shown(game[1]), "other": other if opponent != NOBODY else cell,
            "scoring": scoring_text(attempt.scale.scoring),
            "boards": attempt.scale.teams and attempt.scale.teams.boards,
        }  # fmt: skip
        (warnings if result else problems).append(problem(code, cell, **details))
    return problems, warnings


def places_of(draft: Draft, games: Iterable[Game]) -> list[tuple[int, int]]:
    """The participant and the index of each place where one of these games stands."""
    wanted = {draft.games.index_of[own][other] for own, other in games}
    rows = [player for player, own in enumerate(draft.played) if not wanted.isdisjoint(own)] if wanted else []
    return [
        (player, index)
        for player in rows
        for index, game in enumerate(draft.played[player])
        if game in wanted
    ]


def _other_scoring(draft: Draft, games: Counter[Game], scoring: Scoring) -> Problem | None:
    """One problem in place of many, where most games are scored in a way that nobody stated."""
    pairs = figure_pairs(games)
    known = {(s.win, s.loss) for s in (USUAL, scoring)} | {(s.draw, s.draw) for s in (USUAL, scoring)}
    odd = Counter({pair: n for pair, n in pairs.items() if pair not in known and pair[::-1] not in known})
    if odd.total() * 2 <= pairs.total() or (odd.total() < 4 and max(map(max, odd)) <= USUAL.win):
        return None
    player, index = places_of(draft, (g for g in games if (g[0].figure, g[1].figure) in odd))[0]
    own, other = draft.game(player, index)
    return problem("other-scoring", draft.cells(player, index)[0], found=shown(own), mirror=shown(other))
