"""Telling which code page of Windows a text is in, by whether its words are spelt as in some language.

Any bytes decode under each of them. Detectors that go by letter frequencies need prose, and score the
Western and the Central European page alike on a list of names.
"""

from __future__ import annotations

import re
from typing import NamedTuple

_ALPHABETS = {
    "cp1254": "çğıİöşüâîû",
    "cp1252": "äöüßé àâçéèêëîïôùûüœ áéíñóúü áâãàçéêíóôõú àèéìòù æøåé åäöéšž áðéíóúýþæö äöõüšž",
    "cp1250": "áčďéěíňóřšťúůýž áäčďéíĺľňóôŕšťúýž ąćęłńóśźż áéíóöőúüű čćđšž ăâîşţ äöüßé",
}
"""The letters of each language that a code page serves, beyond a to z."""
_CONSONANT = "[b-df-hj-np-tv-xz]"
_MISSPELT = re.compile(
    "|".join(
        (
            "è[aeiouk]|^è[^v]|ì.|iæ$|ø[aiou]|^ð|.þ(?![ór])|^ý|ý.*ý|ò[aeiou]",  # Seen through Windows-1252
            f"{_CONSONANT}[čřć]{_CONSONANT}|ič[rv]e|ń[aeiou]|ăo|őe|^ĺ|^ř{_CONSONANT}|{_CONSONANT}[ňŕ]$",  # 1250
            f"(?:^|{_CONSONANT})ğ",  # 1254
        )
    )
)
"""Letters in places where their language does not put them."""
_WORD = rb"[A-Za-z\x8a\x8c-\x8f\x9a\x9c-\x9f\xa3\xa5\xaa\xaf\xb3\xb9\xba\xbc\xbe-\xd6\xd8-\xf6\xf8-\xff]+"
"""The bytes that are letters in any of these code pages."""
_MOST_WORDS = 2000
_HALF = "½".encode("cp1252")
_CYRILLIC_SHARE = 1 / 4
"""Latin words seldom have four accented letters in a row. With this share of such runs, the letters are Cyrillic."""


class Guess(NamedTuple):
    """The likeliest code page, and any other that fits as well but spells a word differently."""

    code_page: str
    rival: str = ""
    word: bytes = b""


def guess(data: bytes) -> Guess:
    """The Cyrillic, Turkish, Western or Central European code page, whichever the words suggest."""
    letters = len(re.findall(rb"[A-Za-z\xc0-\xff]", data))
    in_accented_runs = sum(map(len, re.findall(rb"[\xc0-\xff]{4}", data)))
    if in_accented_runs > letters * _CYRILLIC_SHARE:
        return Guess("cp1251")
    found = dict.fromkeys(re.findall(_WORD, data))
    words = [word for word in found if len(word) > 1 and not word.isascii()][:_MOST_WORDS]
    pages = ["cp1254", "cp1252"] if _looks_turkish(data) else ["cp1252", "cp1254"]
    if _HALF not in data:  # Windows-1250 has no ½.
        pages.append("cp1250")
    fits = {page: _fit(words, page) for page in pages}
    best = max(pages, key=lambda page: fits[page])
    for rival in pages:
        differing = [word for word in words if word.decode(rival, "replace") != word.decode(best, "replace")]
        if differing and fits[rival] == fits[best]:
            return Guess(best, rival=rival, word=differing[0])
    return Guess(best)


def _looks_turkish(data: bytes) -> bool:
    def count(letters: str, code_page: str) -> int:
        return sum(map(data.count, letters.encode(code_page)))

    # ğ ı ş Ğ Ş count half, since they stand where Windows-1252 has Icelandic letters.
    return count("çüÇÜİ", "cp1254") + count("ğışĞŞ", "cp1254") / 2 > count("áíóúæÁšžŠŽ", "cp1252")


def _fit(words: list[bytes], code_page: str) -> tuple[int, int]:
    """How many of the words could be of some language, and how many of one and the same."""
    spelt = (word.decode(code_page, "replace") for word in words)
    accents = [_accented_letters(word) for word in spelt if not _MISSPELT.search(word.lower())]
    alphabets = [set(alphabet) for alphabet in _ALPHABETS[code_page].split()]
    of_any = sum(any(letters <= alphabet for alphabet in alphabets) for letters in accents)
    return of_any, max(sum(letters <= alphabet for letters in accents) for alphabet in alphabets)


def _accented_letters(word: str) -> set[str]:
    return {letter if letter == "İ" else letter.lower() for letter in word if not letter.isascii()}
