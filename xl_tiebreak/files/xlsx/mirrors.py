"""The helper formulas of our ready workbooks, which we work out ourselves so that no stale value is ranked."""

from __future__ import annotations

import re
from collections.abc import Callable

from ...cells.book import Formula
from ...cells.sheet import area_of
from ...cells.text import Value, text

_OPPOSITE = {"1": "0", "0": "1", "+": "-", "-": "+"}
_GAME = 'IF(@&""="1","0",IF(@&""="0","1",IF(@="+","-",IF(@="-","+",@))))'
_FORMS = {
    "game": f'=IF(@="","",{_GAME})',
    "match": '=IF(@="","",IFERROR(MID(@,FIND(":",@)+1,9)&":"&LEFT(@,FIND(":",@)-1),IF(@="+","-",IF(@="-","+","?!"))))',
    "copy": '=@&""',
}
_REFERENCE = re.compile(r"""=(?:IF\()?((?:'((?:[^']|'')+)'!|(\w+)!)?([A-Z]{1,3}[0-9]{1,7}))[=&]""")


def formula(form: str, reference: str) -> str:
    """`game` and `match` give the other side of a result, and `copy` gives a name."""
    return _FORMS[form].replace("@", reference)


def source_of(found: Formula) -> tuple[str, int, int, Callable[[Value], Value]] | None:
    """For one of these formulas: the sheet, row and column that it reads, and what it makes of that value."""
    match = _REFERENCE.match(found.text)
    area = area_of(match[4]) if match else None
    if not match or not area:
        return None
    form = next((form for form in _FORMS if formula(form, match[1]) == found.text), None)
    if form is None:
        return None
    sheet = (match[2] or match[3] or found.sheet).replace("''", "'")
    return sheet, area.top + found.shift[0], area.left + found.shift[1], lambda value: _evaluated(form, value)


def _evaluated(form: str, value: Value) -> Value:
    written = value if isinstance(value, str) else text(value)
    if form == "copy" or not written:
        return written
    if form == "match" and ":" in written:
        own, _, other = written.partition(":")
        return f"{other[:9]}:{own}"
    if form == "match" and written not in ("+", "-"):
        return "?!"  # One score alone does not give the other.
    return _OPPOSITE.get(written, value)
