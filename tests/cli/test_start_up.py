"""A command loads only what it needs. How long that takes is in the benchmark."""

import subprocess
import sys

from support import events

LIST_MODULES = "import sys; from xl_tiebreak.__main__ import run; run(); print(*sys.modules, file=sys.stderr)"
LIST_QUOTED_FIELDS = """
import sys, typing
from xl_tiebreak.__main__ import run
run()
for kind in tuple.__subclasses__():
    hints = getattr(kind, "__annotations__", {}).values() if kind.__module__.startswith("xl_tiebreak") else ()
    if any(isinstance(hint, typing.ForwardRef) for hint in hints):
        print(kind.__name__, file=sys.stderr)
"""


def test_a_trf_loads_no_sheet_reader_no_pages_and_no_catalogue(tmp_path):
    (tmp_path / "event.trf").write_text(events.as_trf(events.swiss(1)), encoding="utf-8")
    command = [sys.executable, "-c", LIST_MODULES, "rank", tmp_path / "event.trf"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
    loaded = {name.removeprefix("xl_tiebreak.") for name in done.stderr.split()}
    assert {"files.trf.reader", "report.sentences"} <= loaded
    unneeded = {
        "cells.calls",
        "wording.help",
        "crosstable.find",
        "crosstable.read",
        "report.page",
        "functions",
        "wording.catalogue",
        "openpyxl",
        "fractions",
        "decimal",
        "argparse",
    }
    assert not unneeded & loaded


def test_no_annotation_starts_the_compiler(tmp_path):
    """A quoted annotation in a NamedTuple does, and its first use takes as long as loading ten modules."""
    (tmp_path / "event.trf").write_text(events.as_trf(events.swiss(1)), encoding="utf-8")
    command = [sys.executable, "-c", LIST_QUOTED_FIELDS, "rank", tmp_path / "event.trf"]
    assert subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stderr.split() == []
