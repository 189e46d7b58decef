"""The names of the published pages. They stay the same from week to week, so that links to them hold."""

from __future__ import annotations

import re
from collections.abc import Mapping
from itertools import chain, count

from ..cells.text import fold

INDEX = "index.html"
_LONGEST_STEM = 60
"""In letters. At four bytes each they still make a name that every file system takes."""
_DEVICES = r"con|prn|aux|nul|com\d|lpt\d"
"""Windows has no files of these names, whatever the ending."""


class Names:
    """Gives each page of one run a name of its own."""

    def __init__(self, held: Mapping[str, str]) -> None:
        """`held` has the source of each earlier page. No other source takes its name, even if its own now fails."""
        self.taken = {INDEX}
        self._held = held

    def new(self, *parts: str, source: str) -> str:
        """For the parts "Kış Ligi" and "Division 1" it is kis-ligi-division-1.html."""
        words = re.findall(r"[^\W_]+", fold(" ".join(parts)))
        stem = "-".join(words)[:_LONGEST_STEM].rstrip("-") or "event"
        if re.fullmatch(_DEVICES, stem):
            stem += "-event"
        candidates = chain([f"{stem}.html"], (f"{stem}-{number}.html" for number in count(2)))
        name = next(name for name in candidates if self._is_free(name, source))
        self.taken.add(name)
        return name

    def _is_free(self, name: str, source: str) -> bool:
        return name not in self.taken and self._held.get(name, source) == source
