"""A category's money where no tie-break says who takes it. Those concerned divide what they won, with a warning."""

from collections.abc import Sequence
from typing import NamedTuple

from ..model.prizes import Category
from ..model.problems import Problem, problem
from ..wording.languages import Phrase
from . import limit
from .field import Field, Prize, Share
from .reasons import prize_name


class PrizeContest(NamedTuple):
    """A category prize to which several players of one rank had the same claim."""

    prize: Prize
    members: Sequence[int]


def divide(
    contests: Sequence[PrizeContest], shares: dict[int, Share], categories: Sequence[Category], field: Field
) -> list[Problem]:
    """Even out the `shares` of each set of rivals, and return the warnings."""
    warnings = []
    for rivals in _sets_of_rivals(contests):
        members = sorted(rivals, key=field.position.__getitem__)
        held = [shares[member] for member in members if member in shares]
        held.sort(key=lambda share: share.amount, reverse=True)
        nothing_to_decide = len(held) == len(members) and held[0].amount == held[-1].amount
        if nothing_to_decide or not held:
            continue
        claims = [contest for contest in contests if contest.members[0] in rivals]
        best_claim: dict[int, Prize] = {}
        for contest in sorted(claims, key=lambda contest: contest.prize.amount, reverse=True):
            best_claim = dict.fromkeys(contest.members, contest.prize) | best_claim
        limits = {}
        for member in members:
            within_reach = (share.amount for share in held if _is_in(member, categories[share.row]))
            limits[member] = max(best_claim[member].amount, next(within_reach, best_claim[member].amount))
        for member, payment in limit.divide([share.amount for share in held], limits).items():
            prize = best_claim[member]
            reasons = [*payment.reasons, Phrase("why-shared-rank")]
            shares[member] = Share(prize.row, prize.place, payment.amount, reasons)
        name = prize_name(claims[0].prize.category, claims[0].prize.place)
        warnings.append(problem("prize-divided", names=field.named(members), prize=name))
    return warnings


def _sets_of_rivals(contests: Sequence[PrizeContest]) -> list[set[int]]:
    """Contests that have a player in common are settled together."""
    sets: list[set[int]] = []
    for contest in contests:
        joined = set(contest.members).union(*(each for each in sets if not each.isdisjoint(contest.members)))
        sets = [*(each for each in sets if each.isdisjoint(joined)), joined]
    return sets


def _is_in(member: int, category: Category) -> bool:
    return category.eligible is None or member in category.eligible
