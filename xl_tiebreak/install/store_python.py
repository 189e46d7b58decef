"""Python from the Microsoft Store, which cannot serve Excel.

Windows puts the files that a Store app makes under AppData into a folder of that app's own, where Excel never
looks (CPython issue 85368). Copying the add-in out would not help, since Excel cannot start such a Python's
COM server either (xlwings issue 2371). A virtual environment runs the Python that it was made from.
"""

from __future__ import annotations

import os
import re
from pathlib import Path

from .computer import Computer

# The dot leaves out PythonManager, a Store app that installs ordinary Pythons.
_STORE_PYTHON = re.compile(r"[\\/]WindowsApps[\\/]PythonSoftwareFoundation\.Python\.", re.IGNORECASE)
_PRIVATE_FOLDER = re.compile(r"[\\/]Packages[\\/][^\\/]+[\\/]LocalCache[\\/]", re.IGNORECASE)


def is_store_path(path: str) -> bool:
    return bool(_STORE_PYTHON.search(path))


def is_store_python(computer: Computer) -> bool:
    """Whether we run on the Store's Python, or in a virtual environment made from it."""
    return computer.platform == "win32" and any(map(is_store_path, (computer.python, computer.base_prefix)))


def is_redirected(path: Path) -> bool:
    """Whether a file really lies in the private folder of a Store app, such as one that started us."""
    return bool(_PRIVATE_FOLDER.search(os.path.realpath(path)))


def private_copies(computer: Computer, below_roaming: Path) -> list[Path]:
    """Where Store apps hold a file that they meant to put under AppData\\Roaming."""
    if computer.platform != "win32":
        return []
    local = Path(computer.environment.get("LOCALAPPDATA") or computer.home / "AppData" / "Local")
    apps = sorted((local / "Packages").glob("*"))
    return list(filter(os.path.isfile, (app / "LocalCache" / "Roaming" / below_roaming for app in apps)))
