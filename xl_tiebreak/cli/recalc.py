"""The recalc command: progress, and a line for each workbook."""

from __future__ import annotations

import argparse
import glob
import os
import signal
import sys

from ..cells.text import printable
from ..model.problems import refusal
from ..options import parsing
from ..recalc import batch
from ..wording.languages import ENGLISH, Language
from .progress import Bar


def _expanded(path: str) -> list[str]:
    """The workbooks and folders that * and ? stand for. The shells of Windows leave that to each program."""
    if os.path.lexists(path):
        return [path]
    found = sorted(glob.glob(path.replace("[", "[[]")))  # On Windows, a bracket is an ordinary letter.
    wanted = [name for name in found if os.path.isdir(name) or batch.is_workbook(os.path.basename(name))]
    return wanted or [path]


def run(arguments: argparse.Namespace) -> int:
    lang = parsing.from_mapping({"lang": arguments.lang}).lang
    if arguments.jobs < 1:
        raise refusal("jobs-below-one")
    paths = [path for pattern in arguments.paths for path in _expanded(pattern)]
    jobs = batch.jobs_for(paths, arguments.output, lang)
    if not jobs:
        raise refusal("no-workbooks")

    bar = Bar()
    failed = 0
    previous = signal.signal(
        signal.SIGTERM, signal.default_int_handler
    )  # So that it cleans up as Ctrl+C does.
    try:
        bar.show(0, len(jobs))
        for done, outcome in enumerate(
            batch.run(jobs, arguments.jobs, arguments.dry_run, arguments.force), 1
        ):
            bar.clear()
            lines = [f"{outcome.path}: {outcome.summary}", *(f"    {line}" for line in outcome.details)]
            print("\n".join(map(printable, lines)), flush=True)
            failed += outcome.failed
            bar.show(done, len(jobs))
    finally:
        bar.clear()
        signal.signal(signal.SIGTERM, previous)
    if failed:
        print(Language(lang or ENGLISH)("some-failed", failed=failed, count=len(jobs)), file=sys.stderr)
    return 1 if failed else 0
