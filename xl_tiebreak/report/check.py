"""What was detected in a table, and what is wrong or doubtful in it."""

from __future__ import annotations

from ..cells.text import scoring_text
from ..model.problems import listed
from ..standings.comparison import Comparison
from .causes import about_column, about_figure
from .standings_table import about_teams
from .summary import what_was_read
from .view import words_for
from .words import Words


def rows(comparison: Comparison) -> list[list[str]]:
    """Rows of a label, a cell and a text: the facts, the differences, the warnings, the notes and a verdict."""
    say, differences = words_for(comparison.ranked), comparison.differences
    found = [[say(label), "", fact] for label, fact in _facts(comparison, say).items() if fact]
    for column in comparison.identified:
        found.append([say("identified"), "", about_column(column, comparison.ranked, say)])
    for problem, top_place, trace in differences:
        effect = say("changes-a-place" if top_place else "changes-no-place")
        found.append([say("difference"), problem.cell, f"{problem.text(say.lang)} {effect}"])
        if trace and (cause := about_figure(*trace, comparison.ranked.tournament, say)):
            found.append([say("figure-cause"), problem.cell, cause])
    already_told = [difference.problem for difference in differences]
    for warning in comparison.ranked.warnings:
        if warning not in already_told:
            found.append([say("warning"), warning.cell, warning.text(say.lang)])
    for note in comparison.notes:
        found.append([say("note"), note.cell, note.text(say.lang)])
    return [*found, [say("verdict"), "", _verdict(comparison, say)]]


def _verdict(comparison: Comparison, say: Words) -> str:
    """All is well only if something was compared, and nothing was left out or known by its figures alone."""
    if not comparison.compared:
        return say("nothing-compared")
    count = len(comparison.differences)
    reservations = []
    if comparison.recognised:
        reservations.append(say("known-by-figures", columns=listed(comparison.recognised)))
        if any(note.code == "list-misses-order" for note in comparison.notes):
            reservations.append(say("order-unexplained"))
    if comparison.unchecked:
        reservations.append(say("left-unchecked", columns=listed(comparison.unchecked)))
    if count:
        return " ".join([say("differences", count=count), *reservations])
    return " ".join([say("compared-agree"), *reservations]) if reservations else say("all-well")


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
