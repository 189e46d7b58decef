"""Names that may stand for the bye, and how sure each is."""

from __future__ import annotations

import re
from enum import Enum

from ...cells.text import key

_NO_BYE = ("none", "no", "yok")
"""The values of the option `bye` that make every name a player."""
_LONGEST = 16


class ByeName(Enum):
    WORD = "says bye"
    STAND_IN = "names a player who is made up to even the field"
    SURNAME = "says bye in some language, and is also what people are called"


_PATTERNS = {
    ByeName.WORD: "bye|spielfrei|freilos|exempt|exe|descansa|oneven|пропуск|свободен|bay geçti|boş|n/a",
    ByeName.STAND_IN: "dummy|ghost|phantom|nobody|dummy player|ghost player",
    ByeName.SURNAME: "frei|bay|free|libre|vrij|folga",
}
_ANY = "|".join(f"(?P<{kind.name}>{words})" for kind, words in _PATTERNS.items())
_NAME = re.compile(rf"[-(*\[ ]*(?:{_ANY})(?: ?[0-9]{{1,2}})?[-)*\] ]*")


def bye_name(name: str) -> ByeName | None:
    """How a name suggests the bye, if it does. Nobody is called `Bay 2` or `(frei)`."""
    match = _NAME.fullmatch(name.lower()) if len(name) <= _LONGEST else None
    if match is None:
        return None
    kind = next(kind for kind in ByeName if match[kind.name])
    return ByeName.WORD if kind is ByeName.SURNAME and not (name.isalpha() and name[0].isupper()) else kind


def is_stated_bye(name: str, stated: str | None) -> bool:
    """Whether the option `bye` gives this name."""
    return stated is not None and not denies_byes(stated) and key(name) == key(stated)


def denies_byes(stated: str | None) -> bool:
    return stated is not None and key(stated) in _NO_BYE
