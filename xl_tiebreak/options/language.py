"""Recognising a language, and the Settings sheet's name in any language."""

from __future__ import annotations

from ..cells.text import key
from ..wording import languages

_RELEASED_SHEET_NAMES = ("settings", "ayarlar")
"""Saved workbooks have these, whatever the catalogues may say later."""


def language_named(value: object) -> str | None:
    """The code of the language that a user means by "tr", "Turkish" or "Türkçe"."""
    typed = key(value)
    if not typed:
        return None
    for lang in languages.available():
        if typed == key(lang):
            return lang
    for lang in languages.available():
        if typed in map(key, languages.text("language-names", lang).split(",")):
            return lang
    return None


def is_settings_sheet(name: str) -> bool:
    typed = key(name)
    if typed in _RELEASED_SHEET_NAMES:
        return True
    return bool(typed) and typed in map(key, languages.in_every_language("settings").values())
