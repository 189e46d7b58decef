"""Team matches: telling them from games, counting the boards, and giving each side both scores."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import partial

from ...cells.text import key, whole
from ...model import limits
from ...model.problems import check_count
from ...model.tournament import (
    ALLOCATED_BYE,
    BYE,
    FORFEIT,
    LOSS,
    MATCH_SCORING,
    MP,
    PENDING,
    PLAYED,
    WIN,
    Kind,
    Outcome,
    Result,
    Scoring,
    Teams,
    Tournament,
)
from ...options.settings import Settings
from ..draft import Draft
from ..notation.headings import role
from ..notation.results import Game, Mark
from ..stated.printed_columns import GAME_POINTS, MATCH_POINTS, POINTS, code_of
from ..table import Column
from . import totals
from .games import USUAL, Valuer, Verdict, compared
from .totals import Totals

Pairs = Counter[tuple[int, int]]
"""How often each pair of figures faces each other."""


def teams_of(draft: Draft, pairs: Pairs, columns: Sequence[Column], settings: Settings) -> Teams | None:
    """What kind of team event this is, or None if it is not clearly one."""
    scoring = settings.scoring or USUAL
    sums = Counter(map(sum, pairs.elements()))
    usual = max(sums, key=lambda together: (sums[together], together), default=0)
    boards = draft.boards or max(-(-usual // (scoring.win + scoring.loss)), 1)
    if not draft.boards and scoring != USUAL and sums:
        boards = max(-(-max(sums) // (scoring.win + scoring.loss)), 1)  # Draws add up to less than wins.
    named = draft.of_teams or any(key(column.heading) == "mp" for column in columns)
    named = named or bool(settings.primary or settings.match_scoring)
    if not (
        _is_of_teams(pairs, boards, named, scoring) or draft.boards
        if settings.teams is None
        else settings.teams
    ):
        return None
    check_count(boards, limits.BOARDS, "boards")
    return Teams(settings.primary or MP, boards, settings.match_scoring or MATCH_SCORING, scoring)


def _is_of_teams(pairs: Pairs, boards: int, named: bool, scoring: Scoring) -> bool:
    """Without a word about teams, only figures that no individual event would show are enough."""
    single = {(s.win, s.loss) for s in (USUAL, scoring)} | {(s.draw, s.draw) for s in (USUAL, scoring)}
    patterns = {(max(pair), min(pair)) for pair in pairs}
    if not pairs:
        return named
    if (
        sum(n for pair, n in pairs.items() if (max(pair), min(pair)) in single) * 2 > pairs.total()
        or boards == 1
    ):
        return False
    if named:
        return patterns != {(300, 0), (100, 100)}  # These may be match points, under 3-1-0.
    full = sum(n for pair, n in pairs.items() if sum(pair) == boards * scoring.win)
    varied = len(patterns) > 2 and (boards > 3 or (boards == 3 and (250, 50) in patterns))
    return scoring == USUAL and varied and full * 4 >= pairs.total() * 3


def valuer(teams: Teams) -> Valuer:
    """Each figure is a side's game points. More of them wins the match."""
    games, in_games = teams.game_scoring, teams.in_games

    def result(mark: Mark, kind: Kind, outcome: Outcome, points: int | None) -> Result:
        boards = tuple(games.of(board) for board in mark.boards)
        if kind not in (PLAYED, PENDING) and not boards:  # Article 12: a PAB is a win on every board.
            boards = (games.of(WIN if kind is ALLOCATED_BYE else outcome, kind),) * teams.boards
        scores = (
            teams.match_scoring.of(outcome, kind),
            in_games.of(outcome, kind) if points is None else points,
        )
        first, second = scores if teams.primary == MP else scores[::-1]
        return Result(kind, outcome, first, mark.colour)._replace(secondary=second, boards=boards)

    def points_of(mark: Mark) -> int | None:
        return sum(map(games.of, mark.boards)) if mark.boards and mark.figure is None else mark.figure

    def value(game: Game) -> Verdict:
        own, other = game
        ours, theirs = map(points_of, game)
        if own.kind is other.kind is PLAYED and None in (ours, theirs):
            return Verdict(None, "match-without-points")
        if (ours or 0) + (theirs or 0) * (other.kind is not BYE) > teams.boards * max(
            games.win + games.loss, 2 * games.draw
        ):
            return Verdict(None, "match-too-high")
        if own.kind in (BYE, ALLOCATED_BYE) or other.kind is BYE:
            outcome = compared(ours or 0, in_games.draw) if own.outcome is None else own.outcome
            return Verdict(result(own, own.kind, outcome, ours), own.note)
        if PENDING in (own.kind, other.kind):
            return (
                Verdict(result(own, PENDING, LOSS, 0))
                if own.kind is other.kind
                else Verdict(None, "half-entered")
            )
        if FORFEIT in (own.kind, other.kind):
            won = [
                mark.outcome is WIN or bool(points) for mark, points in zip(game, (ours, theirs), strict=True)
            ]
            won[0] = won[0] or (own.outcome is None and ours is None and not won[1])
            return (
                Verdict(None, "contradiction")
                if all(won)
                else Verdict(result(own, FORFEIT, WIN if won[0] else LOSS, ours))
            )
        ours, theirs = ours or 0, theirs or 0
        if own.boards and ours != sum(map(games.of, own.boards)):
            return Verdict(None, "boards-differ")
        short = ours + theirs < teams.boards * min(games.win + games.loss, 2 * games.draw)
        kind = PLAYED if ours or theirs else FORFEIT
        return Verdict(result(own, kind, compared(ours, theirs), ours), "match-short" if short else own.note)

    return value


