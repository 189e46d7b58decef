"""The zip file around a workbook: its parts, their types and their relationships."""

from __future__ import annotations

import io
import posixpath
import re
import zipfile
import zlib
from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import unquote

from ...model import limits
from ...model.problems import encrypted, refusal
from ...wording.languages import Phrase
from . import markup
from .markup import Edit, Element, damaged

TYPES = "[Content_Types].xml"
FIXED_DATE = (1980, 1, 1, 0, 0, 0)
_ZIP_ERRORS = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    NotImplementedError,
    ValueError,
    OSError,
    OverflowError,
)


class Relationship(NamedTuple):
    id: str
    kind: str
    """The last word of its type, such as `worksheet`."""
    part: str
    element: Element


class Package:
    """Parts are unpacked when asked for. Those that are not changed keep their bytes."""

    def __init__(self, data: bytes) -> None:
        self.original = data
        if data.count(b"PK\x01\x02") > 10 * limits.PARTS:
            raise refusal("too-many-parts", limit=limits.PARTS)
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except _ZIP_ERRORS as error:
            raise damaged(Phrase("damage-zip", error=error)) from None
        entries = self._zip.infolist()
        self._entries = {entry.filename.lower(): entry for entry in entries}
        self._changes: dict[str, tuple[str, bytes | None]] = {}
        if len(entries) > limits.PARTS:
            raise refusal("too-many-parts", limit=limits.PARTS)
        if len(self._entries) < len(entries):
            raise damaged(Phrase("damage-same-name"))
        for entry in entries:
            if entry.flag_bits & 1:
                raise encrypted()
            if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise damaged(Phrase("damage-packing", part=entry.filename))
            if entry.file_size > limits.PART_BYTES:
                raise refusal("part-too-large", part=entry.filename, limit=limits.PART_BYTES // 2**20)
        if sum(entry.file_size for entry in entries) > limits.PACKAGE_BYTES:
            raise refusal("workbook-too-large", limit=limits.PACKAGE_BYTES // 2**20)

    def __contains__(self, part: str) -> bool:
        change = self._changes.get(part.lower())
        return part.lower() in self._entries if change is None else change[1] is not None

    @property
    def parts(self) -> list[str]:
        names = {key: entry.filename for key, entry in self._entries.items()}
        names = {**{key: name for key, (name, _) in self._changes.items()}, **names}
        return [names[key] for key in {**self._entries, **self._changes} if key in self]

    def check_unsigned(self) -> None:
        if any(part.startswith("_xmlsignatures/") for part in self._entries):
            raise refusal("digitally-signed")

    @property
    def is_changed(self) -> bool:
        return bool(self._changes)

    def read(self, part: str) -> bytes:
        if part not in self:
            raise damaged(Phrase("damage-missing", part=part))
        change = self._changes.get(part.lower())
        return change[1] or b"" if change else self._unpacked(part)

    def _unpacked(self, part: str) -> bytes:
        entry = self._entries[part.lower()]
        try:
            with self._zip.open(entry) as file:
                return file.read(entry.file_size + 1)  # Bounded, since the stated size may be a lie.
        except _ZIP_ERRORS as error:
            raise damaged(Phrase("damage-part-zip", part=part, error=error)) from None

    def xml(self, part: str) -> bytes:
        """A part's XML in UTF-8."""
        data = self.read(part)
        declared = re.match(
            rb"<\?xml[^>]*encoding=.(?!utf-?8)(?=(iso-8859-\d+|windows-125\d))", data[:100], re.I
        )
        if declared or data[:2] in (b"\xff\xfe", b"\xfe\xff"):
            try:
                text = data.decode(declared[1].decode() if declared else "utf-16")
            except (ValueError, LookupError):
                raise damaged(Phrase("damage-not-text", part=part)) from None
            return re.sub(r"^<\?xml[^>]*>", '<?xml version="1.0" encoding="UTF-8"?>', text).encode()
        return data

    def tree(self, part: str) -> Element:
        return markup.parse(self.xml(part), part)

    def write(self, part: str, data: bytes | None) -> None:
        """Set a part's bytes, or with None remove it."""
        self._changes[part.lower()] = part, data
        if data == (self._unpacked(part) if part.lower() in self._entries else None):
            del self._changes[part.lower()]

    def edit(self, part: str, edits: Iterable[Edit]) -> None:
        if edits := list(edits):
            self.write(part, markup.edited(self.xml(part), edits))

    def relationships(self, part: str) -> list[Relationship]:
        """What a part refers to. The part "" is the package itself."""
        found = []
        for child in self.tree(_relationships_of(part)).children if _relationships_of(part) in self else ():
            target = posixpath.normpath(posixpath.join("/", posixpath.dirname(part), child.get("Target")))[1:]
            target = target if target in self else unquote(target)
            found.append(Relationship(child.get("Id"), child.get("Type").rpartition("/")[2], target, child))
        return found

    def related(self, part: str, kind: str) -> str | None:
        return next((found.part for found in self.relationships(part) if found.kind == kind), None)

    def add(self, parent: str, part: str, data: bytes, relationship_type: str, content_type: str) -> str:
        """Add a part that its parent refers to, and return the relationship's id."""
        self.write(part, data)
        types = self.tree(TYPES)
        override = markup.element(
            f"{types.prefix}Override", {"PartName": f"/{part}", "ContentType": content_type}
        )
        self.edit(TYPES, _without_type(types, part) + types.appended(override))
        listing = self.tree(_relationships_of(parent))
        used = {child.get("Id") for child in listing.children}
        new = next(f"rId{n}" for n in range(1, len(used) + 2) if f"rId{n}" not in used)
        attributes = {
            "Id": new,
            "Type": relationship_type,
            "Target": posixpath.relpath(f"/{part}", f"/{parent}/.."),
        }
        self.edit(
            _relationships_of(parent),
            listing.appended(markup.element(f"{listing.prefix}Relationship", attributes)),
        )
        return new

    def remove(self, parent: str, kind: str) -> None:
        """Remove the parent's part of this kind, if it has one."""
        for found in self.relationships(parent):
            if found.kind == kind:
                self.write(found.part, None)
                self.edit(_relationships_of(parent), [found.element.replaced(b"")])
                self.edit(TYPES, _without_type(self.tree(TYPES), found.part))
                return

    def free_name(self, pattern: str, first: str = "1") -> str:
        """The first unused name of a pattern such as `xl/worksheets/sheet{}.xml`."""
        names = (pattern.format(number or first) for number in range(3 * limits.PARTS))
        return next(name for name in names if name not in self and _relationships_of(name) not in self)

    def to_bytes(self, fixed_dates: bool = False) -> bytes:
        if not self._changes and not fixed_dates:
            return self.original
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w") as out:
            out.comment = self._zip.comment
            for part in self.parts:
                old = self._entries.get(part.lower())
                entry = zipfile.ZipInfo(part, old.date_time if old and not fixed_dates else FIXED_DATE)
                entry.compress_type = old.compress_type if old else zipfile.ZIP_DEFLATED
                entry.create_system = 0
                out.writestr(entry, self.read(part))
        return buffer.getvalue()


def _without_type(types: Element, part: str) -> list[Edit]:
    """The edits that take a part off the list of content types."""
    name = f"/{part}".lower()
    return [child.replaced(b"") for child in types.children if child.get("PartName").lower() == name]


def _relationships_of(part: str) -> str:
    folder, name = posixpath.split(part)
    return posixpath.join(folder, "_rels", f"{name}.rels")
