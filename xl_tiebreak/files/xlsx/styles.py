"""Adding the cell formats of one workbook to those of another."""

from __future__ import annotations

from typing import Any

from . import markup
from .markup import Edit, Element

_ORDER = ["numFmts", "fonts", "fills", "borders", "cellStyleXfs", "cellXfs"]
_FONT_ORDER = ["b", "i", "strike", "u", "sz", "color", "name", "family", "scheme"]
_FIRST_CUSTOM_FORMAT = 164

Shape = tuple[str, tuple[tuple[str, str], ...], tuple[Any, ...]]
"""An element's name, attributes and children, for comparing."""


def _shape(element: Element) -> Shape:
    children = sorted(element.children, key=_font_order) if element.name == "font" else element.children
    return element.name, tuple(sorted(element.attributes.items())), tuple(map(_shape, children))


def _font_order(child: Element) -> int:
    return _FONT_ORDER.index(child.name) if child.name in _FONT_ORDER else len(_FONT_ORDER)


def _written(shape: Shape, prefix: str) -> bytes:
    name, attributes, children = shape
    return markup.element(
        prefix + name, dict(attributes), b"".join(_written(child, prefix) for child in children)
    )


class _Listing:
    """One of the lists of a style sheet, to which entries are added unless they are there already."""

    def __init__(self, root: Element, name: str) -> None:
        self.root, self.name, self.element = root, name, root.first(name)
        self.shapes = list(map(_shape, self.element.children)) if self.element else []
        self.known = len(self.shapes)
        self._index = {shape: index for index, shape in enumerate(self.shapes)}

    def index(self, shape: Shape) -> str:
        if shape not in self._index:
            self._index[shape] = len(self.shapes)
            self.shapes.append(shape)
        return str(self._index[shape])

    def edits(self) -> list[Edit]:
        added = b"".join(_written(shape, self.root.prefix) for shape in self.shapes[self.known :])
        count = {"count": len(self.shapes)}
        if self.element or not added:
            return self.element.appended(added, count) if self.element and added else []
        whole = markup.element(self.root.prefix + self.name, count, added)
        return self.root.inserted(whole, _ORDER[: _ORDER.index(self.name)])


def merge(target: Element, source: Element) -> tuple[list[Edit], list[str]]:
    """The edits to the target's style sheet, and the index there of each of the source's cell formats."""
    lists = {name: _Listing(target, name) for name in _ORDER}
    for name in _ORDER[1:]:
        # The first entries are the defaults, and Excel reserves two fills.
        for default in source.all(name)[0].children[len(lists[name].shapes) : 2 if name == "fills" else 1]:
            lists[name].index(_shape(default))
    formats = {found.get("formatCode"): found.get("numFmtId") for found in target.all("numFmts", "numFmt")}
    numbers = (found.get("numFmtId") for found in target.walk() if found.name == "numFmt")
    last = max([_FIRST_CUSTOM_FORMAT - 1, *(int(number) for number in numbers if number.isdecimal())])
    renumbered = {}
    for custom in source.all("numFmts", "numFmt"):
        code = custom.get("formatCode")
        if code not in formats:
            last += 1
            formats[code] = str(last)
            lists["numFmts"].index(("numFmt", (("formatCode", code), ("numFmtId", str(last))), ()))
        renumbered[custom.get("numFmtId")] = formats[code]
    indexes = ["0"]
    for xf in source.all("cellXfs", "xf")[1:]:
        attributes = {"numFmtId": renumbered.get(xf.get("numFmtId"), xf.get("numFmtId", "0")), "xfId": "0"}
        for name in ("font", "fill", "border"):
            entry = source.all(f"{name}s", name)[int(xf.get(f"{name}Id", "0"))]
            attributes[f"{name}Id"] = lists[f"{name}s"].index(_shape(entry))
        attributes |= {
            f"apply{name}": "1" for name in ("NumberFormat", "Font", "Fill", "Border", "Alignment")
        }
        indexes.append(lists["cellXfs"].index(("xf", tuple(sorted(attributes.items())), _shape(xf)[2])))
    return [edit for listing in lists.values() for edit in listing.edits()], indexes


def fonts_in_order(root: Element) -> list[Edit]:
    """openpyxl writes a font's properties in an order that the schema does not allow."""
    return [(font.start, font.end, _written(_shape(font), root.prefix)) for font in root.all("fonts", "font")]
