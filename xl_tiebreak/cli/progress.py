"""A progress bar on standard error, where that is a terminal."""

from __future__ import annotations

import sys

_WIDTH = 30


class Bar:
    """It keeps to one line, and leaves that empty at the end of its `with` block."""

    def __init__(self) -> None:
        self._shown = ""

    def __enter__(self) -> Bar:
        return self

    def __exit__(self, *_: object) -> None:
        self.clear()

    def show(self, done: int, total: int) -> None:
        filled = _WIDTH * done // total if total else _WIDTH
        self._draw(f"[{'#' * filled:<{_WIDTH}}] {done}/{total}")

    def clear(self) -> None:
        self._draw("")

    def _draw(self, text: str) -> None:
        if text != self._shown and sys.stderr.isatty():
            print("\r" + " " * len(self._shown) + "\r" + text, end="", file=sys.stderr, flush=True)
        self._shown = text
