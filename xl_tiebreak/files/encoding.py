"""Turning a text file's bytes into text."""

from __future__ import annotations

import re

from ..model import limits
from ..model.problems import refusal

_BOMS = {b"\xff\xfe\0\0": "utf-32", b"\0\0\xfe\xff": "utf-32", b"\xff\xfe": "utf-16", b"\xfe\xff": "utf-16"}
_SAMPLE_BYTES = 2000
"""How much of a file is enough to tell its encoding."""
_UTF_16_ZEROS = 1 / 8
"""In UTF-16, each Latin letter and each digit has a zero byte. This share of zeros is more than chance."""
_UTF_16_STRAY_ZEROS = 1 / 4
"""Those zeros stand all at even or all at odd places. The other places must have less than this share of them."""
_CYRILLIC_SHARE = 1 / 4
"""Latin words seldom have four accented letters in a row. With this share of such runs, the letters are Cyrillic."""


def decode(data: bytes) -> str:
    """Text with line feeds for line ends, from UTF-8, UTF-16 or a Windows code page."""
    if len(data) > limits.TEXT_BYTES:
        raise refusal("text-too-large", limit=limits.TEXT_BYTES // 2**20)
    encoding = _unicode_encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        text = data.decode(_code_page(data) if encoding == "utf-8-sig" else encoding, "replace")
    text = text.rstrip("\0\x1a")
    if "\0" in text:
        raise refusal("not-a-table")
    return re.sub("\r\r?\n?", "\n", text) if "\r" in text else text


def _unicode_encoding(data: bytes) -> str:
    """The encoding that a byte order mark names, or UTF-16 if the zero bytes show it, or else UTF-8."""
    for bom, name in _BOMS.items():
        if data.startswith(bom):
            return name
    sample = data[:_SAMPLE_BYTES]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    zeros, strays = max(even, odd), min(even, odd)
    if zeros > len(sample) * _UTF_16_ZEROS and strays < zeros * _UTF_16_STRAY_ZEROS:
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8-sig"


def _code_page(data: bytes) -> str:
    """The Cyrillic, the Turkish or the Western code page of Windows, whichever the letters suggest."""

    def count(letters: str, code_page: str) -> int:
        return sum(map(data.count, letters.encode(code_page)))

    letters = len(re.findall(rb"[A-Za-z\xc0-\xff]", data))
    in_accented_runs = sum(map(len, re.findall(rb"[\xc0-\xff]{4}", data)))
    if in_accented_runs > letters * _CYRILLIC_SHARE:
        return "cp1251"
    # ğ ı ş Ğ Ş count half, since they stand where Windows-1252 has Icelandic letters.
    turkish = count("çüÇÜİ", "cp1254") + count("ğışĞŞ", "cp1254") / 2
    western = count("áíóúæÁšžŠŽ", "cp1252")
    return "cp1254" if turkish > western else "cp1252"
