"""Reading the options from flags, from a formula's text, or from two columns of cells."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date, time
from functools import cache
from typing import Any, NamedTuple

from ..cells.text import key, text
from ..model.problems import InputError, Problem, refusal
from ..wording import languages
from .kinds import SWITCH, read_match_scoring, read_scoring
from .settings import OPTIONS, Settings, shown_choices, shown_name, shown_value, typed_name

_FIELDS = {word: field for field, option in OPTIONS.items() for word in (key(field), *option.aliases.split())}
_TABLE_HEADINGS = {"option", "options", "setting", "settings", "name", "ayar", "ayarlar", "secenek", "key"}
_FIRST_RELEASED = Settings._fields[: Settings._fields.index("lang") + 1]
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


def field_named(name: object) -> str | None:
    """The option that has this name in any language."""
    typed = key(name)
    if typed in _FIELDS or not typed or typed in _TABLE_HEADINGS:
        return _FIELDS.get(typed)
    return _translated_fields().get(typed)


@cache
def _translated_fields() -> dict[str, str]:
    return {key(shown_name(field, lang)): field for lang in languages.available() for field in OPTIONS}


def _field(name: object) -> str:
    if field := field_named(name):
        return field
    guess = _closest_field(name, _ALIKE_ENOUGH_TO_SUGGEST)
    known = ", ".join(map(typed_name, [guess] if guess else OPTIONS))
    raise refusal("unknown-option", name=text(name), known=known)


def _closest_field(name: object, likeness: float) -> str | None:
    typed = key(name)
    if (field := field_named(name)) or typed in _LENGTH_OF_THE_EVENT:
        return field
    from difflib import get_close_matches

    fields = _translated_fields() | _FIELDS
    close = get_close_matches(typed[:40], list(fields), n=1, cutoff=likeness)
    return fields[close[0]] if close else None


def _meaning(field: str, value: object) -> object:
    kind = OPTIONS[field].kind
    is_day_number = isinstance(value, (int, float)) and value > _EARLIEST_DAY_NUMBER
    if isinstance(value, (date, time)) or (is_day_number and kind.read in (read_scoring, read_match_scoring)):
        raise refusal("option-is-date", name=typed_name(field))
    meaning = kind.read(value)
    if meaning is None and (choice := _choice_named(field, value)):
        meaning = kind.read(choice)
    if meaning is None:
        raise refusal("bad-option", name=typed_name(field), value=text(value), expected=kind.expected)
    return meaning


def _choice_named(field: str, value: object) -> str | None:
    """The English word for a value that a Settings sheet shows in another language."""
    for choice in shown_choices(field, languages.ENGLISH):
        if any(key(shown_value(field, choice, lang)) == key(value) for lang in languages.available()):
            return choice
    return None


def from_mapping(options: Mapping[str, object]) -> Settings:
    """Settings from keyword arguments or flags."""
    return parse(Typed(name, value) for name, value in options.items())


def from_text(options: str) -> Settings:
    """Settings from text such as "scoring=3-1-0; lang=tr"."""
    typed: list[Typed] = []
    for item in filter(str.strip, re.split(r"[;\n]", options)):
        name, equals, value = item.partition("=")
        field = field_named(name)
        follows_the_list = typed and field_named(typed[-1].name) == "tiebreaks"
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
    names_at = column_of_names(rows)
    has_our_heading = any(is_table_heading(value) for row in rows for value in row[names_at : names_at + 1])
    typed = []
    for index, row in enumerate(rows):
        name, value = (*row[names_at : names_at + 2], None, None)[:2]
        if not text(name) or not text(value) or is_table_heading(name):
            continue
        if shared and not _is_meant_for_us(name, value, has_our_heading):
            continue
        column_at_fault = names_at + 1 if field_named(name) else names_at
        typed.append(Typed(name, value, address(index, column_at_fault)))
    return parse(typed)


def is_table_heading(name: object) -> bool:
    """Whether a text heads the column of names."""
    return key(name) in _TABLE_HEADINGS


def _is_meant_for_us(name: object, value: object, has_our_heading: bool) -> bool:
    """Whether a row of a sheet that may be the user's own is an option, however badly typed.

    A saved workbook may have a note such as "Event: Spring Open", which a later option must not make an error.
    """
    field = _closest_field(name, _ALIKE_ENOUGH_TO_BE_OURS)
    if field is None or field in _FIRST_RELEASED:
        return field is not None
    if not field_named(name):
        return False
    try:
        _meaning(field, value)
    except InputError:
        return has_our_heading
    return True


def column_of_names(rows: Sequence[Sequence[object]]) -> int:
    """The leftmost column in which a row starts with one of our options, or else with anything."""
    starts = []
    for row in rows:
        starts += [(column, value) for column, value in enumerate(row) if text(value)][:1]
    ours = [column for column, value in starts if field_named(value)]
    return min(ours or [column for column, _ in starts], default=0)
