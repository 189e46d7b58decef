"""Installing the extension with LibreOffice's own unopkg."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from ..files import disk
from ..model.problems import refusal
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


def _environment_for_libreoffice(computer: Computer) -> dict[str, str]:
    """LibreOffice has its own Python, and must not find that of a virtual environment first."""
    environment = dict(computer.environment)
    environment.pop("PYTHONHOME", None)
    environment.pop("PYTHONPATH", None)
    if os.name == "posix":
        environment["PATH"] = os.pathsep.join([os.defpath, environment.get("PATH", "")])
    return environment


def _run(computer: Computer, *arguments: str) -> subprocess.CompletedProcess[str]:
    program = _unopkg(computer)
    if program is None:
        raise refusal("calc-not-found")
    if _is_root():
        raise refusal("calc-as-root")
    command = [program, *arguments]
    return subprocess.run(
        command,
        env=_environment_for_libreoffice(computer),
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
        raise refusal("calc-refused", said=said)


def _installed_version(computer: Computer) -> str | None:
    if _unopkg(computer) is None or _is_root():
        return None
    done = _run(computer, "list", oxt.IDENTIFIER)
    if done.returncode:
        return None
    match = re.search(r"Version: (\S+)", done.stdout)
    return match[1] if match else "?"


def build_into(computer: Computer, folder: str) -> list[str]:
    disk.make_folder(folder)
    disk.write(os.path.join(folder, oxt.NAME), oxt.build())
    return [computer.say("wrote-file", path=os.path.join(folder, oxt.NAME))]


def install(computer: Computer) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        build_into(computer, folder)
        _must(computer, "add", "--force", str(Path(folder, oxt.NAME)))
    return [computer.say("calc-installed")]


def uninstall(computer: Computer) -> list[str]:
    if _installed_version(computer) is None:
        return [computer.say("calc-nothing-to-remove")]
    _must(computer, "remove", oxt.IDENTIFIER)
    _run(computer, "list")  # LibreOffice deletes its copies of a removed extension when it next starts.
    return [computer.say("calc-removed")]


def examine(computer: Computer) -> Finding:
    installed = _installed_version(computer)
    if installed is None:
        return Finding(
            computer.say("calc-not-installed") if _unopkg(computer) else computer.say("calc-absent")
        )
    if installed != oxt.version():
        return Finding(computer.say("calc-out-of-step"), "install calc")
    return Finding(computer.say("calc-in-step"))
