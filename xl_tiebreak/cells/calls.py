"""Recognising the calls of our functions in a formula's text."""

from __future__ import annotations

import re

from ..wording.help import FUNCTION_HELP

OUR_NAMES = tuple(FUNCTION_HELP)
"""The names of our functions. They are taken from the help, so that reading a file need not load the functions."""
_STORED_IN_FRONT = r"(?:'(?:[^']|'')*'!|[\w.\[\]]*!)?(?:_xludf\.|_xll\.|_xldudf_(?:\w+_)?|TIEBREAK\.)?"
OUR_CALL = re.compile(rf"(?<![\w.]){_STORED_IN_FRONT}({'|'.join(OUR_NAMES)})\s*\(", re.IGNORECASE)
"""A call of one of our functions, with whatever a program stores in front of the name."""


def plain_names(formula: str, prefix: str = "") -> str:
    """A formula with our functions under their own names, and its texts as they were."""
    pattern = re.compile(rf'"[^"]*"|{OUR_CALL.pattern}', re.IGNORECASE)
    return pattern.sub(lambda match: f"{prefix}{match[1].upper()}(" if match[1] else match[0], formula)
