"""One style for the numbers that stand together: 3½, 12½ and 10¼. Decimals are for averages, which need them."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from ..cells.text import decimal, halves
from ..model.tournament import POINT


def are_in_quarters(values: Iterable[object]) -> bool:
    """Whether ¼, ½ and ¾ can write every number of a column."""
    return all((4 * value).is_integer() for value in values if isinstance(value, float))


@lru_cache(maxsize=2048)  # A large event has few different figures.
def figure_text(number: float) -> str:
    return halves(round(number * POINT)) if are_in_quarters([number]) else decimal(number)
