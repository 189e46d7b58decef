"""The options, parsed in one place for every host."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date, time
from typing import Any, NamedTuple

from ..cells.text import figure, key, scoring_text, text, whole
from ..model import limits
from ..model.problems import InputError, Problem, refusal
from ..model.tournament import Scoring
from ..rules.event import Tiebreak
from ..wording import languages
from .codes import parse_list
from .language import language_named

EDITION_2026_BEGINS = date(2026, 3, 1)


class Settings(NamedTuple):
    """Each option, or None where nobody stated it."""

    tiebreaks: tuple[Tiebreak, ...] | None = None
    system: str | None = None
    scoring: Scoring | None = None
    rules: int | None = None
    round: int | None = None
    unrated: int | None = None
    withdrawn: str | None = None
    seed: str | None = None
    teams: bool | None = None
    primary: str | None = None
    match_scoring: Scoring | None = None
    details: bool | None = None
    show: tuple[str, ...] | None = None
    lang: str | None = None

    def over(self, other: Settings) -> Settings:
        """These options, with the gaps filled from the other's."""
        return Settings._make(
            theirs if ours is None else ours for ours, theirs in zip(self, other, strict=True)
        )

    def as_text(self) -> dict[str, str]:
        """The stated options, in a form that `parse` reads back."""
        return {name.replace("_", "-"): _written(v) for name, v in self._asdict().items() if v is not None}


def edition_on(day: date) -> int:
    """The edition of the rules for an event that starts on this day."""
    return 2026 if day >= EDITION_2026_BEGINS else 2024


def _written(value: object) -> str:
    if isinstance(value, Scoring):
        return scoring_text(value)
    if isinstance(value, tuple):
        return ", ".join(item.code if isinstance(item, Tiebreak) else item for item in value)
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def _choice(choices: Mapping[Any, str]) -> Callable[[Any], Any]:
    meanings = {word: meaning for meaning, words in choices.items() for word in words.split()}
    return lambda value: meanings.get(key(value))


def _between(least: int, most: int) -> Callable[[Any], int | None]:
    return lambda value: n if (n := whole(text(value))) is not None and least <= n <= most else None


def _scoring(value: Any) -> Scoring | None:
    written = text(value)
    parts = value if isinstance(value, (tuple, list)) else re.split(r" ?[-–−:] ?", written)
    if len(parts) != 3:
        parts = re.split(r" ?[/,] ?| ", written)
    figures = [n for part in parts if (n := figure(text(part))) is not None]
    if len(parts) == len(figures) == 3 and figures[0] > figures[1] >= figures[2]:
        return Scoring(*figures)
    return None


def _headings(value: Any) -> tuple[str, ...]:
    parts = value if isinstance(value, (tuple, list)) else text(value).split(",")
    return tuple(filter(None, map(text, parts)))


_switch = _choice({True: "yes y true on 1 evet dogru acik", False: "no n false off 0 hayir yanlis kapali"})


class _Option(NamedTuple):
    read: Callable[[Any], Any]
    expected: str
    aliases: str = ""


OPTIONS = {
    "tiebreaks": _Option(parse_list, "DE, BH/C1, SB", "tiebreak esitlikbozma"),
    "system": _Option(
        _choice({"swiss": "swiss isvicre", "round-robin": "roundrobin rr berger doner allplayall"}),
        "swiss | round-robin",
        "sistem",
    ),
    "scoring": _Option(_scoring, "1-½-0 | 3-1-0 | …", "puanlama"),
    "rules": _Option(_choice({2026: "2026", 2024: "2024 2023"}), "2026 | 2024", "kurallar"),
    "round": _Option(_between(1, limits.ROUNDS), "1 | 2 | …", "tur"),
    "unrated": _Option(_between(0, 4000), "1000 | 1400 | …", "ratingsiz"),
    "withdrawn": _Option(_choice({"keep": "keep tut", "drop": "drop cikar"}), "keep | drop", "cekilen"),
    "seed": _Option(lambda value: value if isinstance(value, str) else text(value), "text", "tohum"),
    "teams": _Option(_switch, "yes | no", "takimlar takim"),
    "primary": _Option(_choice({"mp": "mp matchpoints", "gp": "gp gamepoints"}), "mp | gp", "birincil"),
    "match_scoring": _Option(_scoring, "2-1-0 | 3-1-0 | …", "macpuanlamasi"),
    "details": _Option(_switch, "yes | no", "ayrintilar"),
    "show": _Option(_headings, "Club,Category", "goster"),
    "lang": _Option(language_named, " | ".join(languages.available()), "language dil"),
}
_NAMES = {word: name for name, option in OPTIONS.items() for word in (key(name), *option.aliases.split())}
_SWITCHES = ("teams", "details")
_TABLE_HEADINGS = {"option", "options", "setting", "settings", "name", "ayar", "ayarlar", "secenek", "key"}


