"""The outlook command."""

from __future__ import annotations

import argparse
import sys

from ..actions.rank import rank_book, warning_lines
from ..cells.text import printable
from ..functions import find_player
from ..report import outlook_text
from ..report.outlook import OutlookView
from ..report.outlook_text import Answer
from ..report.titles import titles
from ..report.view import View
from . import streams
from .progress import Bar
from .tables import opened

_FORMATS = {"table": outlook_text.as_table, "csv": outlook_text.as_csv, "json": outlook_text.as_json}


def run(arguments: argparse.Namespace) -> int:
    events = rank_book(*opened(arguments))
    views = [View(ranked) for ranked in events]
    wanted = list(zip(views, titles(events), strict=True))
    member = None
    if arguments.player is not None:
        own_view, member = find_player(views, arguments.player)
        wanted = [(view, title) for view, title in wanted if view is own_view]
    with Bar() as bar:
        answers = [Answer(OutlookView(view, progress=bar.show), title, member) for view, title in wanted]
        printed = _FORMATS[arguments.format](answers)
    if arguments.format != "table":
        streams.print_in_utf8()
    sys.stdout.write(printed)
    remarks = warning_lines([ahead.view.ranked._replace(warnings=ahead.warnings) for ahead, _, _ in answers])
    if arguments.format == "csv":  # It has no place for what stands around the table.
        for ahead, title, _ in answers:
            label = f"{title}: " if len(answers) > 1 else ""
            remarks.append(label + " ".join([*ahead.state(), *ahead.notes()]))
    for line in remarks:
        print(printable(line), file=sys.stderr)
    return 0
