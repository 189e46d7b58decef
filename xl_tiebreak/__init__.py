"""FIDE tie-breaks for chess crosstables."""

from .api import Standing, Standings, rank
from .model.problems import InputError

__all__ = ["InputError", "Standing", "Standings", "rank"]
