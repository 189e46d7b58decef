"""Exact numbers. Most rankings need only whole ones, so `fractions`, which is slow to load, waits until it is needed."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fractions import Fraction

    Exact = int | Fraction
    Amount = Fraction
    """A sum of money."""
else:
    # A NamedTuple reads its annotations, and quoted ones would start Python's compiler.
    Exact = Amount = object


def quotient(dividend: Exact, divisor: int) -> Exact:
    """The exact quotient, as an integer where it is whole."""
    if dividend % divisor == 0:
        return dividend // divisor
    from fractions import Fraction

    return Fraction(dividend, divisor)
