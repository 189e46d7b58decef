"""The lines around a Chess-Results table: the legend that names each tie-break column, and the start date."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ...cells.text import figure, fold, key, text
from ...model.problems import InputError, Problem, problem
from ...model.tournament import GP, MP, Scoring, Tournament
from ...options.codes import parse
from ...options.settings import Settings
from ...rules.catalogue import RULES
from ...rules.event import Event, Tiebreak
from ..table import Column, Table
from .printed_columns import MATCH_POINTS, POINTS, SCORES, best_variant
from .settings import Stated

_LINE = re.compile(r"[#;, ]*[^\W\d][^\d:]{0,30}?([1-9]) ?:[, ]*(.+)")
_DATE = re.compile(
    r"^(?:date|dates|start date|tarih|baslangic tarihi|datum|fecha|data|дата) ?:(.*)|^round 1 on (.*)"
)
_NAMES = (
    # The first pattern that fits decides. A tie-break that we do not have has no code.
    (r"^points \((?:game|[0-9])", POINTS),
    (r"^match.?points", MATCH_POINTS),
    (r"extended direct", "EDE"),
    (r"results of the teams.*match.?points", "DE:MP"),
    (r"sum of buchholz|recursive|olympiad|arranz|kashdan|extended", ""),
    (r"direct encounter|results of the players", "DE"),
    (r"manual", "MANUAL"),
    (r"fore.?buchholz", "FB"),
    (r"average.*buchholz", "AOB"),
    (r"buchholz", "BH"),
    (r"sonneborn", "SB"),
    (r"koya", "KS"),
    (r"progressive|^fide.tie.break$", "PS"),
    (r"(?:won|wins|victories) with black", "BWG"),
    (r"played with black|most black|games with black", "BPG"),
    (r"won over the board|games won", "WON"),
    (r"number of (?:victories|wins)", "WIN"),
    (r"^average rating of (?:the )?opponents|^rating average of the opponents$", "ARO"),
)
_HARMLESS_WORDS = r"(?:game|match)-?points|limit 50|forfeited games|20[0-9]{2}|the results of the|[a-z]{2,5}$"


class Entry(NamedTuple):
    """One line of the legend. `code` is empty for a tie-break that we do not have."""

    number: int
    cell: str
    words: str
    code: str
    edition: int = 0
    hides_cut: bool = False


def entries(table: Table, of_teams: bool) -> list[Entry]:
    found: list[Entry] = []
    for row in range(table.rows[-1] + 1, min(table.end, table.rows[-1] + 40)):
        filled = [
            (column, words) for column, value in enumerate(table.sheet.rows[row]) if (words := text(value))
        ]
        match = _LINE.fullmatch(", ".join(words for _, words in filled)[:400])
        if match and int(match[1]) == len(found) + 1:
            found.append(_entry(int(match[1]), table.sheet.address(row, filled[0][0]), match[2]))
    if not of_teams:  # An individual event scored 3-1-0 has "match points" too, and they alone rank.
        first = [entry._replace(code=POINTS) for entry in found[:1] if entry.code == MATCH_POINTS]
        found = first + [
            entry._replace(code="") if first and entry.code == POINTS else entry
            for entry in found[len(first) :]
        ]
    return found if any(entry.code for entry in found) else []


def _entry(number: int, cell: str, words: str) -> Entry:
    folded = fold(words)
    quoted = [code for code in re.findall(r"\(([A-Z]{2,5})\)", words.upper()) if code in RULES]
    name = next((name for pattern, name in _NAMES if re.search(pattern, folded)), "".join(quoted[:1]))
    name = quoted[0] if quoted and name in RULES else name
    if name not in RULES:
        return Entry(number, cell, words, name)
    modifiers, hides_cut = "", False
    notes = [
        note.strip() for group in re.findall(r"\(([^()]*)\)", folded) for note in re.split("[,/]", group)
    ]
    for note in filter(None, notes):
        if cut := re.fullmatch(r"(c)ut[ -]?([0-9])|(m)edian[ -]?([0-9])", note):
            modifiers += "/" + "".join(filter(None, cut.groups()))
        elif note.startswith("forfeited games count") and "P" in RULES[name].modifiers:
            modifiers += "/P"
        elif "parameter" in note and name == "BH":
            hides_cut = True
        elif name != "MANUAL" and not re.match(_HARMLESS_WORDS, note):
            return Entry(number, cell, words, "")
    year = re.search(r"\((20[0-9]{2})\)", folded)
    edition = (2026 if int(year[1]) >= 2026 else 2024) if year and "V" in RULES[name].modifiers else 0
    try:
        return Entry(number, cell, words, parse(name + modifiers).code, edition, hides_cut)
    except InputError:
        return Entry(number, cell, words, "")


def labelled(columns: Sequence[Column], legend: Sequence[Entry]) -> list[Column]:
    """The columns, with those headed TB1, TB2 and so on told what they hold."""
    codes = {str(entry.number): entry.code or "?" for entry in legend}
    numbered = [re.fullmatch(r"[^\d]{2,5}([1-9])", key(column.heading)) for column in columns]
    return [c._replace(code=codes.get(m[1], "")) if m else c for c, m in zip(columns, numbered, strict=True)]


def with_start(table: Table, start: int) -> Stated:
    """The start date in the titles from the row `start` down to the table."""
    for row in range(max(start, table.first_row - 30), table.first_row):
        filled = [
            (column, words) for column, value in enumerate(table.sheet.rows[row]) if (words := text(value))
        ]
        if match := _DATE.search(fold(" ".join(words for _, words in filled)[:200])):
            return Stated().with_start(match[1] or match[2] or "", table.sheet.address(row, filled[0][0]))
    return Stated()


def with_scores(stated: Stated, legend: Sequence[Entry]) -> Stated:
    """The scoring that a legend states. Match points also tell of teams, and of their primary score."""
    entry = next((entry for code in (MATCH_POINTS, POINTS) for entry in legend if entry.code == code), None)
    if entry is None:
        return stated
    worth = [figure(found) or 0 for found in re.findall(r"([0-9][0-9.,]*) for", entry.words)]
    scoring = Scoring(*worth) if len(worth) == 3 and worth[0] > worth[1] >= worth[2] else None
    own = Settings(teams=True, primary=MP if entry.number == 1 else GP, match_scoring=scoring)
    return stated._replace(
        settings=(own if entry.code == MATCH_POINTS else Settings(scoring=scoring)).over(stated.settings)
    )


def with_list(
    stated: Stated, legend: Sequence[Entry], columns: Sequence[Column], tournament: Tournament
) -> Stated:
    """The legend's list of tie-breaks. It stops, with a warning, where an entry cannot be worked out."""
    editions = Counter(entry.edition for entry in legend if entry.edition)
    edition = max(editions, key=editions.__getitem__, default=None)
    tiebreaks: list[Tiebreak] = []
    warnings: list[Problem] = []
    published = iter(column for column in columns if column.code)
    for entry, column in ((entry, next(published, None)) for entry in legend):
        code = entry.code + (f"/V{entry.edition}" if entry.edition not in (0, edition) else "")
        name = code.partition("/")[0]
        if entry.hides_cut or (tournament.teams and name in ("BH", "SB")):
            event = Event(tournament, edition or stated.settings.rules or 2026)
            code, fitting = best_variant(event, name, column) if column else ("", 0)
            details = {"code": code, "count": fitting, "players": len(tournament.participants)}
            warnings.append(problem("cut-inferred" if code else "cut-hidden", entry.cell, **details))
        elif not code:
            warnings.append(problem("legend-unknown", entry.cell, words=entry.words[:80]))
        if not code:
            break
        if tournament.teams and code in ("DE", "PS", "KS") and "gamepoints" in key(entry.words):
            code += ":GP"
        if code not in SCORES:
            tiebreaks.append(parse(code))
        elif tournament.teams and entry.number > 1:
            tiebreaks.append(parse("MPvGP"))
    if legend and not tiebreaks and warnings:
        return stated._replace(list_problems=[problem("legend-unusable", warnings[0].cell), *warnings])
    own = Settings(tuple(tiebreaks) or None, rules=None if tournament.pairs_everyone() else edition)
    return stated._replace(
        with_list=own,
        list_cell=legend[0].cell if legend else "",
        warnings={**stated.warnings, "tiebreaks": warnings},
    )
