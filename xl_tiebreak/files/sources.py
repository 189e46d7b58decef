"""Opening a file of any kind that we read. The kind is told from the content, not from the name."""

from __future__ import annotations

import re
from functools import partial

from ..cells.book import Book
from ..cells.sheet import Area
from ..crosstable.event_file import EventFile
from ..model.problems import InputError, encrypted, refusal
from .encoding import as_stated, decode, doubts

ZIP, COMPOUND = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
"""The first bytes of a zip file (.xlsx, .ods, .xlsb) and of a compound file (.xls, or anything encrypted)."""
_OPENING_TAG = r"(?i)\s*<[!?a-z]"
_TAG_OF_A_PAGE = r"(?i)<(?:!doctype html|html|body|t[dh]|pre|br)\b"
_MARKUP_OF_A_TABLE = r"(?i)<tr\b[^<>]{0,500}>\s*<t[dh]\b|<pre>\n"
_XML = r"\s*<(?:\?xml|!DOCTYPE)"
_TRF = re.compile(r"^\ufeff?001 [ 0-9]{3}[0-9] .{5}|^012 [^\n]*\n+0[2-9]2\b", re.MULTILINE)
_PGN = r'(?im)^[ \t]*\[ ?(?:White|Event|Round|Result) +"'


def open_for_range(data: bytes, area: Area | None, encoding: str | None = None) -> Book:
    """The book in which a range will be read. Of a text past the size limits, it holds the part near the range."""
    try:
        return open_book(data, encoding)
    except InputError as error:
        is_too_large = error.problems[0].code == "sheet-too-large"
        if area is None or not is_too_large or data.startswith((ZIP, COMPOUND)):
            raise
    from .text_range import near

    text = decode(as_stated(data, encoding) if encoding else data)
    return open_book(near(text, area).encode())


def open_book(data: bytes, encoding: str | None = None) -> Book:
    """The book that a file's bytes hold. Each kind's reader is loaded only when it is needed."""
    if data.startswith((ZIP, COMPOUND)):
        return _workbook(data)
    if encoding:
        data = as_stated(data, encoding)
    if b"<" in data:
        from .web.charset import as_declared

        data = as_declared(data)
    book = _text_book(decode(data))
    book.warnings = doubts(data)
    return book


def _text_book(text: str) -> Book:
    if _TRF.search(text):
        from .trf.reader import read_trf

        return EventFile(partial(read_trf, text))
    has_games = re.search(_PGN, text)
    if "<" in text and _is_web_page(text):
        from .web.page import read_page, shows_a_crosstable

        if not has_games or shows_a_crosstable(text):
            return Book([read_page(text)])
    if has_games:
        from .pgn import read_pgn

        return EventFile(partial(read_pgn, text))
    if re.match(_XML, text):
        raise refusal("web-page")
    from .delimited import read_text

    return Book([read_text(text)])


def _is_web_page(text: str) -> bool:
    """A text that does not open with a tag needs more proof, since a name in a CSV may hold one."""
    return bool(re.search(_TAG_OF_A_PAGE if re.match(_OPENING_TAG, text) else _MARKUP_OF_A_TABLE, text))


def check_unencrypted(data: bytes) -> None:
    if data.startswith(COMPOUND) and "EncryptedPackage".encode("utf-16-le") in data:
        raise encrypted()


def _workbook(data: bytes) -> Book:
    from .xlsx.package import Package
    from .xlsx.workbook import Workbook

    check_unencrypted(data)
    if data.startswith(COMPOUND):
        from .other_workbooks import read_xls

        return read_xls(data)
    package = Package(data)
    if package.is_ods:
        from .ods import read_ods

        return read_ods(package)
    if package.is_xlsb:
        from .other_workbooks import read_xlsb

        return read_xlsb(package)
    return Workbook(package)
