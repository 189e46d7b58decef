"""Printing a line for each of many files, with a progress bar."""

from __future__ import annotations

import signal
from collections.abc import Iterable

from ..cells.text import printable
from ..files.folders import FileReport
from .progress import Bar


def print_each(reports: Iterable[FileReport], count: int) -> int:
    """Print each of `count` reports as it comes. Returns how many failed."""
    failed = 0
    previous = signal.signal(signal.SIGTERM, signal.default_int_handler)  # To clean up as Ctrl+C does.
    try:
        with Bar() as bar:
            bar.show(0, count)
            for done, report in enumerate(reports, 1):
                bar.clear()
                lines = [f"{report.path}: {report.summary}", *(f"    {line}" for line in report.details)]
                print("\n".join(map(printable, lines)), flush=True)
                failed += report.failed
                bar.show(done, count)
    finally:
        signal.signal(signal.SIGTERM, previous)
    return failed
