"""Turning a text file's bytes into text."""

from __future__ import annotations

import re
from codecs import BOM_UTF8

from ..model import limits
from ..model.problems import Problem, problem, refusal

_BOMS = {b"\xff\xfe\0\0": "utf-32", b"\0\0\xfe\xff": "utf-32", b"\xff\xfe": "utf-16", b"\xfe\xff": "utf-16"}
_SAMPLE_BYTES = 2000
"""How much of a file is enough to tell its encoding."""
_UTF_16_ZEROS = 1 / 8
"""In UTF-16, each Latin letter and each digit has a zero byte. This share of zeros is more than chance."""
_UTF_16_STRAY_ZEROS = 1 / 4
"""Those zeros stand all at even or all at odd places. The other places must have less than this share of them."""
_UNLIKELY_IN_UTF_8 = rb"[\xc9-\xcf\xd2-\xe0\xe3-\xee]"
"""These begin no Latin or Russian letter. A line that has one is UTF-8 by chance, as with the Polish ÓŁ."""


def decode(data: bytes) -> str:
    """Text with line feeds for line ends, from UTF-8, UTF-16 or a Windows code page."""
    _check_length(data)
    encoding = _unicode_encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        text = _from_code_page(data) if encoding == "utf-8-sig" else data.decode(encoding, "replace")
    text = text.rstrip("\0\x1a")
    if "\0" in text:
        raise refusal("not-a-table")
    return re.sub("\r\r?\n?", "\n", text) if "\r" in text else text


def as_stated(data: bytes, encoding: str) -> bytes:
    """A text in the encoding that the user names, as UTF-8 with a mark that leaves nothing to guess."""
    _check_length(data)
    return data.decode(encoding, "replace").removeprefix("\ufeff").encode("utf-8-sig", "replace")


def doubts(data: bytes) -> list[Problem]:
    """A warning if the text is in a code page, and another one would fit as well but give other letters."""
    if data.isascii() or _unicode_encoding(data) != "utf-8-sig" or is_utf_8(data):
        return []
    from .code_pages import guess

    code_page, rival, word = guess(_lines_in_code_page(data))
    if not rival:
        return []
    read, other = word.decode(code_page, "replace"), word.decode(rival, "replace")
    used, instead = (name.replace("cp", "windows-") for name in (code_page, rival))
    return [problem("encoding-guessed", used=used, read=read, instead=instead, other=other)]


def _check_length(data: bytes) -> None:
    if len(data) > limits.TEXT_BYTES:
        raise refusal("text-too-large", limit=limits.TEXT_BYTES // 2**20)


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


def is_utf_8(data: bytes) -> bool:
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return False
    return True


def _is_line_in_utf_8(line: bytes) -> bool:
    return line.isascii() or (is_utf_8(line) and not re.search(_UNLIKELY_IN_UTF_8, line))


def _lines_in_code_page(data: bytes) -> bytes:
    return b"".join(line for line in data.splitlines(keepends=True) if not _is_line_in_utf_8(line))


def _from_code_page(data: bytes) -> str:
    """Lines in UTF-8 stay so: in a file joined from two, one player would otherwise get two spellings."""
    from .code_pages import guess

    code_page = guess(_lines_in_code_page(data)).code_page
    lines = data.removeprefix(BOM_UTF8).splitlines(keepends=True)
    return "".join(
        line.decode("utf-8" if _is_line_in_utf_8(line) else code_page, "replace") for line in lines
    )
