"""HTML as a tree of elements and texts. Nothing is put together as markup, so a name can never become any."""

from __future__ import annotations

from html import escape
from typing import NamedTuple

from ...cells.text import printable

_VOID = {"br", "input", "link", "meta"}
_INLINE = {"a", "abbr", "b", "button", "span", "td", "th"}
"""No new line follows these in the written page."""


class Element(NamedTuple):
    """In JSON it is a list of three, from which the offline page makes its nodes."""

    tag: str
    attributes: dict[str, str]
    children: list[Element | str]


Child = Element | str | None


def element(tag: str, /, *children: Child, **attributes: str | bool | None) -> Element:
    """`element("td", "Ada", class_="words", aria_label="Name")`.

    An empty child is left out, and so is an attribute that is None or False.
    """
    return Element(
        tag,
        {
            name.rstrip("_").replace("_", "-"): "" if value is True else value
            for name, value in attributes.items()
            if value is not None and value is not False
        },
        [printable(child) if isinstance(child, str) else child for child in children if child],
    )


def written(node: Element | str) -> str:
    """The markup, with every text and attribute escaped."""
    if isinstance(node, str):
        return escape(node, quote=False)
    tag, attributes, children = node
    start = tag + "".join(f' {name}="{escape(value)}"' for name, value in attributes.items())
    if tag in _VOID:
        return f"<{start}>\n"
    line_end = "" if tag in _INLINE else "\n"
    return f"<{start}>{''.join(map(written, children))}</{tag}>{line_end}"
