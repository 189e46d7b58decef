"""Telling a copy of ours that nobody has saved since from a file that holds somebody's work.

A copy is sealed: the comment of its zip file ends in a digest of its parts. A program that saves the workbook
drops the comment or changes a part, and either breaks the seal.
"""

from __future__ import annotations

import hashlib
import io
import os
import re
import zipfile

from ..actions.request import COPY
from ..files import disk
from ..files.xlsx.package import Package
from ..files.xlsx.workbook import Workbook
from ..model.problems import InputError, refusal
from ..report import sheets

SEALED, UNSEALED = "sealed", "yes"
"""The values of a result sheet's `copy` flag. Version 0.1.0 wrote the second, and sealed nothing."""
_SEAL = b"xl_tiebreak copy "
_FIRST_CELL_AS_WE_WRITE_IT = re.compile(rb'<c r="A1" s="\d+" t="str"><v>')
"""Spreadsheets store a text in this way only where a formula gave it."""


def sealed(data: bytes) -> bytes:
    """A workbook with a seal for the parts that it has now."""
    buffer = io.BytesIO(data)
    seal = _seal_for(Package(data))
    with zipfile.ZipFile(buffer, "a") as archive:
        archive.comment = archive.comment.partition(_SEAL)[0] + seal
    return buffer.getvalue()


def resealed(data: bytes, *, original: bytes) -> bytes:
    """A workbook that we have changed in place. It stays a sealed copy if it was one."""
    return sealed(data) if _is_sealed(Package(original)) else data


def write_copy(target: str, data: bytes, *, source: bytes, force: bool, like: str | None = None) -> None:
    """Write a sealed copy, unless the target already holds it. A new file gets the permissions of `like`."""
    existing = check_replaceable(target, data, source=source, force=force)
    copy = sealed(data)
    if copy != existing:
        disk.write(target, copy, was=existing, like=like)


def check_replaceable(target: str, data: bytes, *, source: bytes, force: bool) -> bytes | None:
    """Refuse a target that would lose something to the copy `data`. Returns its bytes, if there is such a file."""
    if not os.path.isfile(target):
        return None
    existing = disk.read(target)
    if force or existing in (b"", source, data):
        return existing
    try:
        package = Package(existing)
        if _is_sealed(package):
            return existing
        book = Workbook(package)
        if _is_untouched_unsealed_copy(book, new=Workbook(Package(data))):
            return existing
        was_a_copy = _SEAL in package.comment or copy_flag(book) is not None
    except InputError:
        was_a_copy = False
    raise refusal("copy-was-saved" if was_a_copy else "target-would-be-lost", target=target)


def copy_flag(book: Workbook) -> str | None:
    """What the result sheets say, if we wrote them into the output for another file."""
    return next((flags[COPY] for flags in sheets.ours_in(book).values() if COPY in flags), None)


def _seal_for(package: Package) -> bytes:
    return _SEAL + hashlib.sha256(repr(package.checksums).encode()).hexdigest().encode()


def _is_sealed(package: Package) -> bool:
    return package.comment.endswith(_seal_for(package))


def _is_untouched_unsealed_copy(book: Workbook, *, new: Workbook) -> bool:
    """Whether version 0.1.0 made this copy, and it shows no other sheet and no sign of a later save."""
    if copy_flag(book) != UNSEALED:
        return False
    ours = sheets.ours_in(book)
    has_other_sheets = any(name not in ours and name not in new.tabs for name in book.tabs)
    return not has_other_sheets and all(
        _FIRST_CELL_AS_WE_WRITE_IT.search(book.package.xml(book.tabs[name].part)) for name in ours
    )
