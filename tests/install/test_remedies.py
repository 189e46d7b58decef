"""A command that a message gives runs as it stands, without xl-tiebreak on the PATH."""

import os
import shutil
import subprocess

import openpyxl
import pytest
from support.files import WORKBOOKS, parts

from xl_tiebreak.files.shell import command_line

SYSTEM_PATH = os.path.expandvars(r"%SystemRoot%\System32") if os.name == "nt" else os.defpath


def test_the_command_for_stale_formulas_mends_them(cli, tmp_path):
    path = shutil.copy(WORKBOOKS / "round-robin.xlsx", tmp_path / "club (U12) & more.xlsx")
    book = openpyxl.load_workbook(path)
    book.save(path)  # This drops the stored values.
    command = cli("rank", path, "-o", path).err.partition("Run: ")[2].splitlines()[0]
    assert not any(b"-m xl_tiebreak" in data for data in parts(path).values())
    subprocess.run(command, shell=True, check=True, env={**os.environ, "PATH": SYSTEM_PATH})
    assert "out of date" not in cli("rank", path, "-o", path).err


@pytest.mark.parametrize(
    ("platform", "python", "start"),
    [
        ("win32", r"C:\Users\Işık\python.exe", r"C:\Users\Işık\python.exe"),
        ("win32", r"C:\Program Files (x86)\python.exe", r'cmd /c call "C:\Program Files (x86)\python.exe"'),
        ("darwin", "/Users/Işık/python", "/Users/Işık/python"),
        ("darwin", "/Users/ada/$chess(1)/python", "'/Users/ada/$chess(1)/python'"),
    ],
)
def test_the_interpreter_is_quoted_for_the_terminal(platform, python, start):
    assert command_line("doctor", python=python, platform=platform) == f"{start} -m xl_tiebreak doctor"
