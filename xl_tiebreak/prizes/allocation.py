"""Who wins what. Each list of money and each list of trophies is settled apart. docs/prizes.md has the rules."""

from collections.abc import Sequence

from ..model.prizes import Award, Category, PrizeList
from ..model.problems import Problem, capped
from ..options.settings import Settings
from ..standings.ranked import Ranked
from . import one_each, trophies, us_chess
from .field import Field
from .money import CENT, NOTHING, rounded
from .reasons import explained

_DEFAULT_SHARING = "tiebreak"


def award(categories: Sequence[Category], ranked: Ranked) -> PrizeList:
    """The prize list of a ranked event, by its options `sharing`, `minimum` and `rounding`."""
    field = Field(ranked)
    sharing = ranked.settings.sharing or _DEFAULT_SHARING
    awards: list[Award] = []
    warnings: list[Problem] = []
    for (_, is_trophies), in_list in _lists(categories).items():
        if is_trophies:
            rows, doubts = trophies.allocate(in_list, field)
        else:
            rows, doubts = _allocate_money(in_list, field, sharing, ranked.settings)
        awards += explained(rows, field, by_points=sharing == "us" and not is_trophies)
        warnings += doubts
    amounts = (prize for category in categories for prize in category.prizes if not isinstance(prize, str))
    return PrizeList(
        awards=awards,
        fund=sum(amounts, NOTHING),
        paid=sum((each.amount for each in awards if each.amount), NOTHING),
        sharing=sharing,
        warnings=capped(warnings),
    )


def _lists(categories: Sequence[Category]) -> dict[tuple[str, bool], list[Category]]:
    """The categories by the name of their list and by whether they hold trophies, in the table's order."""
    lists: dict[tuple[str, bool], list[Category]] = {}
    for category in categories:
        is_trophies = any(prize and isinstance(prize, str) for prize in category.prizes)
        lists.setdefault((category.list_name, is_trophies), []).append(category)
    return lists


def _allocate_money(
    categories: Sequence[Category], field: Field, sharing: str, settings: Settings
) -> tuple[list[list[Award]], list[Problem]]:
    """The awards of each category, and the warnings. This is the one place where money is rounded."""
    minimum = settings.minimum or NOTHING
    if sharing == "us":
        outcome = us_chess.allocate(categories, field, minimum)
    else:
        outcome = one_each.Allocation(categories, field, sharing, minimum).outcome()
    rows: list[list[Award]] = [[] for _ in categories]
    for member in sorted(outcome.shares, key=field.position.__getitem__):
        share = outcome.shares[member]
        amount = rounded(share.amount, settings.rounding or CENT)
        rows[share.row].append(
            Award(categories[share.row], share.place, (member,), amount, trophy=None, reasons=share.reasons)
        )
    for prize in outcome.unwon:
        rows[prize.row].append(Award(prize.category, prize.place, members=(), amount=None, trophy=None))
    return [sorted(row, key=lambda each: each.place) for row in rows], list(outcome.warnings)
