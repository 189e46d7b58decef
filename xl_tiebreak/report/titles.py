"""The headings that tell the events of one workbook apart."""

from __future__ import annotations

from collections.abc import Sequence

from ..standings.ranked import Ranked


def titles(events: Sequence[Ranked]) -> list[str]:
    """A heading for each event that tells it from the others."""
    found = [ranked.crosstable.title for ranked in events]
    each_has_its_own = "" not in found and len(set(found)) == len(found)
    if each_has_its_own or len(events) == 1:
        return found
    sheets = [ranked.crosstable.sheet for ranked in events]
    headings = []
    for crosstable in (ranked.crosstable for ranked in events):
        parts = [crosstable.title, crosstable.sheet]
        if sheets.count(crosstable.sheet) > 1:
            parts.append(crosstable.range)
        headings.append(" – ".join(part for part in parts if part))
    return headings
