"""Installing the extension with LibreOffice's own unopkg."""

from __future__ import annotations

import contextlib
import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from ..files import disk
from ..model.problems import refusal
from . import calc_trial, oxt
from .computer import Computer, Finding


def _program(computer: Computer, name: str) -> str | None:
    path = computer.environment.get("PATH", "")
    office = shutil.which("soffice", path=path) or shutil.which("libreoffice", path=path)
    folders = [path, os.path.dirname(os.path.realpath(office)) if office else ""]
    if computer.platform == "win32":
        roots = (computer.environment.get(name) for name in ("PROGRAMFILES", "PROGRAMFILES(X86)"))
        folders += [os.path.join(root, "LibreOffice", "program") for root in roots if root]
    if computer.platform == "darwin":
        folders.append("/Applications/LibreOffice.app/Contents/MacOS")
    return shutil.which(name, path=os.pathsep.join(filter(None, folders)))


def _unopkg(computer: Computer) -> str | None:
    return _program(computer, "unopkg")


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


def _trial(computer: Computer) -> str | None:
    """What one of our functions answers in LibreOffice, or None where its profile is not in the usual place."""
    office, profile = _program(computer, "soffice"), calc_trial.profile(computer)
    if office is None or not any(profile.glob(f"uno_packages/cache/uno_packages/*/{oxt.NAME}")):
        return None
    return calc_trial.answer(office, profile, _environment_for_libreoffice(computer))


def _is_our_message(answer: str | None) -> bool:
    """The extension runs and says what is wrong, as it does on a Python that is too old."""
    return answer is not None and answer.startswith("#TB")


def _advice_on_starting(computer: Computer) -> list[str]:
    """A Linux distribution's LibreOffice takes the first python3 on the PATH for its own.

    That of a virtual environment cannot import `uno`, so no extension in Python loads.
    """
    python = shutil.which("python3", path=computer.environment.get("PATH", ""))
    in_virtual_environment = python is not None and (Path(python).parent.parent / "pyvenv.cfg").exists()
    if computer.platform == "linux" and in_virtual_environment:
        return [computer.say("calc-start-elsewhere")]
    return []


def build_into(computer: Computer, folder: str) -> list[str]:
    disk.make_folder(folder)
    disk.write(os.path.join(folder, oxt.NAME), oxt.build())
    return [computer.say("wrote-file", path=os.path.join(folder, oxt.NAME))]


def install(computer: Computer) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        build_into(computer, folder)
        _must(computer, "add", "--force", str(Path(folder, oxt.NAME)))
    with contextlib.suppress(subprocess.TimeoutExpired):  # A slow computer is no reason to refuse.
        if (answer := _trial(computer)) not in (None, calc_trial.RIGHT_ANSWER):
            if _is_our_message(answer):
                raise refusal("calc-function-said", said=answer)
            raise refusal("calc-cannot-run")
    return [computer.say("calc-installed"), *_advice_on_starting(computer)]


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
    return _examine_by_trial(computer)


def _examine_by_trial(computer: Computer) -> Finding:
    """unopkg calls an extension registered even when a crash has left it without its functions."""
    try:
        answer = _trial(computer)
    except subprocess.TimeoutExpired:
        return Finding(computer.say("calc-no-answer", seconds=calc_trial.SECONDS), needs_the_user=True)
    if _is_our_message(answer):
        return Finding(computer.say("calc-function-said", said=answer), needs_the_user=True)
    if answer not in (None, calc_trial.RIGHT_ANSWER):
        return Finding(computer.say("calc-dead"), "install calc")
    outcome = computer.say("calc-not-tried" if answer is None else "calc-answers")
    return Finding(" ".join([computer.say("calc-in-step"), outcome, *_advice_on_starting(computer)]))
