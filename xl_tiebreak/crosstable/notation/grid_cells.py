"""The cells of a grid: one result, several, or the diagonal."""

from __future__ import annotations

import re
from functools import lru_cache

from ...cells.text import Value, figure, text
from ...model.tournament import PLAYED, POINT
from .autoconverted import as_day, was_half
from .both_scores import scores_in
from .results import DREW, LETTERS, SIGNS, Mark, mark_of, token

_DIAGONAL = re.compile(r"[*x×х\-#\\/•■█▪●◼✕✖.=_ ]*")
_RUN = re.compile(r"[01½=+\-.*]{2,8}")
_SIGNS = SIGNS | LETTERS


def is_diagonal(value: Value) -> bool:
    """Whether a cell may stand where a player meets themselves."""
    written = token(value)
    return written != "=" and bool(_DIAGONAL.fullmatch(written))


def is_marked_diagonal(value: Value) -> bool:
    """Whether a cell holds a sign for the diagonal, such as X, and is not merely empty."""
    return bool(text(value)) and is_diagonal(value)


@lru_cache(maxsize=1024)
def spaced(value: Value) -> tuple[Mark, ...] | None:
    """The games in a cell such as `1`, `0,5`, `+` or `1 ½`."""
    if was_half(value):
        return (DREW._replace(note="date-as-draw"),)
    written = token(value)
    if as_day(value) or len(written) > 60:
        return None
    if not written:
        return ()
    if (single := mark_of(written, _SIGNS)) and (" " not in written or (single.figure or 0) > 2 * POINT):
        return (single,)
    parts = re.split(r"[;,|] | ?[;|] ?| / | |(?<=½)[/,]|[/,](?=½)|(?<=[01])/(?=[01]$)", written)
    marks = [mark for part in parts if part and (mark := mark_of(part, _SIGNS))]
    return tuple(marks) if len(marks) == len(parts) else None


@lru_cache(maxsize=1024)
def run_together(value: Value) -> tuple[Mark, ...] | None:
    """The games in a cell such as `10` or `½½1`."""
    written = token(value).replace("1/2", "½")
    if not _RUN.fullmatch(written) or re.fullmatch(r"[01]\.0+", written):
        return None
    return tuple(_SIGNS.get(sign) or Mark(PLAYED, figure(sign)) for sign in written)


def is_result(value: Value) -> bool:
    """Whether a cell reads as results in a grid."""
    if scores_in(value):
        return True
    marks = run_together(value) or spaced(value)
    return bool(marks) and all((mark.figure or 0) <= 30 * POINT for mark in marks or ())
