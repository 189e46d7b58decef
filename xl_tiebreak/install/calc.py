"""Installing the extension with LibreOffice's own unopkg."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from ..files import disk
from ..model.problems import failure
from . import oxt
from .computer import Computer, Finding


def _unopkg(computer: Computer) -> str | None:
    path = computer.environment.get("PATH", "")
    office = shutil.which("soffice", path=path) or shutil.which("libreoffice", path=path)
    folders = [path, os.path.dirname(os.path.realpath(office)) if office else ""]
    if computer.platform == "win32":
        roots = (computer.environment.get(name) for name in ("PROGRAMFILES", "PROGRAMFILES(X86)"))
        folders += [os.path.join(root, "LibreOffice", "program") for root in roots if root]
    if computer.platform == "darwin":
        folders.append("/Applications/LibreOffice.app/Contents/MacOS")
    return shutil.which("unopkg", path=os.pathsep.join(filter(None, folders)))


def _is_root() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0


def _run(computer: Computer, *arguments: str) -> subprocess.CompletedProcess[str]:
    program = _unopkg(computer)
    if program is None:
        raise failure("LibreOffice was not found. With --to FOLDER you get a file for its Extension Manager.")
    if _is_root():
        raise failure("LibreOffice installs extensions for one user. Run this as that user, not as root.")
    # LibreOffice has its own Python, and must not find that of a virtual environment first.
    environment = {
        name: value
        for name, value in computer.environment.items()
        if name not in ("PYTHONHOME", "PYTHONPATH")
    }
    environment["PATH"] = (
        os.pathsep.join([os.defpath, environment.get("PATH", "")])
        if os.name == "posix"
        else environment.get("PATH", "")
    )
    command = [program, *arguments]
    return subprocess.run(
        command,
        env=environment,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="replace",
        check=False,
    )


def _must(computer: Computer, *arguments: str) -> None:
    done = _run(computer, *arguments)
    if done.returncode:
        said = " ".join((done.stderr or done.stdout).split())[:400]
        raise failure(
            f"LibreOffice refused. Close it and try again. On Linux it needs python3-uno. It said: {said}"
        )


def _installed_version(computer: Computer) -> str | None:
    if _unopkg(computer) is None or _is_root():
        return None
    done = _run(computer, "list", oxt.IDENTIFIER)
    match = re.search(r"Version: (\S+)", done.stdout)
    return None if done.returncode else match[1] if match else "?"


def build_into(_: Computer, folder: str) -> list[str]:
    disk.make_folder(folder)
    disk.write(os.path.join(folder, oxt.NAME), oxt.build())
    return [f"Wrote {os.path.join(folder, oxt.NAME)}"]


def install(computer: Computer) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        build_into(computer, folder)
        _must(computer, "add", "--force", str(Path(folder, oxt.NAME)))
    return ["Installed the extension. Restart LibreOffice."]


def uninstall(computer: Computer) -> list[str]:
    if _installed_version(computer) is None:
        return ["Calc: nothing to remove."]
    _must(computer, "remove", oxt.IDENTIFIER)
    _run(computer, "list")  # LibreOffice deletes its copies of a removed extension when it next starts.
    return ["Removed the LibreOffice extension."]


def examine(computer: Computer) -> Finding:
    installed = _installed_version(computer)
    if installed is None:
        return Finding(
            "Calc: the extension is not installed."
            if _unopkg(computer)
            else "Calc: LibreOffice was not found."
        )
    if installed != oxt.version():
        return Finding(
            "Calc: the extension is out of step: it holds another version of xl_tiebreak.", "install calc"
        )
    return Finding("Calc: the extension is installed and in step.")
