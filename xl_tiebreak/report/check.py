"""What was detected in a table, and what is wrong or doubtful in it."""

from __future__ import annotations

from ..cells.text import scoring_text
from ..model.problems import listed
from ..standings.comparison import Comparison
from .standings_table import about_teams
from .summary import what_was_read
from .view import words_for
from .words import Words


def rows(comparison: Comparison) -> list[list[str]]:
    """Rows of a label, a cell and a text: the facts, the differences, the warnings, the notes and a verdict."""
    say, differences = words_for(comparison.ranked), comparison.differences
    found = [[say(label), "", fact] for label, fact in _facts(comparison, say).items() if fact]
    for problem, top_place in differences:
        effect = say("changes-a-place" if top_place else "changes-no-place")
        found.append([say("difference"), problem.cell, f"{problem.text(say.lang)} {effect}"])
    already_told = [difference.problem for difference in differences]
    for warning in comparison.ranked.warnings:
        if warning not in already_told:
            found.append([say("warning"), warning.cell, warning.text(say.lang)])
    for note in comparison.notes:
        found.append([say("note"), note.cell, note.text(say.lang)])
    return [*found, [say("verdict"), "", _verdict(comparison, say)]]


def _verdict(comparison: Comparison, say: Words) -> str:
    """All is well only if something was compared, and nothing was left out."""
    if not comparison.compared:
        return say("nothing-compared")
    count = len(comparison.differences)
    if not comparison.unchecked:
        return say("differences", count=count) if count else say("all-well")
    left_out = say("left-unchecked", columns=listed(comparison.unchecked))
    return f"{say('differences', count=count) if count else say('compared-agree')} {left_out}"


def _facts(comparison: Comparison, say: Words) -> dict[str, str]:
    """What was compared and detected, by the code of each label. A fact that does not apply is empty."""
    ranked = comparison.ranked
    crosstable, tournament = ranked.crosstable, ranked.tournament
    return {
        "table": "!".join(filter(None, (crosstable.sheet, crosstable.range))) or crosstable.title,
        "compared": ", ".join(comparison.compared) or say("no-column"),
        "unchecked": ", ".join(comparison.unchecked),
        "counted-as": what_was_read(ranked),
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
    }
