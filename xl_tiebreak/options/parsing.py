"""Reading the options from flags, from a formula's text, or from two columns of cells."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date, time
from typing import Any, NamedTuple

from ..cells.text import key, text
from ..model.problems import InputError, Problem, refusal
from .kinds import SWITCH, read_scoring
from .settings import OPTIONS, Settings, typed_name

_FIELDS = {word: field for field, option in OPTIONS.items() for word in (key(field), *option.aliases.split())}
_TABLE_HEADINGS = {"option", "options", "setting", "settings", "name", "ayar", "ayarlar", "secenek", "key"}
_LENGTH_OF_THE_EVENT = ("rounds", "turlar")
"""These are a letter away from the option `round`, but are no misspellings of it."""
_ALIKE_ENOUGH_TO_SUGGEST = 0.6
_ALIKE_ENOUGH_TO_BE_OURS = 0.8
_EARLIEST_DAY_NUMBER = 20_000
"""A spreadsheet stores a date as a count of days, and this one is in 1954."""


class Typed(NamedTuple):
    """One option as it was typed."""

    name: object
    value: object
    cell: str = ""


def parse(typed: Iterable[Typed]) -> Settings:
    """The settings, or a refusal with every problem. An empty value leaves its option unstated."""
    found: dict[str, Any] = {}
    problems: list[Problem] = []
    for name, value, cell in typed:
        try:
            field = _field(name)
            meaning = _meaning(field, value) if text(value) else ()
            is_stated = meaning != ()
            if is_stated and found.setdefault(field, meaning) != meaning:
                raise refusal("option-twice", name=text(name))
        except InputError as error:
            problems += [problem._replace(cell=cell) for problem in error.problems]
    if problems:
        raise InputError(*problems)
    return Settings(**found)


def _field(name: object) -> str:
    if key(name) in _FIELDS:
        return _FIELDS[key(name)]
    guess = _closest_field(name, _ALIKE_ENOUGH_TO_SUGGEST)
    known = ", ".join(map(typed_name, [guess] if guess else OPTIONS))
    raise refusal("unknown-option", name=text(name), known=known)


def _closest_field(name: object, likeness: float) -> str | None:
    typed = key(name)
    if typed in _FIELDS or typed in _LENGTH_OF_THE_EVENT:
        return _FIELDS.get(typed)
    from difflib import get_close_matches

    close = get_close_matches(typed[:40], list(_FIELDS), n=1, cutoff=likeness)
    return _FIELDS[close[0]] if close else None


def _meaning(field: str, value: object) -> object:
    kind = OPTIONS[field].kind
    is_day_number = isinstance(value, (int, float)) and value > _EARLIEST_DAY_NUMBER
    if isinstance(value, (date, time)) or (is_day_number and kind.read is read_scoring):
        raise refusal("option-is-date", name=typed_name(field))
    meaning = kind.read(value)
    if meaning is None:
        raise refusal("bad-option", name=typed_name(field), value=text(value), expected=kind.expected)
    return meaning


def from_mapping(options: Mapping[str, object]) -> Settings:
    """Settings from keyword arguments or flags."""
    return parse(Typed(name, value) for name, value in options.items())


def from_text(options: str) -> Settings:
    """Settings from text such as "scoring=3-1-0; lang=tr"."""
    typed: list[Typed] = []
    for item in filter(str.strip, re.split(r"[;\n]", options)):
        name, equals, value = item.partition("=")
        field = _FIELDS.get(key(name))
        follows_the_list = typed and _FIELDS.get(key(typed[-1].name)) == "tiebreaks"
        if equals:
            typed.append(Typed(name, value.strip()))
        elif field and OPTIONS[field].kind is SWITCH:
            typed.append(Typed(name, "yes"))
        elif follows_the_list:  # As in "tiebreaks=DE; SB".
            typed[-1] = typed[-1]._replace(value=f"{typed[-1].value},{item}")
        else:
            typed.append(Typed(name, "?"))
    return parse(typed)


def from_rows(
    rows: Sequence[Sequence[object]], address: Callable[[int, int], str], shared: bool = False
) -> Settings:
    """Settings from a column of names and a column of values. Titles and notes are passed over.

    A `shared` sheet may be the user's own, so a name is refused only if it looks like one of ours misspelt.
    """
    names_at = _column_of_names(rows)
    typed = []
    for index, row in enumerate(rows):
        name, value = (*row[names_at : names_at + 2], None, None)[:2]
        if not text(name) or not text(value) or key(name) in _TABLE_HEADINGS:
            continue
        if shared and not _closest_field(name, _ALIKE_ENOUGH_TO_BE_OURS):
            continue
        column_at_fault = names_at + 1 if key(name) in _FIELDS else names_at
        typed.append(Typed(name, value, address(index, column_at_fault)))
    return parse(typed)


def _column_of_names(rows: Sequence[Sequence[object]]) -> int:
    """The leftmost column in which a row starts with one of our options, or else with anything."""
    starts = []
    for row in rows:
        starts += [(column, value) for column, value in enumerate(row) if text(value)][:1]
    ours = [column for column, value in starts if key(value) in _FIELDS]
    return min(ours or [column for column, _ in starts], default=0)
