"""What was detected in a table, and what is wrong or doubtful in it."""

from __future__ import annotations

from ..cells.text import scoring_text
from ..standings.comparison import Comparison
from .standings_table import about_teams
from .view import words_for
from .words import Words


def rows(comparison: Comparison) -> list[list[str]]:
    """Rows of a label, a cell and a text: the facts, the differences, the warnings, the notes and a verdict."""
    say, differences = words_for(comparison.ranked), comparison.differences
    found = [[say(label), "", fact] for label, fact in _facts(comparison, say).items() if fact]
    for problem, changes_a_place in differences:
        effect = say("changes-a-place" if changes_a_place else "changes-no-place")
        found.append([say("difference"), problem.cell, f"{problem.text(say.lang)} {effect}"])
    already_told = [difference.problem for difference in differences]
    for warning in comparison.ranked.warnings:
        if warning not in already_told:
            found.append([say("warning"), warning.cell, warning.text(say.lang)])
    for note in comparison.notes:
        found.append([say("note"), note.cell, note.text(say.lang)])
    verdict = say("differences", count=len(differences)) if differences else say("all-well")
    return [*found, [say("verdict"), "", verdict]]


def _facts(comparison: Comparison, say: Words) -> dict[str, str]:
    """What was detected, by the code of each label. A fact that does not apply is empty."""
    ranked = comparison.ranked
    crosstable, tournament = ranked.crosstable, ranked.tournament
    return {
        "table": "!".join(filter(None, (crosstable.sheet, crosstable.range))) or crosstable.title,
        "layout": say(f"layout-{crosstable.layout}"),
        "notation": crosstable.notation,
        "players": str(len(tournament.participants)),
        "rounds": str(tournament.rounds) if tournament.by_round else "",
        "system": say(ranked.settings.system or ""),
        "scoring": scoring_text(ranked.settings.scoring or ()),
        **about_teams(ranked, say),
        "rules": str(ranked.settings.rules),
        "tiebreaks": ", ".join(tiebreak.code for tiebreak in ranked.tiebreaks),
        "state": say("provisional" if ranked.provisional else "final"),
        "compared": ", ".join(filter(None, comparison.compared)),
    }
