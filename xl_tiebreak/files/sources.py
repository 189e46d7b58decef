"""Opening a file of any kind that we read. The kind is told from the content, not from the name."""

from __future__ import annotations

import re
from functools import partial

from ..cells.book import Book
from ..crosstable.event_file import EventFile
from ..model.problems import encrypted, refusal
from .encoding import decode

ZIP, COMPOUND = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
"""The first bytes of a zip file (.xlsx, .ods, .xlsb) and of a compound file (.xls, or anything encrypted)."""
_WEB_PAGE = r"(?i)\s*<(?:!doctype|html|table|\?xml)"
_OPENING_LENGTH = 200  # A web page shows its first tag within this many characters.
_TRF = re.compile(r"^\ufeff?001 [ 0-9]{3}[0-9] .{5}|^012 [^\n]*\n+0[2-9]2\b", re.MULTILINE)
_PGN = r'(?im)^[ \t]*\[ ?(?:White|Event|Round|Result) +"'


def open_book(data: bytes) -> Book:
    """The book that a file's bytes hold. Each kind's reader is loaded only when it is needed."""
    if data.startswith((ZIP, COMPOUND)):
        return _workbook(data)
    text = decode(data)
    if _TRF.search(text):
        from .trf.reader import read_trf

        return EventFile(partial(read_trf, text))
    if re.search(_PGN, text):
        from .pgn import read_pgn

        return EventFile(partial(read_pgn, text))
    if re.match(_WEB_PAGE, text[:_OPENING_LENGTH]):
        raise refusal("web-page")
    from .delimited import read_text

    return Book([read_text(text)])


def check_unencrypted(data: bytes) -> None:
    if data.startswith(COMPOUND) and "EncryptedPackage".encode("utf-16-le") in data:
        raise encrypted()


def _workbook(data: bytes) -> Book:
    from . import ods, other_workbooks
    from .xlsx.package import Package
    from .xlsx.workbook import Workbook

    check_unencrypted(data)
    if data.startswith(COMPOUND):
        return other_workbooks.read_xls(data)
    package = Package(data)
    if package.is_ods:
        return ods.read_ods(package)
    if package.is_xlsb:
        return other_workbooks.read_xlsb(package)
    return Workbook(package)
