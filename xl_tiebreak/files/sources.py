"""Opening a file of any kind that we read. The kind is told from the content, not from the name."""

from __future__ import annotations

from ..book import Book
from ..problems import failure
from .delimited import decode, read_text

ZIP, COMPOUND = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def open_book(data: bytes) -> Book:
    if data.startswith(COMPOUND):
        raise failure(
            "The workbook is encrypted or in an old format. Save a copy as .xlsx, without a password."
        )
    if data.startswith(ZIP):
        from .xlsx.package import Package
        from .xlsx.workbook import Workbook

        return Workbook(Package(data))
    return Book([read_text(decode(data))])
