"""What was detected in a table, and what is wrong or doubtful in it."""

from __future__ import annotations

from typing import NamedTuple

from ..crosstable.reader import Crosstable
from ..problems import Problem
from ..settings import Settings
from ..standings import work_out
from ..text import halves
from .words import Words


class Checked(NamedTuple):
    facts: list[tuple[str, str]]
    differences: list[Problem]
    warnings: list[Problem]


def check(crosstable: Crosstable, settings: Settings) -> Checked:
    ranked = work_out(crosstable._replace(totals=crosstable.totals._replace(wrong=())), settings)
    say, tournament = Words(ranked.lang), ranked.tournament
    facts = {
        "table": "!".join(filter(None, (crosstable.sheet, crosstable.range))),
        "layout": say(f"layout-{crosstable.layout}"),
        "notation": crosstable.notation,
        "players": str(len(tournament.participants)),
        "rounds": str(tournament.rounds) if tournament.by_round else "",
        "system": say(ranked.settings.system or ""),
        "scoring": "-".join(map(halves, tournament.scoring)),
        "rules": str(ranked.settings.rules),
        "tiebreaks": ", ".join(tiebreak.code for tiebreak in ranked.tiebreaks),
        "state": say("provisional" if ranked.provisional else "final"),
    }
    shown = [(say(label), value) for label, value in facts.items() if value]
    return Checked(shown, list(crosstable.totals.wrong), ranked.warnings)


def rows(checked: Checked, say: Words) -> list[list[str]]:
    """The check as rows of a label, a cell and a text."""
    found = [[label, "", value] for label, value in checked.facts]
    for label, problems in (("problem", checked.differences), ("warning", checked.warnings)):
        found += [[say(label), problem.cell, problem.text(say.lang)] for problem in problems]
    return found if checked.differences else [*found, [say("verdict"), "", say("all-well")]]
