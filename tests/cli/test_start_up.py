"""A command loads only what it needs. How long that takes is in the benchmark."""

import subprocess
import sys

from support import events

LIST_MODULES = "import sys; from xl_tiebreak.__main__ import run; run(); print(*sys.modules, file=sys.stderr)"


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
    }
    assert not unneeded & loaded
