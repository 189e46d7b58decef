"""The headings and sentences of the reports, in one language."""

from __future__ import annotations

from collections.abc import Sequence

from ..cells.text import halves
from ..model.tournament import POINT
from ..rules.event import Tiebreak
from ..wording.languages import Language, Phrase, declared, text

MOST_NAMED = 8


class Words(Language):
    """The words of one language. For a team event, `primary` is the score that ranks: mp or gp."""

    def __init__(self, lang: str, primary: str | None = None) -> None:
        super().__init__(lang)
        self._primary = primary

    def __call__(self, code: str, /, **details: object) -> str:
        if self._primary:
            details["unit"] = Phrase(f"unit:{self._primary}", count=details.get("points", "many"))
            details["unit_heading"] = Phrase(self._primary)
            if declared(f"team:{code}"):
                code = f"team:{code}"
        return text(code, self.lang, details)

    def names(self, names: Sequence[str], total: int = 0) -> str:
        """A few names in a sentence. Semicolons part them where a name has a comma.

        `total` is how many there are, if only the first `MOST_NAMED` are passed.
        """
        total = total or len(names)
        shown = list(names[:MOST_NAMED]) if total <= MOST_NAMED else list(names[: MOST_NAMED - 2])
        if len(shown) < total:
            shown.append(self("others", count=total - len(shown)))
        comma = "; " if any("," in name for name in shown) else ", "
        return f"{comma.join(shown[:-1])} {self('and')} {shown[-1]}" if shown[1:] else "".join(shown)

    def tiebreak(self, tiebreak: Tiebreak) -> str:
        """A tie-break's plain name, with its modifiers."""
        parts = [self(f"tiebreak:{tiebreak.name}")]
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
