"""Opening a file of any kind that we read. The kind is told from the content, not from the name."""

from __future__ import annotations

import re
from functools import partial

from ..book import Book, EventFile
from ..problems import failure
from .delimited import decode, read_text

ZIP, COMPOUND = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_TRF = re.compile(r"^001 [ 0-9]{3}[0-9] .{5}|^012 [^\n]*\n+0[2-9]2\b", re.MULTILINE)


def open_book(data: bytes) -> Book:
    if data.startswith(COMPOUND):
        raise failure(
            "The workbook is encrypted or in an old format. Save a copy as .xlsx, without a password."
        )
    if data.startswith(ZIP):
        from .xlsx.package import Package
        from .xlsx.workbook import Workbook

        return Workbook(Package(data))
    text = decode(data)
    if _TRF.search(text):
        from .trf.reader import read_trf

        return EventFile(partial(read_trf, text))
    return Book([read_text(text)])
