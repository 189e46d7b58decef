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
            fits_on_root = prefixes.setdefault(name, attributes[name]) == attributes[name]
            if fits_on_root:
                del attributes[name]
        pieces.append(f"<{tag}{_written(attributes)}>")
        just_opened = True

    def end(tag: str) -> None:
        nonlocal just_opened
        if just_opened:
            pieces[-1] = pieces[-1].removesuffix(">") + "/>"
        else:
            pieces.append(f"</{tag}>")
        just_opened = False

    def characters(text: str) -> None:
        nonlocal just_opened
        # The standard library loses a carriage return in this way, so one from lxml is treated alike.
        pieces.append(markup.escaped(re.sub("\r\n?", "\n", text)))
        just_opened = False

    parser = markup.new_parser(part)
    parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = start, end, characters
    markup.run(parser, data, part)
    ending = "/>" if len(pieces) == 1 else ">"
    pieces[0] = pieces[0].removesuffix(ending) + _written(dict(sorted(prefixes.items()))) + ending
    return "".join(pieces).encode()


def _written(attributes: dict[str, str]) -> str:
    return "".join(
        f' {name}="{markup.in_attribute(value).translate(_WHITE_SPACE)}"'
        for name, value in attributes.items()
    )


def is_same_sheet(one: bytes, other: bytes, part: str) -> bool:
    """Whether two result sheets differ at most in spelling. We write the cells ourselves, always alike."""
    if one == other:
        return True
    if _CELLS.findall(one) != _CELLS.findall(other):
        return False
    return uniform(_CELLS.sub(b"", one), part) == uniform(_CELLS.sub(b"", other), part)