def parse(pairs: Iterable[tuple[object, object, str]]) -> Settings:
    """Settings from (name, value, cell) triples. An empty value leaves the option unstated."""
    found: dict[str, Any] = {}
    problems: list[Problem] = []
    for written, value, cell in pairs:
        try:
            name = _name(written)
            meaning = _value(name, value) if text(value) else ()
            if meaning != () and found.setdefault(name, meaning) != meaning:
                raise refusal("option-twice", name=text(written))
        except InputError as error:
            problems += [p._replace(cell=cell) for p in error.problems]
    if problems:
        raise InputError(*problems)
    return Settings(**found)


def _name(written: object) -> str:
    if key(written) in _NAMES:
        return _NAMES[key(written)]
    known = ", ".join(_close(written, 0.6) or OPTIONS).replace("_", "-")
    raise refusal("unknown-option", name=text(written), known=known)


def _close(written: object, likeness: float) -> list[str]:
    from difflib import get_close_matches

    if key(written) in ("rounds", "turlar"):  # The length of the event, and no misspelling.
        return []
    return [_NAMES[word] for word in get_close_matches(key(written)[:40], list(_NAMES), 1, likeness)]


def _value(name: str, value: object) -> object:
    option, shown = OPTIONS[name], name.replace("_", "-")
    day_number = name.endswith("scoring") and isinstance(value, (int, float)) and value > 20_000
    if isinstance(value, (date, time)) or day_number:
        raise refusal("option-is-date", name=shown)
    meaning = option.read(value)
    if meaning is None:
        raise refusal("bad-option", name=shown, value=text(value), expected=option.expected)
    return meaning


def from_mapping(options: Mapping[str, object]) -> Settings:
    """Settings from keyword arguments or flags."""
    return parse((name, value, "") for name, value in options.items())


def from_text(options: str) -> Settings:
    """Settings from text such as "scoring=3-1-0; lang=tr"."""
    pairs: list[tuple[str, str]] = []
    for item in filter(str.strip, re.split(r"[;\n]", options)):
        name, equals, value = item.partition("=")
        if not equals and _NAMES.get(key(name)) in _SWITCHES:
            pairs.append((name, "yes"))
        elif not equals and pairs and _NAMES.get(key(pairs[-1][0])) == "tiebreaks":
            pairs[-1] = (pairs[-1][0], f"{pairs[-1][1]},{item}")
        else:
            pairs.append((name, value.strip() if equals else "?"))
    return parse((name, value, "") for name, value in pairs)


def from_rows(
    rows: Sequence[Sequence[object]], address: Callable[[int, int], str], shared: bool = False
) -> Settings:
    """Settings from a column of names and a column of values. Titles and notes are passed over.

    A `shared` sheet may be the user's own, so a name is refused only if it looks like one of ours misspelt.
    """
    filled = [[column for column, value in enumerate(row) if text(value)] for row in rows]
    named = [c[0] for row, c in zip(rows, filled, strict=True) if c and key(row[c[0]]) in _NAMES]
    left = min(named or [columns[0] for columns in filled if columns] or [0])
    pairs = []
    for index, row in enumerate(rows):
        name, value = (*row[left : left + 2], None, None)[:2]
        if (
            text(name)
            and text(value)
            and key(name) not in _TABLE_HEADINGS
            and (not shared or _close(name, 0.8))
        ):
            pairs.append((name, value, address(index, left + (key(name) in _NAMES))))
    return parse(pairs)
