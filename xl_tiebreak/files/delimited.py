"""Tables in text: CSV, TSV, and columns lined up with spaces."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterator

from ..cells.sheet import Sheet, check_size, sheet_of
from ..crosstable.find.layouts import is_convincing
from ..crosstable.find.tables import find_tables
from ..crosstable.notation.headings import is_name, role
from ..model import limits
from ..model.problems import InputError

_ONE_CELL = re.compile(r".(?:[^\W\d]|(?<=[^\W\d])[,.]) [^\W\d]| [-+=<>] +[0-9]+[^\W\d]\b")
"""From three places before a column: a space inside a name, or inside a result such as `+ 3B`."""
_PLAYER_LINE = re.compile(r" *[0-9]+[.)]? .*[^\W\d].* \S+ ")
"""A number, a name and at least two more cells."""
_SEPARATORS = "\t;|,"
_SAMPLE_LINES = 300
"""How much of a file is enough to tell its separator."""
_MOST_COUNTED_IN_A_LINE = 3
"""A separator that stands in many lines beats one that stands many times in a few."""
_LONGEST_LINE = 5000
"""A line of this length is no row of a lined-up table."""
_LARGEST_SPACED_TEXT = limits.TEXT_BYTES // 16
"""Splitting at spaces is slow, so it is tried only on texts below this size."""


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
    """The rows under each way of splitting the lines, the likeliest first."""
    lines = text.split("\n")
    for separator in _likely_separators(text, lines):
        yield _split(text, lines, separator)
    if len(text) < _LARGEST_SPACED_TEXT:
        lines = [line.expandtabs().rstrip() for line in lines]
        yield _lined_up(lines)
        yield [re.split(" {2,}", line.strip()) for line in lines]
        words = _split("\n".join(map(str.strip, lines)), lines, " ")
        yield words if '"' in text else list(map(_names_joined, words))


def _likely_separators(text: str, lines: list[str]) -> list[str]:
    """The separator that a first line such as `sep=;` states, or else those that occur, the most used first."""
    if stated := re.match(r'"?sep=(.)', text):
        return [stated[1]]
    weights = {
        separator: sum(min(line.count(separator), _MOST_COUNTED_IN_A_LINE) for line in lines[:_SAMPLE_LINES])
        for separator in _SEPARATORS
    }
    weights[","] //= 2  # Commas also stand in names and in figures.
    used = [separator for separator in _SEPARATORS if weights[separator]]
    return sorted(used, key=lambda separator: weights[separator], reverse=True)


def _split(text: str, lines: list[str], separator: str) -> list[list[str]]:
    """The cells between separators, heeding quotation marks where they are sound."""
    most_separators = max(line.count(separator) for line in lines)
    # A rough guard before the work: only half are counted, as some may be quoted or end the line.
    check_size(len(lines), min(most_separators // 2, limits.COLUMNS))
    if '"' in text:
        try:
            rows = list(csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True))
        except (csv.Error, ValueError):
            rows = []
        # A stray quotation mark would swallow the rows after it.
        swallows_rows = any("\n" in cell and cell.count(separator) > 1 for row in rows for cell in row)
        if rows and not swallows_rows:
            return rows
    return [line.split(separator) for line in lines]


def _lined_up(lines: list[str]) -> list[list[str]]:
    """Cut at the places that are blank in every line of the table. Other lines stay whole."""
    cuts = _cuts(lines)
    rows = []
    for line in lines:
        if all(_is_blank_at(line, cut) for cut in cuts[1:]):
            rows.append([line[start:end].strip() for start, end in zip(cuts, [*cuts[1:], None], strict=True)])
        else:
            rows.append([line])
    return rows


def _cuts(lines: list[str]) -> list[int]:
    """Where each column begins: at the last place before it that is blank in the body and in the header."""
    short = [line for line in lines if len(line) < _LONGEST_LINE]
    body = [line for line in short if _PLAYER_LINE.match(line)]
    if not body:
        body = [line for line in short if len(re.findall(" {2,}", line)) > 1]
    header = next(filter(_is_header, lines), "")
    filled = {place for line in body for place, letter in enumerate(line) if letter != " "}
    starts = sorted(place for place in filled if place - 1 not in filled)
    cuts = [0]
    for start in starts[1:]:
        inside_a_cell = sum(bool(_ONE_CELL.match(f"   {line}", start)) for line in body)
        if inside_a_cell > len(body) / 2:
            continue
        for place in range(start - 1, cuts[-1], -1):
            if place not in filled and _is_blank_at(header, place):
                cuts.append(place)
                break
    return cuts


def _is_header(line: str) -> bool:
    known_headings = [word for word in line.split() if role(word)]
    return len(known_headings) > 1


def _is_blank_at(line: str, place: int) -> bool:
    return place >= len(line) or line[place] == " "


def _names_joined(words: list[str]) -> list[str]:
    """Words parted by single spaces, with the words of a name put together again."""
    cells: list[str] = []
    for word in words:
        if cells and _is_part_of_a_name(cells[-1]) and _is_part_of_a_name(word):
            cells[-1] += f" {word}"
        else:
            cells.append(word)
    return cells


def _is_part_of_a_name(word: str) -> bool:
    return is_name(word) and not role(word) and not any(map(str.isdigit, word))
