"""Calling one of our functions in a hidden LibreOffice, to see whether the extension is alive.

The trial runs on a copy of the user's extensions, so a LibreOffice that is open notices nothing.
"""

from __future__ import annotations

import csv
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path

from ..calc.notation import SERVICE
from .computer import Computer

SECONDS = 45
RIGHT_ANSWER = "2"
"""The rank of the first player, who lost the only game."""
_TABLE = (("Name", "1", "2"), ("Ada", "*", "0"), ("Ben", "1", "*"))
_FORMULA = f"of:=INDEX({SERVICE}.TB_RANK([.A1:.C3];&quot;SB&quot;);2;1)"
_FOLDERS_OF_EXTENSIONS = ("extensions", "uno_packages")


def profile(computer: Computer) -> Path:
    """Where LibreOffice usually keeps this user's settings and extensions."""
    if computer.platform == "win32":
        return Path(computer.environment.get("APPDATA", computer.home), "LibreOffice/4/user")
    if computer.platform == "darwin":
        return computer.home / "Library/Application Support/LibreOffice/4/user"
    settings = computer.environment.get("XDG_CONFIG_HOME") or computer.home / ".config"
    return Path(settings, "libreoffice/4/user")


def answer(office: str, profile: Path, environment: Mapping[str, str]) -> str:
    """What the cell with our function shows, or "" if LibreOffice failed. Raises TimeoutExpired."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name)
        for part in _FOLDERS_OF_EXTENSIONS:
            if (profile / part).is_dir():
                shutil.copytree(profile / part, folder / "profile" / "user" / part)
        (folder / "trial.fods").write_text(_document(), encoding="utf-8")
        own_profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
        conversion = ["--convert-to", "csv", "--outdir", name, str(folder / "trial.fods")]
        _run_within_the_limit([office, own_profile, "--headless", "--norestore", *conversion], environment)
        if not (folder / "trial.csv").exists():
            return ""
        with open(folder / "trial.csv", encoding="utf-8", errors="replace", newline="") as file:
            cells = [row[0] for row in csv.reader(file) if row]
        return cells[-1] if cells else ""


def _document() -> str:
    """A flat OpenDocument spreadsheet with the table, and under it the formula."""
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    rows = ["".join(map(cell.format, row)) for row in _TABLE]
    rows.append(f'<table:table-cell table:formula="{_FORMULA}"/>')
    table = "".join(f"<table:table-row>{row}</table:table-row>" for row in rows)
    versions = {"office": "1.0", "table": "1.0", "text": "1.0", "of": "1.2"}
    namespaces = " ".join(
        f'xmlns:{prefix}="urn:oasis:names:tc:opendocument:xmlns:{prefix}:{version}"'
        for prefix, version in versions.items()
    )
    return (
        f'<?xml version="1.0" encoding="UTF-8"?>\n<office:document {namespaces} office:version="1.2"'
        ' office:mimetype="application/vnd.oasis.opendocument.spreadsheet"><office:body><office:spreadsheet>'
        f'<table:table table:name="Trial">{table}</table:table>'
        "</office:spreadsheet></office:body></office:document>"
    )


def _run_within_the_limit(command: list[str], environment: Mapping[str, str]) -> None:
    nowhere = subprocess.DEVNULL
    with subprocess.Popen(
        command, env=environment, stdin=nowhere, stdout=nowhere, stderr=nowhere, start_new_session=True
    ) as launcher:
        try:
            launcher.wait(SECONDS)
        finally:
            if launcher.poll() is None:
                _end_with_its_children(launcher.pid)


def _end_with_its_children(process_id: int) -> None:
    """`soffice` is only a launcher. LibreOffice itself is its child."""
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/T", "/F", "/PID", str(process_id)], capture_output=True, check=False)
    else:
        os.killpg(process_id, signal.SIGKILL)
