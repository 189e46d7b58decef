"""Workbooks that we read and never change: .xls through xlrd, and .xlsb through calamine."""

from __future__ import annotations

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from ..cells.book import Book
from ..cells.sheet import Sheet, sheet_of
from ..cells.text import Value
from ..model.problems import InputError, encrypted
from .extents import ERROR, Extent, xlsb_extents
from .sparse import SparseBook, SparseSheet
from .xlsx.markup import damaged
from .xlsx.package import Package
from .xlsx.workbook import EPOCH, EPOCH_1904, shown_as_date


@contextmanager
def _library_errors_explained() -> Iterator[None]:
    """A damaged file makes these libraries raise almost anything, a Rust panic included."""
    try:
        yield
    except (InputError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:
        if re.search("encrypt|password", str(error), re.IGNORECASE):
            raise encrypted() from None
        raise damaged(str(error)[:100] or type(error).__name__) from None


def _book(sheets: list[Sheet], hidden: set[str]) -> Book:
    book = Book(sheets)
    book.hidden = hidden
    return book


def read_xls(data: bytes) -> Book:
    import xlrd

    def value(cell: Any) -> Value:
        if cell.ctype == xlrd.XL_CELL_DATE:
            return shown_as_date(cell.value, EPOCH_1904 if source.datemode else EPOCH)
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return str(xlrd.error_text_from_code.get(cell.value, ERROR))
        return str(bool(cell.value)).upper() if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value

    def sparse(sheet: Any) -> SparseSheet:
        values = {}
        for number, row in enumerate(sheet.get_rows()):
            if filled := {column: value(cell) for column, cell in enumerate(row) if cell.value != ""}:
                values[number] = filled
        return SparseSheet(sheet.name, values, typed=[], is_hidden=bool(sheet.visibility))

    with _library_errors_explained():
        source = xlrd.open_workbook(file_contents=data, ragged_rows=True, logfile=io.StringIO())
        return SparseBook([sparse(sheet) for sheet in source.sheets()])


def read_xlsb(package: Package) -> Book:
    """calamine lays out every cell of a sheet and reads an error as empty, so the file is looked over first."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    with _library_errors_explained():
        extents = xlsb_extents(package)
        source = CalamineWorkbook.from_filelike(io.BytesIO(package.original))
        listed = [sheet for sheet in source.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        sheets = []
        for name in (sheet.name for sheet in listed):
            rows = source.get_sheet_by_name(name).to_python(skip_empty_area=False)
            sheets.append(_with_errors(rows, extents.get(name) or Extent(name)))
        return _book(
            sheets, hidden={sheet.name for sheet in listed if sheet.visible != SheetVisibleEnum.Visible}
        )


def _with_errors(rows: list[list[Any]], extent: Extent) -> Sheet:
    """A sheet from calamine's rows, with the errors put back."""
    rows += [[] for _ in range(extent.height - len(rows))]
    for row, column in extent.errors:
        rows[row] += [""] * (column + 1 - len(rows[row]))
        rows[row][column] = ERROR
    return sheet_of(rows, extent.name)
