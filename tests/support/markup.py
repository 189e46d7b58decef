"""Reading a written page back with Python's own HTML parser."""

from html.parser import HTMLParser


class Markup(HTMLParser):
    """The tags, the text and the tables of a page. `tables` has each section's rows, by the section's id."""

    def __init__(self, source):
        super().__init__()
        self.tags, self.tables, self._texts = [], {}, []
        self._section, self._in = None, None
        self.feed(source)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))
        if tag == "section":
            self._section = self.tables.setdefault(dict(attributes)["id"], [])
        elif tag == "tr":
            self._section.append([])
        elif tag in ("td", "th"):
            self._section[-1].append("")
        if tag in ("td", "th", "style"):
            self._in = tag

    def handle_endtag(self, tag):
        if tag == self._in:
            self._in = None

    def handle_data(self, data):
        if self._in in ("td", "th"):
            self._section[-1][-1] += data
        if self._in != "style":
            self._texts.append(data)

    @property
    def text(self):
        return " ".join(" ".join(self._texts).split())

    def values(self, attribute):
        return [attributes[attribute] for _, attributes in self.tags if attribute in attributes]


def read_page(path):
    return Markup(path.read_text(encoding="utf-8"))
