"""`equal`: each of n players level on points gets S ÷ n, where S is the sum of their prizes."""

from fractions import Fraction

from .money import written_share
from .score_group import Payment, ScoreGroup


def pay(group: ScoreGroup, minimum: Fraction) -> list[Payment]:
    """The whole group shares, even where it has more players than prizes."""
    sharing, why_fewer = group.cut_to_minimum(group.pool, minimum)
    working = [written_share(group.prizes, sharing.size)] if sharing.size > 1 else []
    return [Payment(group.pool / sharing.size, working + why_fewer)] * len(sharing.ties)
