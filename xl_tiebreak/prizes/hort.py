"""`hort`: each of n players level on points gets own ÷ 2 + S ÷ 2n, where S is the sum of their prizes."""

from fractions import Fraction

from ..wording.languages import Phrase
from .money import NOTHING, written_share
from .score_group import Payment, ScoreGroup


def pay(group: ScoreGroup, minimum: Fraction) -> list[Payment]:
    """Half goes by tie-break, and the whole group shares the other half."""
    sharing, why_fewer = group.cut_to_minimum(group.pool / 2, minimum)
    if sharing.size == 1:
        return [Payment(group.pool, why_fewer)]
    pooled_half = group.pool / (2 * sharing.size)
    pooled_working = written_share(group.prizes, 2 * sharing.size)
    payments = []
    for tie, own in sharing.own_prizes():
        amount, working = pooled_half, pooled_working
        if any(own):
            amount += sum(own, NOTHING) / (2 * len(tie))
            working = Phrase("money-plus", left=written_share(own, 2 * len(tie)), right=pooled_working)
        payments.append(Payment(amount, [working, *why_fewer]))
    return payments
