"""Making, running on and looking into workbook files."""

import ctypes
import json
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from typing import NamedTuple

import openpyxl
import pytest
import xlsxwriter

ROOT = Path(__file__).resolve().parents[2]
WORKBOOKS = ROOT / "workbooks"
needs_libreoffice = pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")
UNDER_WINE = sys.platform == "win32" and hasattr(ctypes.cdll.ntdll, "wine_get_version")
needs_calamine = pytest.mark.skipif(
    UNDER_WINE, reason="calamine needs bcryptprimitives.dll, which Wine 8 lacks"
)


class Run(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def records(self):
        assert self.status == 0, self.err
        return [json.loads(line) for line in self.out.splitlines()]


def write_xlsx(path, **sheets):
    """A workbook whose text is all text."""
    with xlsxwriter.Workbook(path, {"strings_to_formulas": False}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
    return path


def with_formulas(path, rows):
    """A workbook from openpyxl, whose formulas have no stored values."""
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(path)
    return path


def parts(path):
    with zipfile.ZipFile(path) as package:
        return {name: package.read(name) for name in package.namelist()}


def repack(path, change):
    """Rewrite a workbook after `change` has edited the dictionary of its parts."""
    content = parts(path)
    change(content)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as package:
        for name, data in content.items():
            package.writestr(name, data)
    return path


def cells(path, sheet):
    """The stored values of a sheet's rows, without the empty cells."""
    rows = openpyxl.load_workbook(path, data_only=True)[sheet].iter_rows(values_only=True)
    return [[value for value in row if value not in (None, "")] for row in rows]


def findings(path):
    """What the OOXML schema check objects to."""
    from openxml_audit import OpenXmlValidator

    return {(error.part_uri, error.description) for error in OpenXmlValidator().validate(str(path)).errors}


def convert(paths, kind, folder):
    """Have LibreOffice open files and save them as another kind."""
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", kind, "--outdir", folder, *paths]
    subprocess.run(command, check=True, capture_output=True, timeout=180)
    return [folder / f"{path.stem}.{kind}" for path in paths]
