"""A page's markup as a tree, with the tags that its author left open closed as a browser would."""

from __future__ import annotations

import re
from collections import defaultdict
from html.parser import HTMLParser

from ...model import limits
from ...model.problems import InputError, refusal

HEADINGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6"})
PREFORMATTED = frozenset({"pre", "xmp", "listing", "textarea"})
_OTHER_BLOCKS = (
    "address article aside blockquote br caption center dd details div dl dt fieldset figcaption figure footer "
    "form header hr li main nav ol p section summary table td th tr ul"
)
BLOCKS = HEADINGS | PREFORMATTED | set(_OTHER_BLOCKS.split())
"""Elements that start a new line."""
CELLS = ("td", "th")

_VOID = (
    "area",
    "base",
    "br",
    "col",
    "embed",
    "frame",
    "hr",
    "img",
    "input",
    "link",
    "meta",
    "param",
    "source",
    "track",
    "wbr",
)
_WITHOUT_EFFECT = ("html", "head", "body", "colgroup")
_ROW_GROUPS = ("thead", "tbody", "tfoot")
_TABLE_PARTS = ("table", "caption", "tr", *CELLS)
_CLOSED_BY_THE_NEXT = ("a", "li", "dd", "dt", "option")
_HIDING_STYLE = re.compile(r"(?i)display ?: ?none|visibility ?: ?hidden")
_HIDING_CLASSES = frozenset(
    ["sr-only", "visually-hidden", "screen-reader-text", "sortkey", "reference", "tooltiptext"]
)
_DEEPEST_FORMATTING = 80
"""Old pages leave thousands of <font> tags open. Past this depth, only tags that matter to us open an element."""
_DEEPEST = 160


class PageElement:
    """A tag, and the elements and texts inside it."""

    __slots__ = ("attributes", "children", "classes", "hidden", "tag")

    def __init__(self, tag: str, attributes: dict[str, str]) -> None:
        self.tag = tag
        self.attributes = attributes
        self.classes = attributes.get("class", "").split()
        self.children: list[PageElement | str] = []
        style = " ".join(attributes.get("style", "").split())
        self.hidden = "hidden" in attributes or bool(_HIDING_STYLE.search(style))

    def elements(self, *tags: str) -> list[PageElement]:
        """The children with one of these tags."""
        return [child for child in self.children if isinstance(child, PageElement) and child.tag in tags]


def parse(markup: str) -> PageElement:
    """The root of a page's tree."""
    if markup.count("<") > limits.PAGE_TAGS:
        raise refusal("web-page-too-large")
    builder = _Builder()
    try:
        # The parser is never closed, as that takes quadratic time on unfinished tags. <br> flushes the last text.
        builder.feed(markup + "<br>")
    except InputError:
        raise
    except ValueError:  # A character reference with thousands of digits.
        raise refusal("web-page-broken", builder.place) from None
    if re.search(r"(?i)<(?:t[dr]|pre)\b", builder.rawdata):
        raise refusal("web-page-broken", builder.place)
    return builder.root


class _Builder(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.root = PageElement("", {})
        self._open = [self.root]
        self._depths: defaultdict[str, list[int]] = defaultdict(list)
        """For each tag, where it stands in `_open`."""
        self._hiding_classes = set(_HIDING_CLASSES)

    @property
    def place(self) -> str:
        return f"line {self.getpos()[0]}"

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _WITHOUT_EFFECT:
            return
        self._make_way_for(tag)
        if tag in _ROW_GROUPS:
            return
        element = PageElement(tag, {name: value or "" for name, value in attrs})
        element.hidden = element.hidden or not self._hiding_classes.isdisjoint(element.classes)
        self._open[-1].children.append(element)
        matters = element.hidden or tag in (*_TABLE_PARTS, *PREFORMATTED, "script", "style")
        if tag in _VOID or (len(self._open) > _DEEPEST_FORMATTING and not matters):
            return
        if len(self._open) > _DEEPEST:
            raise refusal("web-page-too-large", self.place)
        self._depths[tag].append(len(self._open))
        self._open.append(element)

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_starttag(tag, attrs)
        if tag not in _TABLE_PARTS:
            self.handle_endtag(tag)

    def handle_endtag(self, tag: str) -> None:
        if tag == "table":
            self._close(self._depth("table"))
        elif tag in _TABLE_PARTS or tag in _ROW_GROUPS:
            tags = CELLS if tag in CELLS else ("tr",) if tag in _ROW_GROUPS else (tag,)
            self._close(self._depth(*tags), inside=self._depth("table"))
        else:
            depth = self._depth(*HEADINGS) if tag in HEADINGS else self._depth(tag)
            # In <b><pre></b>, the text goes on as it was laid out.
            barriers = _TABLE_PARTS if tag in BLOCKS else (*_TABLE_PARTS, "pre")
            self._close(depth, inside=self._depth(*barriers))

    def handle_data(self, data: str) -> None:
        if self._open[-1].tag == "style":
            self._hiding_classes |= _classes_hidden_by(data)
        else:
            self._open[-1].children.append(data)

    def parse_marked_section(self, i: int, report: int = 1) -> int:
        """Pass over Word's `<![if ...]>` and its like. The inherited method fails on words that it does not know."""
        end = self.rawdata.find(">", i)
        return end + 1 if end >= 0 else -1

    def _make_way_for(self, tag: str) -> None:
        """Close what a new tag ends, and open the table or the row that it needs."""
        table = self._depth("table")
        if tag in ("tr", *CELLS) and not table:
            self.handle_starttag("table", [])
            table = self._depth("table")
        if tag in CELLS:
            if self._depth("tr") < table:
                self.handle_starttag("tr", [])
            self._close(self._depth("tr") + 1)
        elif table and tag in ("tr", "caption", *_ROW_GROUPS):
            self._close(table + 1)
        elif tag == "table" and self._depth(*CELLS) < table:
            self._close(table)
        elif tag in _CLOSED_BY_THE_NEXT:
            self._close(self._depth(tag), inside=self._depth("ul", "ol", "dl", "pre", *_TABLE_PARTS))
        elif tag in BLOCKS and tag != "br":
            self._close(self._depth("p"), inside=self._depth("pre", *_TABLE_PARTS))

    def _depth(self, *tags: str) -> int:
        """Where the innermost open element with one of these tags stands, or 0."""
        return max((depths[-1] for tag in tags if (depths := self._depths.get(tag))), default=0)

    def _close(self, depth: int, inside: int = 0) -> None:
        """Close the element at this depth with all inside it, if it lies inside the one at the other depth."""
        while inside < depth < len(self._open):
            self._depths[self._open.pop().tag].pop()


def _classes_hidden_by(style_sheet: str) -> set[str]:
    """The classes of plain rules such as `.key {display: none}`. Rules for print or small screens do not count."""
    hidden: set[str] = set()
    depth, selectors, before = 0, "", ""
    for piece in re.split("([{}])", style_sheet):
        if piece == "{":
            depth += 1
            selectors = before.rpartition("*/")[2] if depth == 1 else ""
        elif piece == "}":
            if selectors and _HIDING_STYLE.search(" ".join(before.split())):
                matches = (re.fullmatch(r"(?:span)?\.([-\w]+)", one.strip()) for one in selectors.split(","))
                hidden.update(match[1] for match in matches if match)
            depth, selectors = max(depth - 1, 0), ""
        before = piece
    return hidden