def check_totals(
    columns: Sequence[Column],
    names: Sequence[str],
    results: Sequence[Sequence[Result]],
    teams: Teams,
    own: Scoring | None,
) -> Totals:
    """Check the columns of match points, of game points, and of points that may be either."""

    def match_points(scoring: Scoring) -> list[int]:
        return [sum(scoring.of(r.outcome, r.kind) for r in row if r.kind is not PENDING) for row in results]

    def check_under(among: list[Column], scoring: Scoring) -> Totals:
        return totals.check(among, names, match_points(scoring))

    def headed(code: str) -> list[Column]:
        return [column._replace(code=POINTS) for column in columns if code_of(column) == code]

    games = [sum(r.secondary if teams.primary == MP else r.points for r in row) for row in results]
    matches = [match_points(scoring) for scoring in (teams.match_scoring, own or MATCH_SCORING)]
    unnamed = [column for column in columns if code_of(column) not in (MATCH_POINTS, GAME_POINTS)]
    found = [totals.check(headed(GAME_POINTS), names, games)]
    for among, scales in ((headed(MATCH_POINTS), matches), (unnamed, [games, *matches])):
        found.append(
            totals.with_hint(
                totals.check(among, names, *scales), "match-scoring", partial(check_under, among)
            )
        )
    return Totals(
        [column for part in found for column in part.columns],
        [wrong for part in found for wrong in part.wrong],
        [warning for part in found for warning in part.warnings],
    )


def looks_ranked_by_game_points(tournament: Tournament, columns: Sequence[Column]) -> bool:
    """Whether the table's own order follows game points, and contradicts match points."""
    if not tournament.teams or tournament.teams.primary != MP:
        return False
    ranks = next(
        ([whole(value) or 0 for value in c.values] for c in columns if role(c.heading) == "rank"), [0]
    )
    order = sorted(range(len(tournament.participants)), key=ranks.__getitem__ if all(ranks) else int)
    matches, games = (
        [scores[team] for team in order] for scores in (tournament.scores(), tournament.swapped().scores())
    )
    return games == sorted(games, reverse=True) and matches != sorted(matches, reverse=True)
