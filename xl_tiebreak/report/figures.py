"""One style for the numbers that stand together: 3½, 12½ and 10¼. Decimals are for what no such sign can say."""

from __future__ import annotations

from functools import lru_cache

from ..cells.text import decimal, halves
from ..model.tournament import POINT

_QUARTER = POINT // 4


def in_quarters(number: float) -> int | None:
    """The number in hundredths, if it is a whole count of quarters."""
    hundredths = number * POINT
    return None if hundredths % _QUARTER else int(hundredths)


@lru_cache(maxsize=2048)  # A large event has few different figures.
def figure_text(number: float) -> str:
    hundredths = in_quarters(number)
    return decimal(number) if hundredths is None else halves(hundredths)
