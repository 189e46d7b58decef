"""Exact quotients."""

from fractions import Fraction

import pytest

from xl_tiebreak.model.exact import quotient


@pytest.mark.parametrize(
    ("dividend", "divisor", "expected"),
    [
        (150, 2, 75),
        (0, 3, 0),
        (-6, 3, -2),
        (Fraction(8), 4, 2),
        (100, 3, Fraction(100, 3)),
        (Fraction(1, 2), 2, Fraction(1, 4)),
    ],
)
def test_a_quotient_is_exact_and_an_integer_where_it_is_whole(dividend, divisor, expected):
    found = quotient(dividend, divisor)
    assert (found, type(found)) == (expected, type(expected))
