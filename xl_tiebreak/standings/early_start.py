"""The offer of the virtual opponent, for an event that began while it was FIDE's rule."""

from ..crosstable.stated.settings import Stated
from ..model.problems import Problem
from ..model.tournament import BYE, FORFEIT, Tournament
from ..options.settings import Settings
from ..rules.catalogue import RULES
from ..rules.rule import Modifier


def offer(stated: Stated, given: Settings, applied: Settings, tournament: Tournament) -> list[Problem]:
    """The warning, where only the date chose the edition and that of 2009 would count otherwise."""
    legend_chose = not given.tiebreaks and stated.with_list.rules
    if not stated.early_start or given.rules or legend_chose or tournament.round_robin:
        return []
    follows_the_edition = any(
        Modifier.EDITION in RULES[tiebreak.name].modifiers and not tiebreak.edition
        for tiebreak in applied.tiebreaks or ()
    )
    has_unplayed_rounds = any(result.kind in (BYE, FORFEIT) for result in tournament.distinct_results())
    return [stated.early_start] if follows_the_edition and has_unplayed_rounds else []
