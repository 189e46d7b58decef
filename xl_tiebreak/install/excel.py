"""Putting the add-in where Excel loads it from, and taking it away again."""

from __future__ import annotations

import os
from pathlib import Path

from ..files import disk
from ..files.shell import command_line
from ..model.problems import failure
from . import store_python, xlam
from .computer import Computer, Finding

_BELOW_ROAMING = Path("Microsoft", "Excel", "XLSTART", xlam.NAME)
_STORE_PYTHON = "This Python comes from the Microsoft Store, and Excel cannot use it."
_MAC_STARTUP = "Library/Group Containers/UBF8T346G9.Office/User Content.localized/Startup.localized/Excel"
_MAC_SCRIPTS = "Library/Application Scripts/com.microsoft.Excel"


def _places(computer: Computer) -> list[Path]:
    """The add-in's file, and on a Mac its script."""
    if computer.platform == "win32":
        roaming = Path(computer.environment.get("APPDATA") or computer.home / "AppData" / "Roaming")
        return [roaming / _BELOW_ROAMING]
    if computer.platform == "darwin":
        return [computer.home / _MAC_STARTUP / xlam.NAME, computer.home / _MAC_SCRIPTS / xlam.SCRIPT_NAME]
    return []


def _write(computer: Computer, places: list[Path]) -> list[str]:
    origin = xlam.origin_for(computer.python)
    for path, data in zip(places, (xlam.build(origin), xlam.mac_script(origin)), strict=False):
        disk.make_folder(str(path.parent))
        if not path.is_file() or disk.read(str(path)) != data:
            disk.write(str(path), data)
    return [f"Wrote {path}" for path in places]


def build_into(computer: Computer, folder: str) -> list[str]:
    names = [xlam.NAME] + [xlam.SCRIPT_NAME] * (computer.platform == "darwin")
    lines = _write(computer, [Path(folder, name) for name in names])
    return (
        [*lines, f"{_STORE_PYTHON} {store_python.REMEDY}"]
        if store_python.is_store_python(computer)
        else lines
    )


def install(computer: Computer) -> list[str]:
    places = _places(computer)
    if not places:
        raise failure("Excel runs on Windows and on a Mac. To build the add-in only, add --to FOLDER.")
    if store_python.is_store_python(computer):
        raise failure(f"{_STORE_PYTHON} {store_python.REMEDY}")
    _remove_private_copies(computer)  # One of them could hide the real file from us.
    lines = _write(computer, places)
    if store_python.is_redirected(places[0]):
        _remove_private_copies(computer)
        raise failure(
            "Windows keeps this program's files where Excel does not look, because a Store app started it. "
            f"Open the Command Prompt from the Start menu, and run: {computer.command} install excel"
        )
    return [*lines, "Restart Excel, and look for the Tie-breaks tab."]


def uninstall(computer: Computer) -> list[str]:
    # A Store Python sees the real file only once its private copy is gone.
    lines = _remove_private_copies(computer) + _remove(_places(computer))
    return lines or ["Excel: nothing to remove."]


def _remove_private_copies(computer: Computer) -> list[str]:
    return _remove(store_python.private_copies(computer, _BELOW_ROAMING))


def _remove(paths: list[Path]) -> list[str]:
    found = [path for path in paths if path.is_file()]
    for path in found:
        try:
            path.unlink()
        except OSError as error:
            raise failure(f"Cannot remove {path}: {error.strerror}. Close Excel and try again.") from None
    return [f"Removed {path}" for path in found]


def examine(computer: Computer) -> Finding:
    places = _places(computer)
    if store_python.is_store_python(computer):
        return _examine_from_the_store(computer, places[0])
    is_there = bool(places) and places[0].is_file() and not store_python.is_redirected(places[0])
    if not is_there and (copies := store_python.private_copies(computer, _BELOW_ROAMING)):
        return Finding(f"Excel: the add-in lies where Excel does not look, in {copies[0]}.", "install excel")
    if not is_there:
        return Finding("Excel: the add-in is not installed.")
    built, now = xlam.origin_of(disk.read(str(places[0]))), xlam.origin_for(computer.python)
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


def _examine_from_the_store(computer: Computer, place: Path) -> Finding:
    """Whatever a Store Python finds, it cannot vouch for it."""
    copies = store_python.private_copies(computer, _BELOW_ROAMING)
    built = xlam.origin_of(disk.read(str(place))) if place.is_file() else None
    if copies:
        state = f"the add-in lies where Excel does not look, in {copies[0]}"
    elif (
        built
        and built.python != computer.python
        and not store_python.is_store_path(built.python)
        and os.path.exists(built.python)
    ):
        doctor = command_line("doctor", python=built.python, platform=computer.platform)
        return Finding(
            f"Excel: {place} belongs to another Python. To check it: {doctor}", needs_the_user=True
        )
    elif place.is_file():
        state = f"{place} will not work"
    else:
        state = "the add-in is not installed"
    words = f"Excel: {state}. {_STORE_PYTHON}\n    {store_python.REMEDY}"
    return Finding(words, needs_the_user=bool(copies) or place.is_file())
