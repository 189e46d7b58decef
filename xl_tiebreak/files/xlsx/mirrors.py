"""The helper formulas of our ready workbooks, which we work out ourselves so that no stale value is ranked."""

from __future__ import annotations

import re
from typing import NamedTuple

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
_REFERENCE = re.compile(
    r"""=(?:IF\()?(?P<reference>(?:'(?P<quoted>(?:[^']|'')+)'!|(?P<bare>\w+)!)?"""
    r"(?P<cell>[A-Z]{1,3}[0-9]{1,7}))[=&]"
)
_LONGEST_SCORE = 9  # As many characters as MID takes in the `match` form.


class Mirror(NamedTuple):
    """One of these formulas: its form, and the cell that it reads."""

    form: str
    sheet: str
    row: int
    column: int


def formula(form: str, reference: str) -> str:
    """`game` and `match` give the other side of a result, and `copy` gives a name."""
    return _FORMS[form].replace("@", reference)


def recognise(found: Formula) -> Mirror | None:
    """The mirror that a formula is, or None for any other formula."""
    match = _REFERENCE.match(found.text)
    area = area_of(match["cell"]) if match else None
    if not match or not area:
        return None
    form = next((form for form in _FORMS if formula(form, match["reference"]) == found.text), None)
    if form is None:
        return None
    sheet = (match["quoted"] or match["bare"] or found.sheet).replace("''", "'")
    down, across = found.shift
    return Mirror(form=form, sheet=sheet, row=area.top + down, column=area.left + across)


def evaluated(form: str, value: Value) -> Value:
    """What a formula of this form makes of the value that it reads."""
    written = value if isinstance(value, str) else text(value)
    if form == "copy" or not written:
        return written
    if form == "match" and ":" in written:
        own, _, other = written.partition(":")
        return f"{other[:_LONGEST_SCORE]}:{own}"
    if form == "match" and written not in ("+", "-"):
        return "?!"  # One score alone does not give the other.
    return _OPPOSITE.get(written, value)
