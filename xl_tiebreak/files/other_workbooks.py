"""Workbooks that we read and never change: .xls through xlrd, .ods and .xlsb through calamine."""

from __future__ import annotations

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from ..cells.book import Book
from ..cells.sheet import Sheet, check_size, sheet_of
from ..model.problems import InputError, encrypted
from .extents import ERROR, Extent, ods_extents, xlsb_extents
from .xlsx.markup import damaged
from .xlsx.package import Package
from .xlsx.workbook import LAST_SMALL_NUMBER, is_in_quarter_points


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


def _could_be_a_score(number: float) -> bool:
    """A cell keeps its date format when a result is typed over the date."""
    is_time_of_day = number < 1 and not is_in_quarter_points(number)
    return number <= LAST_SMALL_NUMBER and not is_time_of_day


def read_xls(data: bytes) -> Book:
    import xlrd

    def value(cell: Any) -> object:
        if cell.ctype == xlrd.XL_CELL_DATE and not _could_be_a_score(cell.value):
            return xlrd.xldate_as_datetime(cell.value, source.datemode)
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return xlrd.error_text_from_code.get(cell.value, ERROR)
        return bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value

    with _library_errors_explained():
        source = xlrd.open_workbook(file_contents=data, ragged_rows=True, logfile=io.StringIO())
        for sheet in source.sheets():
            check_size(sheet.nrows, sheet.ncols, sheet.name)
        sheets = [
            sheet_of([map(value, row) for row in sheet.get_rows()], sheet.name) for sheet in source.sheets()
        ]
        return _book(sheets, hidden={sheet.name for sheet in source.sheets() if sheet.visibility})


def read_with_calamine(package: Package) -> Book:
    """calamine lays out every cell of a sheet and reads an error as empty, so the file is looked over first."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    with _library_errors_explained():
        extents = ods_extents(package) if package.is_ods else xlsb_extents(package)
        source = CalamineWorkbook.from_filelike(io.BytesIO(package.original))
        listed = [sheet for sheet in source.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        sheets = []
        for name in (sheet.name for sheet in listed):
            rows = source.get_sheet_by_name(name).to_python(skip_empty_area=False)
            sheets.append(_with_marks(rows, extents.get(name) or Extent(name)))
        return _book(
            sheets, hidden={sheet.name for sheet in listed if sheet.visible != SheetVisibleEnum.Visible}
        )


def _with_marks(rows: list[list[Any]], extent: Extent) -> Sheet:
    """A sheet from calamine's rows, with the errors and the formulas without values put back."""
    rows += [[] for _ in range(extent.height - len(rows))]
    for (row, column), marker in extent.marked.items():
        rows[row] += [""] * (column + 1 - len(rows[row]))
        rows[row][column] = marker
    return sheet_of(rows, extent.name, formulas=extent.typed)
