"""Giving points to the two sides of a game, once it is known what the table's figures mean."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from ...cells.text import halves
from ...model.tournament import (
    ALLOCATED_BYE,
    BYE,
    DRAW,
    FORFEIT,
    LOSS,
    PENDING,
    PLAYED,
    WIN,
    Outcome,
    Result,
    Scoring,
)
from ..notation.results import Game, Mark


class Verdict(NamedTuple):
    """One side's result, or None if the game cannot be. `code` is the refusal or the warning."""

    result: Result | None
    code: str = ""


Valuer = Callable[[Game], Verdict]
USUAL = Scoring()


def by_outcome(written_in: Scoring, scoring: Scoring) -> Valuer:
    """Each figure is a win, a draw or a loss on the scale `written_in`."""
    meanings = {0: LOSS, written_in.loss: LOSS, written_in.draw: DRAW, written_in.win: WIN}
    if written_in.draw == written_in.loss:
        meanings[written_in.loss] = LOSS

    def outcome(mark: Mark) -> Outcome | None:
        return mark.outcome if mark.outcome is not None or mark.figure is None else meanings.get(mark.figure)

    def value(game: Game) -> Verdict:
        own, other = game
        ours, theirs = outcome(own), outcome(other)
        if any(mark.figure is not None and outcome(mark) is None for mark in game):
            return Verdict(None, "not-a-score")
        if own.kind in (BYE, ALLOCATED_BYE) or other.kind is BYE:
            ours = ours or LOSS
            return Verdict(Result(own.kind, ours, scoring.of(ours, own.kind)), own.note)
        if own.kind is PENDING and other.kind is PENDING:
            return Verdict(Result(PENDING, LOSS, 0, own.colour))
        if PENDING in (own.kind, other.kind):
            return Verdict(None, "half-entered")
        kind = FORFEIT if FORFEIT in (own.kind, other.kind) else PLAYED
        code = "forfeit-one-side" if own.kind is not other.kind and None not in (ours, theirs) else own.note
        ours = Outcome(WIN - (theirs or 0)) if ours is None else ours
        theirs = Outcome(WIN - ours) if theirs is None else theirs
        if ours + theirs > WIN or (kind is FORFEIT and DRAW in (ours, theirs)):
            return Verdict(None, "contradiction")
        if ours + theirs < WIN:
            code = "double-forfeit" if own.kind is other.kind is FORFEIT else "odd-result"
        return Verdict(Result(kind, ours, scoring.of(ours, kind), own.colour), code)

    return value


def as_points(scoring: Scoring, together: int | None = None) -> Valuer:
    """Each figure is the points themselves. `together` is what the two sides of every game add up to."""
    signs = by_outcome(scoring, scoring)

    def value(game: Game) -> Verdict:
        own, other = game
        ours, theirs = own.figure, other.figure
        if together and own.kind is other.kind is PLAYED and (ours is None) != (theirs is None):
            ours, theirs = (together - (theirs or 0), theirs) if ours is None else (ours, together - ours)
        if own.kind is BYE and ours is not None:
            theirs = scoring.draw
        if ours is None or theirs is None:
            return signs(game)
        if min(ours, theirs) < 0 or (together and own.kind is not BYE and ours + theirs != together):
            return Verdict(None, "contradiction")
        return Verdict(Result(own.kind, compared(ours, theirs), ours, own.colour), own.note)

    return value


def compared(ours: int, theirs: int) -> Outcome:
    return WIN if ours > theirs else DRAW if ours == theirs and ours else LOSS


def shown(mark: Mark) -> str:
    """A mark as a message quotes it."""
    if mark.figure is not None:
        return halves(mark.figure)
    if mark.boards:
        return halves(sum(map(USUAL.of, mark.boards)))
    if mark.outcome is None or mark.kind is PENDING:
        return "∅"
    return ("-=+" if mark.kind is FORFEIT else "0½1")[mark.outcome]
