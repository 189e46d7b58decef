"""Which languages there are, and the text for a code in one of them. English needs no catalogue."""

from __future__ import annotations

import os
from collections.abc import Mapping
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from . import Plural, Texts

if TYPE_CHECKING:
    from .catalogue import Catalogue

ENGLISH = "en"
_FOLDER = os.path.dirname(__file__)
LOCALE = os.path.join(_FOLDER, "locale")
_USUAL_MODULES = ("tiebreaks", "reports", "messages")
"""These are searched first, so that an ordinary run imports no other texts."""
_LIKE_A_FRACTION = 2
"""Plural rules know only whole numbers. A score such as 1½ takes the form that this number takes."""


class Phrase:
    """A text whose language is not known yet. As another text's detail, it takes that text's language."""

    def __init__(self, code: str, /, **details: object) -> None:
        self.code = code
        self.details = details

    def text(self, lang: str = ENGLISH) -> str:
        return text(self.code, lang, self.details)

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return f"Phrase({self.code!r}, **{self.details!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Phrase) and (self.code, self.details) == (other.code, other.details)

    def __hash__(self) -> int:
        return hash(self.code)


class Language:
    """The texts of one language: `say = Language("tr")`, then `say("after-round", round=5)`."""

    def __init__(self, lang: str = ENGLISH) -> None:
        self.lang = lang

    def __call__(self, code: str, /, **details: object) -> str:
        return text(code, self.lang, details)


@cache
def available() -> tuple[str, ...]:
    """The codes of the languages: English, then one for each catalogue."""
    return (ENGLISH, *sorted(name.removesuffix(".po") for name in os.listdir(LOCALE) if name.endswith(".po")))


def text(code: str, lang: str = ENGLISH, details: Mapping[str, object] | None = None) -> str:
    """The text with its blanks filled. Where a translation is missing or has a wrong blank, it is English."""
    english = declared(code)
    if english is None:
        raise KeyError(code)
    filling = details or {}
    if Phrase in map(type, filling.values()):
        filling = {
            name: detail.text(lang) if isinstance(detail, Phrase) else detail
            for name, detail in filling.items()
        }
    number = _whole(filling[english.by]) if isinstance(english, Plural) else 1
    if lang != ENGLISH and (forms := _catalogue(lang).forms(code)):
        try:
            form = _catalogue(lang).plural_form(number) if len(forms) > 1 else 0
            return forms[form].format_map(filling)
        except (LookupError, ValueError):
            pass  # A translator's slip must not cost anyone their standings.
    if isinstance(english, Plural):
        english = english.one if number == 1 else english.other
    return english.format_map(filling)


def in_every_language(code: str) -> dict[str, str]:
    """A text without blanks by language, for recognising what a user has typed or saved."""
    return {lang: text(code, lang) for lang in available()}


@cache
def declared(code: str) -> str | Plural | None:
    """The English text of a code, if it has one."""
    return next((texts[code] for texts in map(texts_of, modules()) if code in texts), None)


@cache
def modules() -> tuple[str, ...]:
    """The names of this package's modules. The offline page has only their byte code."""
    names = {name.partition(".")[0] for name in os.listdir(_FOLDER) if name.endswith((".py", ".pyc"))}
    return (*_USUAL_MODULES, *sorted(name for name in names - {*_USUAL_MODULES} if name[0].isalpha()))


@cache
def texts_of(module: str) -> Texts:
    return getattr(import_module(f".{module}", __package__), "TEXTS", {})


@cache
def _catalogue(lang: str) -> Catalogue:
    from .catalogue import Catalogue

    return Catalogue(os.path.join(LOCALE, f"{lang}.po"))


def _whole(number: object) -> int:
    written = str(number)
    return int(written) if written.isdecimal() and len(written) < 20 else _LIKE_A_FRACTION
