"""The words that a team event has in place of, and beside, those of an individual one."""

from __future__ import annotations

from ..wording.teams import UNITS, WORDS


def team_words(primary: str) -> dict[str, tuple[str, str]]:
    """With the primary score's name in place of `unit`."""

    def filled(text: str, unit: str) -> str:
        return text.replace("unit", unit).replace("UNIT", unit.capitalize())

    english, turkish = UNITS[primary]
    return {code: (filled(en, english), filled(tr, turkish)) for code, (en, tr) in WORDS.items()}
