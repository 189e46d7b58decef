"""A command loads only what it needs. How long that takes is in the benchmark."""

import subprocess
import sys

import pytest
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
        "rules.boards",
        "standings.league",
        "rules.ratings",
        "rules.us_figures",
    }
    assert not unneeded & loaded


def test_no_annotation_starts_the_compiler(tmp_path):
    """A quoted annotation in a NamedTuple does, and its first use takes as long as loading ten modules."""
    (tmp_path / "event.trf").write_text(events.as_trf(events.swiss(1)), encoding="utf-8")
    command = [sys.executable, "-c", LIST_QUOTED_FIELDS, "rank", tmp_path / "event.trf"]
    assert subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stderr.split() == []


@pytest.mark.parametrize(("name", "status"), [("event.trf", 0), ("missing.trf", 2)])
def test_the_quick_exit_keeps_the_status_and_the_whole_output(cli, tmp_path, monkeypatch, name, status):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    (tmp_path / "event.trf").write_text(events.as_trf(events.swiss(1)), encoding="utf-8")
    command = [sys.executable, "-m", "xl_tiebreak", "rank", tmp_path / name]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    within_this_process = cli("rank", tmp_path / name)
    assert (done.returncode, done.stdout, done.stderr) == (
        status,
        within_this_process.out,
        within_this_process.err,
    )


def test_whatever_waits_for_the_exit_still_runs(tmp_path):
    (tmp_path / "event.trf").write_text(events.as_trf(events.swiss(1)), encoding="utf-8")
    code = (
        "import atexit; atexit.register(print, 'tidied'); from xl_tiebreak.__main__ import script; script()"
    )
    printed = subprocess.check_output([sys.executable, "-c", code, "rank", tmp_path / "event.trf"])
    assert printed.split()[-1] == b"tidied"


@pytest.mark.skipif(sys.platform != "linux", reason="uses the shell and /dev/full")
@pytest.mark.parametrize("rest", ["--version >/dev/full", "--version >&-", "rank missing.csv >&-"])
def test_output_that_cannot_be_written_gives_no_traceback(monkeypatch, rest):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    command = ["sh", "-c", f'"$0" -m xl_tiebreak {rest}', sys.executable]
    assert b"Traceback" not in subprocess.run(command, capture_output=True, check=False).stderr
