"""Trophies go by tie-break, one to a player. One that depends on a shared rank names all who could get it."""

from collections.abc import Sequence
from itertools import filterfalse

from ..model.prizes import Award, Category
from ..model.problems import Problem, problem
from ..wording.languages import Phrase
from .field import Field
from .reasons import prize_name

_NOBODY = -1
"""Stands among the claimants of a trophy that may stay unwon."""


def allocate(categories: Sequence[Category], field: Field) -> tuple[list[list[Award]], list[Problem]]:
    """The awards of each category, and a warning for each trophy that is not decided."""
    awards: list[list[Award]] = [[] for _ in categories]
    warnings = []
    served: set[int] = set()
    undecided: list[frozenset[int]] = []
    for row, place, trophy in _best_first(categories):
        category = categories[row]
        members, is_surely_won = _claimants(category, field, served, undecided)
        may_stay_unwon = bool(members) and not is_surely_won
        award = Award(
            category, place, tuple(members), amount=None, trophy=trophy, may_stay_unwon=may_stay_unwon
        )
        awards[row].append(award._replace(reasons=[Phrase("why-undecided")]) if award.is_undecided else award)
        if award.is_undecided:
            name = prize_name(category, place, trophy)
            warnings.append(problem("prize-undecided", prize=name, names=field.named(members)))
        claimants = frozenset(members)
        undecided.append(claimants if is_surely_won else claimants | {_NOBODY})
        # As many trophies as players who could get them: however the tie is broken, each has one.
        if sum(each <= claimants for each in undecided) == len(claimants):
            served |= claimants
            undecided = [each - claimants for each in undecided if not each <= claimants]
    return awards, warnings


def _best_first(categories: Sequence[Category]) -> list[tuple[int, int, str]]:
    """Row, place and trophy: the place trophies, then every category's first, every category's second, and so on."""
    trophies = [
        (row, place, trophy)
        for row, category in enumerate(categories)
        for place, trophy in enumerate(category.prizes, start=1)
        if trophy and isinstance(trophy, str)
    ]
    return sorted(trophies, key=lambda each: 0 if categories[each[0]].eligible is None else each[1])


def _claimants(
    category: Category, field: Field, served: set[int], undecided: Sequence[frozenset[int]]
) -> tuple[list[int], bool]:
    """Who could get the category's next trophy, and whether one of them is sure to be free for it."""
    members: list[int] = []
    for tie in field.ties(filterfalse(served.__contains__, field.eligible(category))):
        members += tie
        if any(len(some) > sum(not each.isdisjoint(some) for each in undecided) for some in (tie, members)):
            return members, True
    return members, False
