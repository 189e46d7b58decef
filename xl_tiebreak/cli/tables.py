"""The rank and check commands."""

from __future__ import annotations

import os
import sys
from typing import TYPE_CHECKING

from ..actions.rank import rank_book, warning_lines
from ..actions.request import Request, request_of, settings_for
from ..cells.book import Book
from ..cells.text import printable
from ..files import disk, sources
from ..model.problems import InputError, refusal
from ..options.settings import OPTIONS
from ..report import text_output
from ..standings.ranked import Ranked
from ..wording.languages import Language
from . import streams

if TYPE_CHECKING:
    import argparse


def flags_of(arguments: argparse.Namespace) -> dict[str, str]:
    return {name: value for name in ("sheet", "range", *OPTIONS) if (value := getattr(arguments, name))}


def opened(arguments: argparse.Namespace) -> tuple[Book, Request]:
    """The file that is named, and what the flags ask of it."""
    request = request_of(flags_of(arguments))
    book = sources.open_for_range(disk.read(arguments.file), request.area, request.settings.encoding)
    arguments.lang = settings_for(book, request).lang
    return book, with_prize_file(book, request, path=arguments.prizes)


def with_prize_file(book: Book, request: Request, path: str) -> Request:
    """The request, with the cells of the file that --prizes names, unless that is a place in the workbook.

    This is the only way to a prize file: `request` holds nothing but what was typed on the command line.
    """
    named = request.settings.prizes
    if not named:
        return request
    from ..actions.prizes import place_named
    from ..files.prize_file import read_prize_file

    if place_named(book, named, own_sheet=next(iter(book.names), "")):
        return request
    if not os.path.exists(path):
        raise refusal("no-prize-file", name=named)
    table = read_prize_file(disk.read(path), name=os.path.basename(path))
    return request._replace(settings=request.settings._replace(prizes=None), prize_table=table)


def check(arguments: argparse.Namespace) -> int:
    from ..actions.check import check_book

    checked = check_book(*opened(arguments))
    for line in text_output.aligned(checked.rows):
        print(printable(line))
    if checked.problems:
        raise InputError(*checked.problems)
    return 1 if checked.differences else 0


def rank(arguments: argparse.Namespace) -> int:
    book, request = opened(arguments)
    events = rank_book(book, request)
    warnings = warning_lines(events)
    if arguments.output:
        from ..recalc.results import write_results

        warnings += [
            f"{Language(events[0].lang)('warning')}: {line}"
            for line in write_results(
                arguments.file, book, events, request, arguments.output, force=arguments.force
            )
        ]
    if arguments.format != "table":
        streams.print_in_utf8()
    sys.stdout.write(_printed(events, arguments.format, path=arguments.file))
    for line in warnings:
        print(printable(line), file=sys.stderr)
    return 0


def _printed(events: list[Ranked], form: str, path: str) -> str:
    if form == "html":
        from ..report.html.document import of_events

        is_named = path != disk.STANDARD_INPUT
        name = disk.stem(path) if is_named else Language(events[0].lang)("site:events")
        return of_events(events, name)
    formats = {"table": text_output.as_table, "csv": text_output.as_csv, "json": text_output.as_json}
    return formats[form](events)
