"""What the installers know about the computer, and what they report."""

from __future__ import annotations

import os
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple


class Computer(NamedTuple):
    platform: str
    home: Path
    python: str
    environment: Mapping[str, str]

    @classmethod
    def here(cls) -> Computer:
        return cls(sys.platform, Path.home(), sys.executable, os.environ)

    @property
    def command(self) -> str:
        """How to run us with this interpreter, whether or not it is on the PATH."""
        return f'"{self.python}" -m xl_tiebreak' if " " in self.python else f"{self.python} -m xl_tiebreak"


class Finding(NamedTuple):
    words: str
    remedy: str = ""
    """The arguments of the command that mends what is out of step."""
