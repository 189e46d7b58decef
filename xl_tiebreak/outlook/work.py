"""The cap on a search. It counts work and not time, so the same table always gets the same answer."""

from __future__ import annotations

from math import prod

from .future import Future

ALWAYS_EXACT_GAMES = 9
"""With no more individual games left than this, the search always runs to its end."""
MOST_WORK = 4_000_000
"""The steps that any other search may take. A step is a look at one member's score, figure or result."""
MOST_OUTCOMES = 20_000_000
"""A search among more outcomes than this is not begun."""


class TooMuchWorkError(Exception):
    """The search has reached the cap."""


class Work:
    """The steps that a search has left."""

    def __init__(self, future: Future) -> None:
        self._future = future
        self._is_capped = len(future.games) > ALWAYS_EXACT_GAMES or bool(future.start.tournament.teams)
        self._left = MOST_WORK

    def outcomes(self, games: tuple[int, ...]) -> int:
        """In how many ways these games can end."""
        return prod(len(self._future.games[game].endings) for game in games)

    def spend(self, steps: int) -> None:
        self._left -= steps
        if self._left < 0 and self._is_capped:
            raise TooMuchWorkError
