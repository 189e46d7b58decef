"""What a cell is to a condition: nothing, a number or a word. A date is its year."""

from __future__ import annotations

import re
from datetime import date, timedelta

from ..cells.text import Value, figure, fold, key, text
from ..crosstable.notation.headings import role
from ..crosstable.table import Column, rating
from ..model.tournament import POINT

Fact = float | str
"""A number, or a text without case and spaces. An empty cell is ""."""

_SEX_HEADINGS = ("sex", "gender", "cinsiyet", "cins", "geschlecht", "sexe", "sexo", "mf", "mw")
_SEXES = dict.fromkeys(("f", "w", "k", "female", "woman", "girl", "kadin", "kiz"), "f")
_SEXES |= dict.fromkeys(("m", "e", "male", "man", "boy", "erkek"), "m")
_BIRTH_HEADING = r"born|birth|^[dy]ob$|^bday$|dogum|^dt(?:arihi)?$|^geb|date|tarih|naissance|nacimiento"
_NUMBER = r"-?[0-9]{1,15}(?:[.,][0-9]{1,8})?"
_DATES = (
    r"([0-9]{4})[-./][0-9?]{1,2}(?:[-./][0-9?]{1,2}\.?(?:t?[0-9:]{5,8})?)?",  # 2012/03/04, 2012/00/00
    r"[0-9]{1,2}[-./][0-9]{1,2}[-./]([0-9]{4})(?:[0-9:]{4,8})?",  # 04.03.2012
    r"[0-9]{1,2}[-./]?[a-z]{3,9}[-./]?([0-9]{4})",  # 4 March 2012
    r"[a-z]{3,9}\.?[0-9]{1,2},([0-9]{4})",  # March 4, 2012
)
_UNKNOWN_DATE = r"[-0./? ]*"
_DAY_ZERO = date(1899, 12, 30)
_DAY_NUMBERS = range(3_000, 73_000)
"""A spreadsheet stores a date as a count of days. These are from 1908 to 2099, and none could be a year."""
_RUN_TOGETHER = range(1900_00_00, 2100_00_00)
"""Dates such as 20120304."""


def facts_in(column: Column) -> dict[Value, Fact]:
    """What each different value of a column means."""
    read = fact_of
    if role(column.heading) in ("rating", "national"):
        read = _rating
    elif re.search(_BIRTH_HEADING, key(column.heading)):
        read = _year
    return {value: usual_word(read(value), column) for value in set(column.values)}


def fact_of(value: Value) -> Fact:
    """What a value means in any column."""
    if isinstance(value, date):
        return value.year
    if isinstance(value, (int, float)):
        return value
    written = _squeezed(value)
    if re.fullmatch(_NUMBER, written):
        return float(written.replace(",", "."))
    if (hundredths := figure(value)) is not None:
        return hundredths / POINT
    # A condition cannot hold these signs in a value, so "Aksu, Ada" is met by "Aksu Ada".
    return year_in(value) or re.sub("[,;|]", "", written)


def year_in(value: Value) -> int | None:
    """The year of a date that is written out."""
    written = _squeezed(value)
    return next((int(match[1]) for form in _DATES if (match := re.fullmatch(form, written))), None)


def usual_word(fact: Fact, column: Column) -> Fact:
    """In a column of sexes, one word for each, since programs write F, w or K for the same."""
    is_a_sex = isinstance(fact, str) and fact in _SEXES and key(column.heading) in _SEX_HEADINGS
    return _SEXES[str(fact)] if is_a_sex else fact


def _squeezed(value: Value) -> str:
    return fold(text(value)).replace(" ", "")


def _rating(value: Value) -> Fact:
    fact = rating(value) or fact_of(value)
    return "" if fact in (0, "-", "unr", "unr.", "unrated") else fact


def _year(value: Value) -> Fact:
    if re.fullmatch(_UNKNOWN_DATE, text(value)):
        return ""
    fact = fact_of(value)
    if isinstance(fact, str) or not 0 < fact < _RUN_TOGETHER.stop:
        return fact
    if int(fact) in _DAY_NUMBERS:
        return (_DAY_ZERO + timedelta(days=fact)).year
    return int(fact) // 1_00_00 if int(fact) in _RUN_TOGETHER else int(fact)
