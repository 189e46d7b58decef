"""The figures that a table prints beside its results: which tie-break each column is, and its values."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ...cells.text import Value, figure, key, text
from ...model.problems import InputError
from ...model.tournament import POINT
from ...options.codes import parse, parse_list, team_score
from ...rules.catalogue import RULES
from ...rules.event import Event
from ...rules.trace import Exact
from ..notation.headings import role
from ..table import Column

POINTS, MATCH_POINTS, GAME_POINTS = SCORES = "PTS", "MP", "GP"
_CUTS = ("", "/C1", "/C2", "/M1", "/M2")

_HEADINGS = {
    "BH": "bh1 bh2 buc buch buchh bhz tr бхгц",
    "BH/C1": "buc1",
    "BH/C2": "buc2",
    "BH/M1": "bucm",
    "DE": "res",
    "SB": "sobe sonn бергер",
    "WIN": "vict siege",
    "BPG": "mbl",
    "PS": "prog progr cu прогресс",
}
_CODES = {heading: code for code, headings in _HEADINGS.items() for heading in headings.split()} | {
    "buct": "BH"
}


def code_of(column: Column) -> str:
    """The tie-break that a column's legend or heading names, or ""."""
    if column.code or key(column.heading) in _CODES:
        return column.code or _CODES[key(column.heading)]
    if score := team_score(text(column.heading)):
        return score.upper()
    try:
        named = () if role(column.heading) else parse_list(text(column.heading)[:60])
    except InputError:
        return ""
    return named[0].code if len(named) == 1 else ""


def number(value: Value) -> float | None:
    if (hundredths := figure(value)) is not None:
        return hundredths / POINT
    written = text(value).replace(",", ".")
    return float(written) if re.fullmatch(r"-?[0-9]{1,9}(?:\.[0-9]+)?", written) else None


def agreement(values: Sequence[Value], ours: Sequence[Exact | None], unit: int) -> list[bool]:
    """For each printed figure, whether it is ours as far as its decimals go. An empty cell agrees."""
    printed = list(map(number, values))
    tenths = all(found is None or abs(found * 10 - round(found * 10)) < 1e-6 for found in printed)
    leeway = 0.0501 if tenths else 0.00501
    return [
        not text(value) or (found is not None and abs(found - (own or 0) / unit) <= leeway)
        for value, found, own in zip(values, printed, ours, strict=True)
    ]


def variants(name: str, teams: bool) -> list[str]:
    """What a column of Buchholz, or a team event's column of Sonneborn-Berger, may hold."""
    if name == "SB":
        return [f"E{scores}SB{cut}" for scores in ("MM", "MG", "GM", "GG") for cut in _CUTS[:2]]
    return [name + score + cut for score in ((":MP", ":GP") if teams else ("",)) for cut in _CUTS]


def best_variant(event: Event, name: str, column: Column) -> tuple[str, int]:
    """The form of a tie-break that a column clearly shows, or "", and how many of its figures fit."""
    forms: dict[tuple[Exact | None, ...], tuple[int, str]] = {}
    for tiebreak in map(parse, variants(name, bool(event.tournament.teams))):
        if work := RULES[tiebreak.name].values:
            figures = work(event.on(tiebreak.score), tiebreak)
            agreed = zip(agreement(column.values, figures.values, figures.unit), column.values, strict=True)
            # Of forms that give the same figures here, the plainest stands for all.
            forms.setdefault(
                tuple(figures.values), (sum(ok and bool(text(v)) for ok, v in agreed), tiebreak.code)
            )
    (best, code), (second, _) = sorted([*forms.values(), (0, "")], key=lambda form: -form[0])[:2]
    clear = best * 2 >= len(column.values) and (best >= 2 * second or second < best == len(column.values))
    return code if clear else "", best
