"""FIDE tie-breaks for chess crosstables."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .api import Standings, rank
    from .standings.rows import Standing

from .model.problems import InputError

__all__ = ["InputError", "Standing", "Standings", "rank"]


def __getattr__(name: str) -> object:
    """Load the Python interface when it is first used. It brings the sheet reader, which a TRF does without."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(".api", __name__), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
