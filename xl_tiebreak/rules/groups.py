"""Splitting a level group by a value (Article 4.2)."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from .trace import Group


def split(group: Group, values: Mapping[int, Any] | Sequence[Any], lowest_first: bool = False) -> list[Group]:
    """The parts of a group with equal values, best first. Those without a value come last."""
    parts: dict[Any, Group] = {}
    for member in group:
        parts.setdefault(values[member], []).append(member)
    if len(parts) == 1:
        return [group]
    without = parts.pop(None, None)
    ordered = [parts[value] for value in sorted(parts, reverse=not lowest_first)]
    return [*ordered, without] if without else ordered


def places(parts: Sequence[Group]) -> dict[int, int]:
    """Each member's place, with equal places shared: 1, 2, 2, 4."""
    found: dict[int, int] = {}
    for part in parts:
        place = len(found) + 1
        for member in part:
            found[member] = place
    return found
