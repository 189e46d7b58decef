"""Exact sums of money: how they are rounded, and how they are written in a sentence."""

from collections.abc import Sequence
from fractions import Fraction

from ..wording.languages import Phrase

CENT = Fraction(1, 100)
NOTHING = Fraction(0)
_MOST_DECIMALS = 6
_MOST_TERMS = 10


def rounded(amount: Fraction, unit: Fraction = CENT) -> Fraction:
    """To the nearest multiple of the unit, halves upward."""
    return (2 * amount + unit) // (2 * unit) * unit


def written(amount: Fraction) -> Phrase:
    """200, 12.50 or 0.125, with the language's decimal mark. A fraction that does not end reads 33.33…"""
    if amount.denominator == 1:
        return Phrase("money-whole", whole=amount.numerator)
    whole, rest = divmod(amount.numerator, amount.denominator)
    digits, remainder = divmod(rest * 10**_MOST_DECIMALS, amount.denominator)
    decimals = str(digits).zfill(_MOST_DECIMALS)
    shown = decimals[:2] + ("…" if remainder else decimals[2:].rstrip("0"))
    return Phrase("money-decimal", whole=whole, decimals=shown)


def written_sum(amounts: Sequence[Fraction]) -> Phrase:
    """(200 + 100). A single amount has no brackets, and a long sum is given as its total."""
    terms = [amount for amount in amounts if amount]
    if not 1 < len(terms) <= _MOST_TERMS:
        return written(sum(terms, NOTHING))
    so_far = written(terms[0])
    for term in terms[1:]:
        so_far = Phrase("money-plus", left=so_far, right=written(term))
    return Phrase("money-brackets", terms=so_far)


def written_share(amounts: Sequence[Fraction], among: int) -> Phrase:
    """(200 + 100) ÷ 2."""
    return Phrase("money-divided", money=written_sum(amounts), among=among)
