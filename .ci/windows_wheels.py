"""Fetch Windows wheels of all that pyproject.toml needs for the tests: windows_wheels.py PYPROJECT VERSION FOLDER.

pip fetches wheels for another platform, but judges markers by this one. So what only Windows needs is read
from the wheels that have come, and fetched in turn. FOLDER/requirements.txt names the direct requirements.
"""

import subprocess
import sys
import zipfile
from email import message_from_bytes
from pathlib import Path

import tomllib
from packaging.requirements import Requirement

CHECKERS = {"mypy", "playwright", "ruff"}
"""These are large, and run on Linux only."""


def pip(*arguments):
    done = subprocess.run([sys.executable, "-m", "pip", "-q", *arguments], capture_output=True, text=True)
    return done.stderr if done.returncode else ""


def on_windows(lines, version):
    """The requirements that hold on Windows, without their markers."""
    windows = {
        "sys_platform": "win32",
        "os_name": "nt",
        "platform_system": "Windows",
        "platform_machine": "AMD64",
    }
    windows |= {"python_version": version, "python_full_version": f"{version}.99", "extra": ""}
    found = set()
    for requirement in map(Requirement, lines):
        holds = requirement.marker is None or requirement.marker.evaluate(windows)
        if holds and requirement.name not in CHECKERS:
            requirement.marker = None
            found.add(str(requirement))
    return found


def marked_requirements(wheel):
    with zipfile.ZipFile(wheel) as archive:
        name = next(n for n in archive.namelist() if n.endswith(".dist-info/METADATA") and n.count("/") == 1)
        lines = message_from_bytes(archive.read(name)).get_all("Requires-Dist", [])
    return [line for line in lines if ";" in line]


def fetch(requirements, version, folder):
    download = ["download", "-d", folder, "-f", folder, "--platform", "win_amd64"]
    download += ["--python-version", version, "--only-binary", ":all:"]
    if not pip(*download, *requirements):
        return
    for requirement in requirements:
        if pip(
            *download, "--no-deps", requirement
        ):  # Published as source only. Pure Python can be built here.
            pip("wheel", "--no-deps", "-w", folder, requirement)
    if complaint := pip(*download, *requirements):
        sys.exit(f"A dependency has no wheel for Windows:\n{complaint}")


def main(pyproject, version, folder):
    project = tomllib.loads(Path(pyproject).read_text(encoding="utf-8"))["project"]
    direct = on_windows(project["dependencies"] + project["optional-dependencies"]["test"], version)
    fetched, wanted = set(), direct | {"pip"}
    while missing := wanted - fetched:
        fetch(sorted(missing), version, folder)
        fetched |= missing
        for wheel in Path(folder).glob("*.whl"):
            wanted |= on_windows(marked_requirements(wheel), version)
    Path(folder, "requirements.txt").write_text("\n".join(sorted(direct)) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
