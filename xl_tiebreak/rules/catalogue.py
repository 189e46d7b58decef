"""Every tie-break, with its article. A new one is a function and a line here."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from . import boards, buchholz, last_resort, own_record, ratings, sonneborn_berger, teams
from .direct_encounter import direct_encounter
from .event import Event, Tiebreak
from .trace import Figures, Group, Ordering


class Rule(NamedTuple):
    """A tie-break either gives everyone a value, or orders one level group at a time."""

    article: str
    modifiers: str = ""
    """The letters of the modifiers that it takes. A colon stands for :MP and :GP."""
    values: Callable[[Event, Tiebreak], Figures] | None = None
    needs: str = ""
    """Words that are keys of `requirements.REQUIREMENTS`."""
    order: Callable[[Event, Tiebreak, Group], Ordering] | None = None

    @property
    def has_tables(self) -> bool:
        return self.article.startswith(("6", "12", "13.3"))


def _direct_encounter(event: Event, tiebreak: Tiebreak, group: Group) -> Ordering:
    return direct_encounter(event.tournament, group, tiebreak.forfeits)


RULES = {
    "DE": Rule("6", ":P", order=_direct_encounter),
    "WIN": Rule("7.1", ":", own_record.wins, "games"),
    "WON": Rule("7.2", ":", own_record.games_won, "games"),
    "BPG": Rule("7.3", "", own_record.games_with_black, "colours"),
    "BWG": Rule("7.4", "", own_record.games_won_with_black, "colours"),
    "PS": Rule("7.5", ":C", own_record.progressive_score, "rounds"),
    "REP": Rule("7.6", "", own_record.rounds_elected_to_play, "games"),
    "STD": Rule("7.7", "", own_record.standard_points, "games"),
    "TPN": Rule("7.8", "R", own_record.pairing_number, "numbers"),
    "BH": Rule("8.1", ":CMPV", buchholz.buchholz, "byes swiss"),
    "AOB": Rule("8.2", ":FV", buchholz.average_of_opponents_buchholz, "byes swiss"),
    "FB": Rule("8.3", ":CMPV", buchholz.fore_buchholz, "rounds byes swiss"),
    "SB": Rule("9.1", ":CPV", sonneborn_berger.sonneborn_berger, "byes"),
    "KS": Rule("9.2", ":L", sonneborn_berger.koya, "round-robin"),
    "ARO": Rule("10.1", "CM", ratings.average_rating, "ratings"),
    "TPR": Rule("10.2", "", ratings.performance, "ratings games"),
    "PTP": Rule("10.3", "", ratings.perfect_performance, "ratings games"),
    "APRO": Rule("10.4", "", ratings.average_performance, "ratings games"),
    "APPO": Rule("10.5", "", ratings.average_perfect_performance, "ratings games"),
    "RTNG": Rule("10.6", "R", ratings.own_rating, "ratings"),
    "BC": Rule("12.1", "", boards.board_count, "teams boards", boards.order),
    "TBR": Rule("12.2", needs="teams boards", order=boards.order),
    "BBE": Rule("12.3", needs="teams boards", order=boards.order),
    "MPvGP": Rule("13.1", "", teams.secondary_score, "teams"),
    **dict.fromkeys(
        ("EMMSB", "EMGSB", "EGMSB", "EGGSB"),
        Rule("13.2", "CPV", teams.extended_sonneborn_berger, "teams byes"),
    ),
    "EDE": Rule("13.3", "P", needs="teams", order=teams.extended_direct_encounter),
    **dict.fromkeys(
        ("EDEBT", "EDEBB", "EDET", "EDEB"),
        Rule("13.3", "P", None, "teams boards", teams.extended_direct_encounter),
    ),
    "SSSC": Rule("13.4", "FPKV", teams.score_and_strength, "teams byes swiss divisor"),
    "LOTS": Rule("4.2", needs="seed", order=last_resort.lots),
    "MANUAL": Rule("3", "", last_resort.manual),
}
