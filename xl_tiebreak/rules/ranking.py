"""Article 4.2: group by score, then hand each group that is still level to the next tie-break."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from .catalogue import RULES
from .event import Event, Tiebreak
from .groups import places, split
from .trace import Figures, Group, Ranking, Step


def rank(
    event: Event,
    tiebreaks: Sequence[Tiebreak],
    given: Mapping[int, Figures] | None = None,
    points: Sequence[int] | None = None,
) -> Ranking:
    """Rank the event. Ties that survive the list stay together.

    To see what somebody else's figures would lead to, pass them by their position in the list, or as `points`.
    """
    participants = event.tournament.participants
    by_number = sorted(range(len(participants)), key=[p.number for p in participants].__getitem__)
    groups = split(by_number, points or event.points)
    figures: list[Figures] = []
    steps: list[Step] = []
    for position, tiebreak in enumerate(tiebreaks):
        level = [group for group in groups if len(group) > 1]
        if given and position in given:
            values, taken = given[position], _by_value(given[position], tiebreak, position, level)
        else:
            values, taken = _apply(event, tiebreak, position, level)
        figures.append(values)
        steps += taken
        outcomes = iter(taken)
        groups = [part for group in groups for part in (next(outcomes).parts if len(group) > 1 else (group,))]
    return Ranking(groups, event.points, figures, steps)


def _apply(event: Event, tiebreak: Tiebreak, position: int, level: list[Group]) -> tuple[Figures, list[Step]]:
    rule, event = RULES[tiebreak.name], event.on(tiebreak.score)
    if rule.order:
        steps = [Step(position, group, *rule.order(event, tiebreak, group)) for group in level]
    if rule.values is None:
        return _places_in_groups(len(event.points), steps), steps
    figures = rule.values(event, tiebreak)
    return figures, steps if rule.order else _by_value(figures, tiebreak, position, level)


def _by_value(figures: Figures, tiebreak: Tiebreak, position: int, level: list[Group]) -> list[Step]:
    lowest_first = figures.lowest_first != tiebreak.reverse
    return [Step(position, group, split(group, figures.values, lowest_first)) for group in level]


def _places_in_groups(size: int, steps: list[Step]) -> Figures:
    """The figure for a tie-break that has none: the place in the group, or 0 where nobody was separated."""
    values = [0] * size
    for step in steps:
        if len(step.parts) > 1:
            for member, place in places(step.parts).items():
                values[member] = place
    return Figures(values)
