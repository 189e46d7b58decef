"""One spelling for XML that can be written in several ways.

openpyxl writes through lxml where that is installed, and otherwise through the standard library. The two
differ in empty elements, in letters outside ASCII, and in where they declare a namespace.
"""

from __future__ import annotations

import re

from . import markup

_CELLS = re.compile(rb"<sheetData>.*</sheetData>", re.DOTALL)
_WHITE_SPACE = {ord(character): f"&#{ord(character)};" for character in "\t\n\r"}
"""A parser would read these as spaces if they stood in an attribute as they are."""


def uniform(data: bytes, part: str) -> bytes:
    """The XML in UTF-8, with `<a/>` for an empty element, and every prefix declared on the root."""
    pieces: list[str] = []
    prefixes: dict[str, str] = {}
    just_opened = False

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal just_opened
        for name in [name for name in attributes if name.startswith("xmlns:")]:
            if prefixes.setdefault(name, attributes[name]) == attributes[name]:
                del attributes[name]
        pieces.append(f"<{tag}{_written(attributes)}>")
        just_opened = True

    def end(tag: str) -> None:
        nonlocal just_opened
        pieces.append(f"{pieces.pop()[:-1]}/>" if just_opened else f"</{tag}>")
        just_opened = False

    def characters(text: str) -> None:
        nonlocal just_opened
        # The standard library loses a carriage return in this way, so one from lxml is treated alike.
        pieces.append(markup.escaped(re.sub("\r\n?", "\n", text)))
        just_opened = False

    parser = markup.new_parser(part)
    parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = start, end, characters
    markup.run(parser, data, part)
    root, closing = (pieces[0][:-2], "/>") if len(pieces) == 1 else (pieces[0][:-1], ">")
    pieces[0] = root + _written(dict(sorted(prefixes.items()))) + closing
    return "".join(pieces).encode()


def _written(attributes: dict[str, str]) -> str:
    return "".join(
        ' {}="{}"'.format(name, markup.escaped(value).replace('"', "&quot;").translate(_WHITE_SPACE))
        for name, value in attributes.items()
    )


def is_same_sheet(one: bytes, other: bytes, part: str) -> bool:
    """Whether two result sheets differ at most in spelling. Their cells, which we write, have only one."""
    if one == other:
        return True
    if _CELLS.findall(one) != _CELLS.findall(other):
        return False
    return uniform(_CELLS.sub(b"", one), part) == uniform(_CELLS.sub(b"", other), part)
