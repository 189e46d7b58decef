"""Events where each drawn game is followed by an Armageddon game, whose winner scores more than its loser."""

from collections import Counter

from ...model.tournament import DRAW, LOSS, PLAYED, POINT, WIN, Outcome, Scoring
from ..notation.results import HALF_BYE, Game, Mark
from .games import USUAL, Valuer, Verdict, by_outcome, has_no_opponent

_COMMONEST = Scoring(win=3 * POINT, draw=POINT, loss=0, armageddon_win=3 * POINT // 2)
_FITTING_SHARE = 3 / 4
"""How many games must fit an Armageddon scoring, for it to be suggested."""


def in_points(scoring: Scoring) -> Valuer:
    """Each figure is one of the scoring's four."""
    meanings: dict[int | None, Outcome] = {
        0: LOSS,
        scoring.loss: LOSS,
        scoring.draw: DRAW,
        scoring.armageddon_win: DRAW,
        scoring.win: WIN,
    }
    value_of_outcomes = by_outcome(written_in=scoring, scoring=scoring)

    def with_outcome(mark: Mark) -> Mark:
        return mark._replace(outcome=meanings.get(mark.figure)) if mark.outcome is None else mark

    def value(game: Game) -> Verdict:
        own, other = game
        is_bye = has_no_opponent(game)
        if is_bye and own.figure == USUAL.draw and own.figure not in meanings:
            own = HALF_BYE._replace(kind=own.kind)
        result, code = value_of_outcomes((with_outcome(own), with_outcome(other)))
        if result is None or result.outcome is not DRAW:
            is_plain_draw = not is_bye and own.figure == other.figure == USUAL.draw
            return Verdict(None, "armageddon-missing") if is_plain_draw else Verdict(result, code)
        if is_bye or code == "odd-result":
            doubt = "armageddon-bye" if is_bye and own.figure == USUAL.win else code
            return Verdict(result._replace(points=own.figure or result.points), doubt)
        points = _after_a_draw(own, other, scoring)
        if points is None:
            return Verdict(None, "armageddon-missing")
        return Verdict(result._replace(points=points), code)

    return value


def _after_a_draw(own: Mark, other: Mark, scoring: Scoring) -> int | None:
    """The first side's points, or None if the two marks do not tell who won the Armageddon game."""
    facing: dict[int | None, int] = {
        scoring.armageddon_win: scoring.draw,
        scoring.draw: scoring.armageddon_win,
    }
    if own.figure is None and own.outcome is None:
        return facing.get(other.figure)
    is_one_sided = other.figure is None and other.outcome is None
    return own.figure if is_one_sided or own.figure == facing.get(other.figure) else None


def in_outcomes(scoring: Scoring) -> Valuer:
    """The figures are 1, ½ and 0, which can tell a win but not who won after a draw."""
    value_of_outcomes = by_outcome(written_in=USUAL, scoring=scoring)

    def value(game: Game) -> Verdict:
        verdict = value_of_outcomes(game)
        is_draw = verdict.result and verdict.result.kind is PLAYED and verdict.result.outcome is DRAW
        return Verdict(None, "armageddon-missing") if is_draw else verdict

    return value


def suggested_by(pairs: Counter[tuple[int, int]], may_be_matches: bool) -> Scoring | None:
    """The Armageddon scoring that most pairs of facing figures fit, if there is one."""
    games = Counter((max(pair), min(pair)) for pair in pairs.elements())
    by_frequency = [pair for pair, _ in games.most_common()]
    win = next((high for high, low in by_frequency if high > low == 0), _COMMONEST.win)
    high, low = next(((high, low) for high, low in by_frequency if win > high > low > 0), (0, 0))
    if not high or games[win, 0] + games[high, low] < games.total() * _FITTING_SHARE:
        return None
    found = Scoring(win=win, draw=low, loss=0, armageddon_win=high)
    if not games[win, 0] and found != _COMMONEST:
        return None  # Nothing shows what a win is worth.
    adds_up_as_boards_do = high + low == win
    return None if may_be_matches and adds_up_as_boards_do else found
