"""Writing the result sheets to a workbook file."""

from __future__ import annotations

import os
from collections.abc import Sequence

from ..book import Book
from ..events import Request
from ..problems import InputError, failure
from ..report import crosstable, sheets
from ..standings import Ranked
from . import disk
from .xlsx import graft
from .xlsx.build import build
from .xlsx.package import TYPES, Package
from .xlsx.workbook import Workbook

_ENDINGS = {
    b"sheet.macroEnabled.main": ".xlsm",
    b"template.macroEnabled.main": ".xltm",
    b"template.main": ".xltx",
}


def write_results(
    source: str, book: Book, events: Sequence[Ranked], request: Request, target: str
) -> list[str]:
    """Write a copy of a workbook with our sheets, or for another kind of file a new workbook."""
    in_place = source != disk.STANDARD_INPUT and os.path.exists(target) and os.path.samefile(source, target)
    if not isinstance(book, Workbook):
        if in_place:
            raise failure(f"{target} is the file being read. Choose another name for the workbook.")
        pages = crosstable.pages(events, sheets.titles(events))
        book, request = Workbook(build(pages, {page.kind: page.name for page in pages}, {})), Request()
    package = book.package
    ending = next((end for kind, end in _ENDINGS.items() if kind in package.read(TYPES)), ".xlsx")
    if not target.lower().endswith(ending):
        raise failure(f"The name of this workbook must end in {ending}, or Excel will not open it.")
    check_unsigned(package)
    if not in_place and _is_another_workbook(target, package):
        raise failure(
            f"{target} is another workbook, and would be lost. Choose a new name, or delete it first."
        )
    changed = graft.add_pages(book, sheets.pages(events), request.as_flags())
    if package.is_changed or not in_place:
        disk.write(target, package.to_bytes(), was=package.original if in_place else None)
    return changed


def check_unsigned(package: Package) -> None:
    if package.is_signed:
        raise failure("The workbook is digitally signed, and any change would break the signature.")


def _is_another_workbook(path: str, package: Package) -> bool:
    """Whether a file is a workbook that is neither an earlier output nor a copy of the input."""
    if not os.path.isfile(path) or (data := disk.read(path)) == package.original:
        return False
    try:
        other = Workbook(Package(data))
        return not any(sheets.signed(name, other.signature(name)) for name in reversed(other.names))
    except InputError:
        return False
