"""What the installers know about the computer, and what they report."""

from __future__ import annotations

import os
import re
import shlex
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

_PLAIN_ON_UNIX = re.compile(r"[\w./-]+")
_PLAIN_ON_WINDOWS = re.compile(r"[\w./\\:~-]+")


class Computer(NamedTuple):
    platform: str
    home: Path
    python: str
    environment: Mapping[str, str]
    base_prefix: str = ""
    """Where Python itself is installed, even if `python` is in a virtual environment."""

    @classmethod
    def here(cls) -> Computer:
        return cls(sys.platform, Path.home(), sys.executable, os.environ, sys.base_prefix)

    @property
    def command(self) -> str:
        """How to run us with this interpreter, whether or not it is on the PATH."""
        return command_line(python=self.python, platform=self.platform)


def command_line(*arguments: str, python: str = sys.executable, platform: str = sys.platform) -> str:
    """A command that runs us when it is pasted into a terminal. It names a path, so no workbook may hold it."""
    words = [python, "-m", "xl_tiebreak", *arguments]
    if platform != "win32":
        return " ".join(word if _PLAIN_ON_UNIX.fullmatch(word) else shlex.quote(word) for word in words)
    line = " ".join(word if _PLAIN_ON_WINDOWS.fullmatch(word) else f'"{word}"' for word in words)
    # PowerShell takes a line that starts with a quote for text, and the Command Prompt refuses its remedy, &.
    return f"cmd /c call {line}" if line.startswith('"') else line


class Finding(NamedTuple):
    words: str
    remedy: str = ""
    """The arguments of the command that mends what is out of step."""
    needs_the_user: bool = False
    """Something is wrong that no command of ours mends. The words say what to do."""

    @property
    def is_fault(self) -> bool:
        return bool(self.remedy) or self.needs_the_user
