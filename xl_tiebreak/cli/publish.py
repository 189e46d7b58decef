"""The publish command."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Container, Sequence

from ..actions.request import PRIZE_TABLE, request_of, table_as_flag
from ..cells.book import Book
from ..cells.text import printable
from ..files import disk, folders, sources
from ..model.problems import listed, refusal
from ..publishing.site import DOUBTFUL_ENDINGS, ENDINGS, Site
from ..wording.languages import ENGLISH, Language
from .reports import print_each
from .tables import flags_of, with_prize_file


def run(arguments: argparse.Namespace) -> int:
    flags = flags_of(arguments)
    request = request_of(flags)
    prize_file = os.path.realpath(arguments.prizes) if arguments.prizes else None
    files = folders.find(arguments.paths, ENDINGS, arguments.output)
    files = [file for file in files if os.path.realpath(file.path) != prize_file]
    if not files:
        raise refusal("publish-no-files", endings=", ".join(ENDINGS))

    def opened(path: str) -> tuple[Book, dict[str, str]]:
        if not os.path.isfile(path):
            raise refusal("not-a-file")
        book = sources.open_for_range(disk.read(path), request.area, request.settings.encoding)
        table = with_prize_file(book, request, path=arguments.prizes).prize_table
        return book, flags | {"prizes": "", PRIZE_TABLE: table_as_flag(table)} if table else flags

    lang = request.settings.lang
    failed = print_each(Site(arguments.output, opened, lang).publish(files), count=len(files) + 1)
    say = Language(lang or ENGLISH)
    taken = {os.path.realpath(file.path) for file in files} | {prize_file}
    if names := _passed_over(arguments.paths, output=arguments.output, taken=taken):
        print(printable(say("publish-passed-over", names=listed(names))), file=sys.stderr)
    if failed:
        print(say("publish-incomplete"), file=sys.stderr)
    return 1 if failed else 0


def _passed_over(paths: Sequence[str], output: str, taken: Container[str | None]) -> list[str]:
    """The files in the named folders that may hold an event and were not read. The site's own pages are none."""
    named_folders = [path for path in paths if os.path.isdir(path)]
    names = []
    for file in folders.find(named_folders, DOUBTFUL_ENDINGS, output):
        path = os.path.realpath(file.path)
        is_of_the_site = os.path.dirname(path) == os.path.realpath(output) and path.endswith(".html")
        if path not in taken and not is_of_the_site:
            names.append(file.inner)
    return names
