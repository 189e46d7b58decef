"""Article 13: team competitions. Articles 6 to 10 apply to either score through `Event.on`.

13.1 MPvGP   13.2 ESB   13.3 EDE   13.4 SSSC
"""

from __future__ import annotations

from fractions import Fraction

from ..model.tournament import GP, MP, POINT, Tournament
from . import boards
from .buchholz import buchholz
from .direct_encounter import apply_once
from .event import Event, Tiebreak
from .sonneborn_berger import sonneborn_berger
from .trace import Figures, Group, MiniTable, Ordering

_CHAINS = {"EDE": (), "EDEBT": ("BC", "TBR"), "EDEBB": ("BC", "BBE"), "EDET": ("TBR",), "EDEB": ("BBE",)}


def secondary_score(event: Event, _: Tiebreak) -> Figures:
    terms = [[result.secondary for result in p.results] for p in event.tournament.participants]
    return Figures(list(map(sum, terms)), POINT, terms)


def extended_sonneborn_berger(event: Event, tiebreak: Tiebreak) -> Figures:
    """In EMGSB, the opponent's total is in MP, and what was scored against them is in GP."""
    total, scored = (MP if letter == "M" else GP for letter in tiebreak.name[1:3])
    return sonneborn_berger(event.on(total), tiebreak, event.on(scored))


def extended_direct_encounter(event: Event, tiebreak: Tiebreak, group: Group) -> Ordering:
    """Article 6 runs to its end on one score. Then each subset that is still level tries the other."""
    scores = event.tournament, event.swapped.tournament
    parts: list[Group] = []
    tables: list[MiniTable] = []
    # The members, the table before, the score to use, and whether the other has just failed on these members.
    waiting: list[tuple[Group, int | None, int, bool]] = [(group, None, 0, False)]
    while waiting:
        members, parent, score, other_failed = waiting.pop()
        if len(members) == 1:
            parts.append(members)
            continue
        table = apply_once(scores[score], members, tiebreak.forfeits)._replace(parent=parent)
        tables.append(table)
        if len(table.parts) > 1:
            waiting += [(part, len(tables) - 1, score, False) for part in reversed(table.parts)]
        elif not other_failed:
            waiting.append((members, len(tables) - 1, 1 - score, True))
        else:
            for method in _CHAINS[tiebreak.name] if len(members) == 2 and not table.bounds else ():  # 13.3.2
                tables.append(
                    boards.compare(members, boards.mutual(table), method)._replace(parent=len(tables) - 1)
                )
                if len(tables[-1].parts) > 1:
                    break
            parts += tables[-1].parts
    return Ordering(parts, tables)


def usual_divisor(tournament: Tournament) -> int:
    """The highest primary score in the event over the highest secondary score in a match, rounded down."""
    matches = (
        (len(tournament.participants) - 1) * tournament.cycles
        if tournament.round_robin
        else tournament.rounds
    )
    return tournament.scoring.win * matches // tournament.swapped().scoring.win


def score_and_strength(event: Event, tiebreak: Tiebreak) -> Figures:
    """The secondary score, plus the Buchholz on the primary score over a divisor."""
    strength, divisor = buchholz(event, tiebreak), tiebreak.divisor or usual_divisor(event.tournament) or 1
    values = zip(event.swapped.points, strength.values, strict=True)
    return strength._replace(values=[score + Fraction(schedule or 0, divisor) for score, schedule in values])
