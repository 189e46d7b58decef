"""The publish command."""

from __future__ import annotations

import argparse
import os
import sys

from ..actions.request import PRIZE_TABLE, request_of, table_as_flag
from ..cells.book import Book
from ..files import disk, folders, sources
from ..model.problems import refusal
from ..publishing.site import ENDINGS, Site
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
    if failed:
        print(Language(lang or ENGLISH)("publish-incomplete"), file=sys.stderr)
    return 1 if failed else 0
