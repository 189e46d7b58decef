"""`tiebreak`: each player gets the prize of their own place."""

from fractions import Fraction

from .money import NOTHING, written_share
from .score_group import Payment, ScoreGroup


def pay(group: ScoreGroup, _minimum: Fraction) -> list[Payment]:
    """Players who are level after every tie-break average their own prizes. Nothing else is pooled."""
    return [
        Payment(sum(own, NOTHING) / len(tie), [written_share(own, len(tie))] if len(tie) > 1 else [])
        for tie, own in group.own_prizes()
        if own
    ]
