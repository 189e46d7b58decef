"""Scores as text."""

from fractions import Fraction

import pytest

from xl_tiebreak.cells.text import halves


@pytest.mark.parametrize(
    ("hundredths", "expected"),
    [
        (0, "0"),
        (50, "½"),
        (650, "6½"),
        (1000, "10"),
        (-25, "-¼"),
        (-175, "-1¾"),
        (-200, "-2"),
        (120, "1.2"),
        (33, "0.33"),
        (Fraction(100, 3), "⅓"),
        (Fraction(550, 3), "1⅚"),
        (Fraction(100, 12), "0.08"),
        (Fraction(25, 2), "0.13"),
    ],
)
def test_a_score_has_a_glyph_only_where_that_is_exact(hundredths, expected):
    assert halves(hundredths) == expected
