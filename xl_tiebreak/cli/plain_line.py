"""Reading an ordinary command line without argparse, which takes a twentieth of a large ranking's time to start.

Only what can mean one thing is read here. Help, abbreviations and every mistake are left to argparse.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any


class PlainLine:
    """Takes the same declarations as argparse's parser, for a command with flags and one file."""

    def __init__(self) -> None:
        self._file_name = ""
        self._defaults: dict[str, object] = {}
        self._name_of: dict[str, str] = {}
        """For each flag that takes a value, the name under which that is kept."""
        self._choices: dict[str, Sequence[str]] = {}

    def add_argument(self, *flags: str, **how: Any) -> None:
        name = flags[-1].lstrip("-").replace("-", "_")
        if not flags[0].startswith("-"):
            self._file_name = name
        elif how.get("action") == "store_true":
            self._defaults[name] = False
        else:
            self._defaults[name] = how.get("default")
            self._name_of |= dict.fromkeys(flags, name)
            self._choices[name] = how.get("choices", ())

    def read(self, words: Sequence[str]) -> dict[str, object] | None:
        """Each argument's value, or None if the words are anything but one file and flags with their values."""
        found = dict(self._defaults)
        files = []
        unread = iter(words)
        for word in unread:
            if not word.startswith("-"):
                files.append(word)
                continue
            flag, has_equals_sign, attached = word.partition("=")
            name = self._name_of.get(flag)
            value = attached if has_equals_sign else next(unread, "")
            if name is None or not self._is_plain_value(name, value):
                return None
            found[name] = value
        if len(files) != 1:
            return None
        return found | {self._file_name: files[0]}

    def _is_plain_value(self, name: str, value: str) -> bool:
        if self._choices[name]:
            return value in self._choices[name]
        return bool(value) and not value.startswith("-")
