"""Every tie-break, with its article. A new one is a function and a line here."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from .direct_encounter import direct_encounter
from .event import Event, Tiebreak
from .trace import Figures, Group, MiniTable


class Rule(NamedTuple):
    """A tie-break either gives everyone a value, or orders one level group at a time."""

    article: str
    modifiers: str = ""
    """The letters of the modifiers that it takes. A colon stands for :MP and :GP."""
    values: Callable[[Event, Tiebreak], Figures] | None = None
    order: Callable[[Event, Tiebreak, Group], tuple[list[Group], Sequence[MiniTable]]] | None = None
    lowest_first: bool = False
    needs: tuple[str, ...] = ()
    """Keys of `requirements.REQUIREMENTS`."""


def _direct_encounter(event: Event, tiebreak: Tiebreak, group: Group) -> tuple[list[Group], list[MiniTable]]:
    return direct_encounter(event.tournament, group, tiebreak.forfeits)


RULES = {
    "DE": Rule("6", "P", order=_direct_encounter),
}
