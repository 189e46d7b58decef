"""Reading a range from a text whose stray cells reach past the size limits."""

from __future__ import annotations

import re

from ..cells.sheet import Area

_SPARE_LINES = 1000
"""A quoted cell may span lines, so a row's line can lie further down than its number."""
_SHORTEST_RUN = 50
"""A quoted text may hold a few separators in a row, but not this many."""


def near(text: str, area: Area) -> str:
    """The text without the lines far below a range, and without what empty cells put to the right of it."""
    count = area.bottom + 1 + _SPARE_LINES
    lines = "\n".join(text.split("\n", count)[:count])
    run = max(area.right + 1, _SHORTEST_RUN)
    return re.sub(rf"(?:,{{{run}}}|;{{{run}}}|\t{{{run}}}|\|{{{run}}}).*", "", lines)
