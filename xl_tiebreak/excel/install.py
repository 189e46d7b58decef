"""Putting the add-in where Excel loads it from, and taking it away again."""

from __future__ import annotations

import os
from pathlib import Path

from ..files import disk
from ..installation import Computer, Finding
from ..problems import failure
from . import addin

_MAC_STARTUP = "Library/Group Containers/UBF8T346G9.Office/User Content.localized/Startup.localized/Excel"
_MAC_SCRIPTS = "Library/Application Scripts/com.microsoft.Excel"


def _places(computer: Computer) -> list[Path]:
    """The add-in's file, and on a Mac its script."""
    if computer.platform == "win32":
        roaming = Path(computer.environment.get("APPDATA") or computer.home / "AppData" / "Roaming")
        return [roaming / "Microsoft" / "Excel" / "XLSTART" / addin.NAME]
    if computer.platform == "darwin":
        return [computer.home / _MAC_STARTUP / addin.NAME, computer.home / _MAC_SCRIPTS / addin.SCRIPT_NAME]
    return []


def _write(computer: Computer, places: list[Path]) -> list[str]:
    origin = addin.origin_for(computer.python)
    for path, data in zip(places, (addin.build(origin), addin.mac_script(origin)), strict=False):
        disk.make_folder(str(path.parent))
        if not path.is_file() or disk.read(str(path)) != data:
            disk.write(str(path), data)
    return [f"Wrote {path}" for path in places]


def build_into(computer: Computer, folder: str) -> list[str]:
    names = [addin.NAME] + [addin.SCRIPT_NAME] * (computer.platform == "darwin")
    return _write(computer, [Path(folder, name) for name in names])


def install(computer: Computer) -> list[str]:
    if not _places(computer):
        raise failure("Excel runs on Windows and on a Mac. To build the add-in only, add --to FOLDER.")
    return [*_write(computer, _places(computer)), "Restart Excel, and look for the Tie-breaks tab."]


def uninstall(computer: Computer) -> list[str]:
    found = [path for path in _places(computer) if path.is_file()]
    for path in found:
        try:
            path.unlink()
        except OSError as error:
            raise failure(f"Cannot remove {path}: {error.strerror}. Close Excel and try again.") from None
    return [f"Removed {path}" for path in found] or ["Excel: nothing to remove."]


def examine(computer: Computer) -> Finding:
    places = _places(computer)
    if not places or not places[0].is_file():
        return Finding("Excel: the add-in is not installed.")
    built, now = addin.origin_of(disk.read(str(places[0]))), addin.origin_for(computer.python)
    if built is None:
        faults = ["it is damaged"]
    else:
        checks = {
            f"it points at {built.python}, which is gone": not os.path.exists(built.python),
            f"it points at another Python, {built.python}": os.path.exists(built.python)
            and built.python != now.python,
            f"it was built for xlwings {built.xlwings}, but {now.xlwings} is installed": built.xlwings
            != now.xlwings,
            "it was built by another version of xl_tiebreak": built.code != now.code,
            f"{built.dll64} is missing": computer.platform == "win32" and not os.path.exists(built.dll64),
            f"{places[-1]} is missing": not places[-1].is_file(),
        }
        faults = [words for words, is_so in checks.items() if is_so]
    if faults:
        return Finding(f"Excel: {places[0]} is out of step: {'; '.join(faults)}.", "install excel")
    return Finding(f"Excel: {places[0]} is installed and in step, with xlwings {now.xlwings}.")
