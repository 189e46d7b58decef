"""Tie-breaks that few lists name, whose code is loaded only when one of them is worked out."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any


class OnDemand:
    """Stands for a module of this package in a rulebook, which may name its functions but nothing else of it."""

    def __init__(self, module: str) -> None:
        self._module = module

    def __getattr__(self, function: str) -> Callable[..., Any]:
        return lambda *arguments, **choices: _loaded(self._module, function)(*arguments, **choices)


@cache
def _loaded(module: str, function: str) -> Any:
    return getattr(import_module(f".{module}", __package__), function)
