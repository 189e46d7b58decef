"""Reading a gettext catalogue (.po) with Python's own library, which is all that the Calc extension has."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cached_property

_ESCAPES = {"n": "\n", "t": "\t", "r": "\r"}


class Catalogue:
    """One language's translations by code. An entry is parsed only when it is asked for."""

    def __init__(self, path: str) -> None:
        with open(path, encoding="utf-8-sig") as file:
            self._source = file.read()
        self._forms: dict[str, list[str]] = {}

    def forms(self, code: str) -> list[str]:
        """The translation, or each of its plural forms. Empty if it is missing, unfinished or fuzzy."""
        if code not in self._forms:
            fields = self._entry(f'\nmsgctxt "{code}"\n')
            forms = [value for keyword, value in fields.items() if keyword.startswith("msgstr")]
            self._forms[code] = forms if all(forms) else []
        return self._forms[code]

    @cached_property
    def plural_form(self) -> Callable[[int], int]:
        """Which form a number takes, by the rule in the catalogue's header."""
        from gettext import c2py

        header = _fields(self._source.partition("\nmsgctxt ")[0]).get("msgstr", "")
        rule = re.search(r"\bplural=([^;\n]+)", header)
        return c2py(rule[1] if rule else "n != 1")

    def _entry(self, first_line: str) -> dict[str, str]:
        start = self._source.find(first_line)
        if start < 0:
            return {}
        comments = self._source[self._source.rfind('"\n\n', 0, start + 1) + 1 : start]
        if re.search(r"^#,.*\bfuzzy\b", comments, re.MULTILINE):
            return {}
        end = self._source.find("\nmsgctxt ", start + 1)
        return _fields(self._source[start : end if end > 0 else None])


def _fields(entry: str) -> dict[str, str]:
    """The text after each keyword, such as msgid or msgstr[0]. It may go on over several quoted lines."""
    fields: dict[str, str] = {}
    keyword = ""
    for line in map(str.strip, entry.split("\n")):
        if line.startswith(("msg", '"')):
            before, _, quoted = line.partition('"')
            keyword = before.strip() or keyword
            unescaped = re.sub(r"\\(.)", lambda match: _ESCAPES.get(match[1], match[1]), quoted[:-1])
            fields[keyword] = fields.get(keyword, "") + unescaped
    return fields
