"""The headings and sentences of the reports, in English and Turkish."""

from __future__ import annotations

from collections.abc import Sequence

from ..cells.text import halves
from ..model.tournament import POINT
from ..options.codes import NAMES
from ..rules.event import Tiebreak
from ..wording.reports import WORDS

MOST_NAMED = 8


class Words:
    """The words of one language."""

    def __init__(self, lang: str, more: dict[str, tuple[str, str]] | None = None) -> None:
        self.lang = lang
        self._words = WORDS | more if more else WORDS
        self._column = lang == "tr"

    def __call__(self, code: str, /, **details: object) -> str:
        return self._words[code][self._column].format_map(details)

    def names(self, names: Sequence[str]) -> str:
        """A few names in a sentence. Semicolons part them where a name has a comma."""
        shown = list(names[:MOST_NAMED]) if len(names) <= MOST_NAMED else list(names[: MOST_NAMED - 2])
        if len(shown) < len(names):
            shown.append(self("others", count=len(names) - len(shown)))
        comma = "; " if any("," in name for name in shown) else ", "
        return f"{comma.join(shown[:-1])} {self('and')} {shown[-1]}" if shown[1:] else "".join(shown)

    def tiebreak(self, tiebreak: Tiebreak) -> str:
        """A tie-break's plain name, with its modifiers."""
        parts = [NAMES[tiebreak.name][self._column]]
        if tiebreak.low:
            parts.append(self("median" if tiebreak.high else "cut", count=tiebreak.low))
        flags = {"with-forfeits": tiebreak.forfeits, "fore": tiebreak.fore, "reversed": tiebreak.reverse}
        notes = [self(flag) for flag, is_set in flags.items() if is_set]
        if tiebreak.score:
            notes.insert(0, self(tiebreak.score).lower())
        if tiebreak.limit:
            notes.append(
                self("limit", points="+" * (tiebreak.limit > 0) + halves(tiebreak.limit * POINT // 2))
            )
        return " ".join(parts) + (f" ({', '.join(notes)})" if notes else "")
