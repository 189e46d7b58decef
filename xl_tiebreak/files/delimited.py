"""Tables in text: CSV, TSV, and columns lined up with spaces."""

from __future__ import annotations

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator

from ..cells.sheet import Sheet, check_size, sheet_of
from ..crosstable.find.layouts import is_convincing
from ..crosstable.find.tables import find_tables
from ..crosstable.notation.headings import is_name, role
from ..model import limits
from ..model.problems import InputError, refusal

_BOMS = {b"\xff\xfe\0\0": "utf-32", b"\0\0\xfe\xff": "utf-32", b"\xff\xfe": "utf-16", b"\xfe\xff": "utf-16"}
_ONE_CELL = re.compile(r".(?:[^\W\d]|(?<=[^\W\d])[,.]) [^\W\d]| [-+=<>] +[0-9]+[^\W\d]\b")
"""From three places before a column: a space inside a name, or inside a result such as `+ 3B`."""
_SEPARATORS = "\t;|,"


def decode(data: bytes) -> str:
    """Text with line feeds for line ends, from UTF-8, UTF-16 or a Windows code page."""
    if len(data) > limits.TEXT_BYTES:
        raise refusal("text-too-large", limit=limits.TEXT_BYTES // 2**20)
    encoding = next((name for bom, name in _BOMS.items() if data.startswith(bom)), "utf-8-sig")
    even, odd = data[:2000:2].count(0), data[1:2000:2].count(0)
    if (
        encoding == "utf-8-sig"
        and max(even, odd) * 8 > len(data[:2000])
        and min(even, odd) * 4 < max(even, odd)
    ):
        encoding = "utf-16-be" if even > odd else "utf-16-le"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        text = data.decode(_code_page(data) if encoding == "utf-8-sig" else encoding, "replace")
    text = text.rstrip("\0\x1a")
    if "\0" in text:
        raise refusal("not-a-table")
    return re.sub("\r\r?\n?", "\n", text) if "\r" in text else text


def _code_page(data: bytes) -> str:
    """Windows-1254 differs from 1252 in ğ ı ş Ğ İ Ş, which stand where 1252 has Icelandic letters."""
    if len(re.findall(rb"[\xc0-\xff]{4}", data)) * 8 > len(re.findall(rb"[A-Za-z\xc0-\xff]", data)) / 2:
        return "cp1251"
    turkish = (
        sum(map(data.count, "çüÇÜİ".encode("cp1254"))) + sum(map(data.count, "ğışĞŞ".encode("cp1254"))) / 2
    )
    return "cp1254" if turkish > sum(map(data.count, "áíóúæÁšžŠŽ".encode("cp1252"))) else "cp1252"


def read_text(text: str) -> Sheet:
    """The cells, under the first way of splitting the lines that shows a crosstable."""
    check_size(text.count("\n"), 1)
    fallback: Sheet | None = None
    for rows in _splittings(text):
        try:
            sheet = sheet_of(rows)
        except InputError:
            if fallback is None:
                raise
            continue
        tables = find_tables(sheet)
        if any(map(is_convincing, tables)):
            return sheet
        if fallback is None or (tables and not find_tables(fallback)):
            fallback = sheet
    return fallback or sheet_of([])


def _splittings(text: str) -> Iterator[list[list[str]]]:
    lines = text.split("\n")
    stated = re.match(r'"?sep=(.)', text)
    counts = {s: Counter(line.count(s) for line in lines[:300] if s in line) for s in _SEPARATORS}
    weight = {s: sum(min(n, 3) * times for n, times in found.items()) for s, found in counts.items()}
    weight[","] //= 2
    for separator in (
        stated[1] if stated else sorted(filter(weight.get, weight), key=weight.__getitem__, reverse=True)
    ):
        yield _split(text, lines, separator)
    if len(text) < limits.TEXT_BYTES // 16:
        lines = [line.expandtabs().rstrip() for line in lines]
        yield _lined_up(lines)
        yield [re.split(" {2,}", line.strip()) for line in lines]
        words = _split("\n".join(map(str.strip, lines)), lines, " ")
        yield words if '"' in text else list(map(_names_joined, words))


def _split(text: str, lines: list[str], separator: str) -> list[list[str]]:
    check_size(len(lines), min(max(line.count(separator) for line in lines), limits.COLUMNS * 2) // 2)
    if '"' in text:
        try:
            rows = list(csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True))
        except (csv.Error, ValueError):
            rows = []
        # A stray quotation mark would swallow the rows after it.
        if rows and not any("\n" in cell and cell.count(separator) > 1 for row in rows for cell in row):
            return rows
    return [line.split(separator) for line in lines]


def _lined_up(lines: list[str]) -> list[list[str]]:
    """Cut at the places that are blank in every line of the table. Other lines stay whole."""
    body = [line for line in lines if re.match(r" *[0-9]+[.)]? .*[^\W\d].* \S+ ", line) and len(line) < 5000]
    body = body or [line for line in lines if len(re.findall(" {2,}", line)) > 1 and len(line) < 5000]
    filled = {index for line in body for index, letter in enumerate(line) if letter != " "}
    header = next((line for line in lines if sum(bool(role(word)) for word in line.split()) > 1), "")
    cuts = [0]
    for start in sorted(index for index in filled if index - 1 not in filled and index > min(filled)):
        inside = sum(bool(_ONE_CELL.match(f"   {line}", start)) for line in body)
        left = next(
            (i for i in range(start - 1, cuts[-1], -1) if i not in filled and header[i : i + 1] in " "), None
        )
        if left is not None and inside * 2 <= len(body):
            cuts.append(left)
    rows = []
    for line in lines:
        fits = all(line[cut : cut + 1] in " " for cut in cuts[1:])
        rows.append(
            [line[a:b].strip() for a, b in zip(cuts, [*cuts[1:], None], strict=True)] if fits else [line]
        )
    return rows


def _names_joined(words: list[str]) -> list[str]:
    """Words parted by single spaces, with the words of a name put together again."""
    cells: list[str] = []
    for word in words:
        if cells and all(
            is_name(w) and not role(w) and not any(map(str.isdigit, w)) for w in (cells[-1], word)
        ):
            cells[-1] += f" {word}"
        else:
            cells.append(word)
    return cells
