"""What was detected in a table, and what is wrong or doubtful in it."""

from __future__ import annotations

from ..cells.text import scoring_text
from ..standings.comparison import Comparison
from .standings_table import about_teams
from .view import words_for


def rows(comparison: Comparison) -> list[list[str]]:
    """Rows of a label, a cell and a text."""
    ranked, compared, differences, notes = comparison
    say, crosstable, tournament = words_for(ranked), ranked.crosstable, ranked.tournament
    facts = {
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
        "compared": ", ".join(filter(None, compared)),
    }
    found = [[say(label), "", value] for label, value in facts.items() if value]
    for problem, changes_a_place in differences:
        effect = say("changes-a-place" if changes_a_place else "changes-no-place")
        found.append([say("difference"), problem.cell, f"{problem.text(say.lang)} {effect}"])
    known = [difference.problem for difference in differences]
    for label, problems in (("warning", [w for w in ranked.warnings if w not in known]), ("note", notes)):
        found += [[say(label), problem.cell, problem.text(say.lang)] for problem in problems]
    verdict = say("differences", count=len(differences)) if differences else say("all-well")
    return [*found, [say("verdict"), "", verdict]]
