"""Folders of workbooks, safe writing, and the limits."""

import os
import signal
import subprocess
import sys
import time
import zipfile

import pytest
import xlsxwriter
from support import events
from support.files import parts, repack, write_xlsx

from xl_tiebreak.model import limits
from xl_tiebreak.recalc import batch

posix = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's signals and resource limits")
COMMAND = [sys.executable, "-m", "xl_tiebreak"]
SHEET = "xl/worksheets/sheet1.xml"


def stale(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    with xlsxwriter.Workbook(path) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate(events.grid("Ada * 0\nBen 1 *")):
            sheet.write_row(number, 0, row)
        sheet.write_dynamic_array_formula("F1", "=TB_RANK(A1:D3)")
    return path


def is_fresh(path):
    return b"Rank (DE)" in parts(path)[SHEET]


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("jobs", [1, 2])
def test_one_bad_file_does_not_stop_the_rest(cli, tmp_path, jobs):
    good = [stale(tmp_path / "a.xlsx"), stale(tmp_path / "north" / "z.XLSX")]
    good[0].chmod(0o640)
    write_xlsx(tmp_path / "fees.xlsx", Fees=[[1]])
    (tmp_path / "cut.xlsx").write_bytes(good[0].read_bytes()[:900])
    (tmp_path / "secret.xlsx").write_bytes(b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"))
    repack(stale(tmp_path / "signed.xlsx"), lambda p: p.update({"_xmlsignatures/sig1.xml": b"<a/>"}))
    for name, lock in (("excel.xlsx", "~$excel.xlsx"), ("calc.xlsx", ".~lock.calc.xlsx#")):
        stale(tmp_path / name).with_name(lock).write_text("")
    before = snapshot(tmp_path)
    done = cli("recalc", tmp_path, "--jobs", jobs)
    lines = dict(line.removeprefix(f"{tmp_path}{os.sep}").split(".", 1) for line in done.out.splitlines())
    expected = {
        "a": "changed 3 cells",
        "fees": "nothing of ours",
        "cut": "damaged",
        "secret": "encrypted",
        "signed": "signed",
        "excel": "is open",
        "calc": "is open",
    }
    assert (done.status, len(lines)) == (1, 8)
    assert all(words in lines[name] for name, words in expected.items())
    after = snapshot(tmp_path)
    assert {path for path in after if after[path] != before.get(path)} == set(good)
    assert all(map(is_fresh, good))
    assert sys.platform == "win32" or good[0].stat().st_mode & 0o777 == 0o640


def test_dry_run_and_an_output_folder_leave_the_originals(cli, tmp_path):
    stale(tmp_path / "in" / "a.xlsx"), stale(tmp_path / "in" / "north" / "a.xlsx")
    before = snapshot(tmp_path)
    assert cli("recalc", tmp_path / "in", "--dry-run", "-o", tmp_path / "out").out.count("would change") == 2
    assert snapshot(tmp_path) == before
    assert cli("recalc", tmp_path / "in", "-o", tmp_path / "out").status == 0
    assert is_fresh(tmp_path / "out" / "a.xlsx") and is_fresh(tmp_path / "out" / "north" / "a.xlsx")
    assert snapshot(tmp_path / "in") == before
    assert "would replace that of" in cli("recalc", *before, "-o", tmp_path / "flat").out


def test_a_file_that_changes_meanwhile_is_left_as_it_is(cli, tmp_path, monkeypatch):
    path, recalculate = stale(tmp_path / "a.xlsx"), batch.recalculate
    monkeypatch.setattr(
        batch, "recalculate", lambda data, lang: [path.write_bytes(b"theirs"), recalculate(data)][1]
    )
    assert "changed by another program" in cli("recalc", path).out
    assert snapshot(tmp_path) == {path: b"theirs"}


def test_a_dry_run_in_place_writes_nothing(cli, tmp_path):
    before = snapshot(stale(tmp_path / "a.xlsx").parent)
    assert "would change 3 cells" in cli("recalc", tmp_path, "--dry-run").out
    assert snapshot(tmp_path) == before


def test_a_dry_run_tells_of_an_open_file(cli, tmp_path):
    stale(tmp_path / "a.xlsx").with_name("~$a.xlsx").touch()
    assert "is open" in cli("recalc", tmp_path, "--dry-run").out


def test_a_workbook_that_is_up_to_date_is_not_written_again(cli, tmp_path):
    path = stale(tmp_path / "a.xlsx")
    assert cli("recalc", path).status == 0
    os.utime(path, (10**9, 10**9))
    assert cli("recalc", path).status == 0
    assert path.stat().st_mtime == 10**9


def test_no_copy_is_made_of_a_file_that_changes_meanwhile(cli, tmp_path, monkeypatch):
    path, recalculate = stale(tmp_path / "a.xlsx"), batch.recalculate
    monkeypatch.setattr(
        batch, "recalculate", lambda data, lang: [path.write_bytes(b"theirs"), recalculate(data)][1]
    )
    assert "changed by another program" in cli("recalc", path, "-o", tmp_path / "out").out
    assert snapshot(tmp_path) == {path: b"theirs"}


@posix
def test_a_copy_is_as_private_as_its_original(cli, tmp_path):
    stale(tmp_path / "a.xlsx").chmod(0o600)
    cli("recalc", tmp_path / "a.xlsx", "-o", tmp_path / "out")
    assert (tmp_path / "out" / "a.xlsx").stat().st_mode & 0o777 == 0o600


def test_an_output_folder_inside_the_input_is_not_read(cli, tmp_path):
    path = stale(tmp_path / "a.xlsx")
    for _ in range(2):
        assert cli("recalc", tmp_path, "-o", tmp_path / "out").status == 0
    assert set(snapshot(tmp_path)) == {path, tmp_path / "out" / "a.xlsx"}


def with_ctrl_c():
    """A test run that was started in the background would hand down an ignored Ctrl+C."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def interrupted(path, function, action):
    """Run recalc, with something happening just before a step of the writing."""
    code = (
        f"import os, signal, sys; real = os.{function}; os.{function} = lambda *a: ({action}, real(*a))[1]\n"
    )
    code += "from xl_tiebreak.cli import main; sys.exit(main())"
    return subprocess.run(
        [sys.executable, "-c", code, "recalc", path],
        preexec_fn=with_ctrl_c,
        capture_output=True,
        text=True,
        check=False,
    )


@posix
@pytest.mark.parametrize(
    ("step", "is_new"), [("chmod", False), ("fsync", False), ("replace", False), ("unlink", True)]
)
def test_a_kill_leaves_the_old_file_or_the_new(tmp_path, step, is_new):
    path = stale(tmp_path / "a.xlsx")
    old = path.read_bytes()
    assert interrupted(path, step, "os.kill(os.getpid(), signal.SIGKILL)").returncode == -signal.SIGKILL
    assert is_fresh(path) if is_new else path.read_bytes() == old


@posix
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_ctrl_c_leaves_no_temporary_file(tmp_path, name):
    before = snapshot(stale(tmp_path / "a.xlsx").parent)
    done = interrupted(tmp_path, "fsync", f"signal.raise_signal(signal.{name})")
    assert (done.returncode, done.stderr, snapshot(tmp_path)) == (130, "Stopped.\n", before)


@posix
def test_ctrl_c_stops_the_workers_too(tmp_path):
    data = stale(tmp_path / "0.xlsx").read_bytes()
    for number in range(1, 400):
        (tmp_path / f"{number}.xlsx").write_bytes(data)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    process = subprocess.Popen(
        [*COMMAND, "recalc", tmp_path, "--jobs", "2"],
        start_new_session=True,
        preexec_fn=with_ctrl_c,
        text=True,
        **pipes,
    )
    process.stdout.readline()
    os.killpg(process.pid, signal.SIGINT)
    assert (process.communicate(timeout=60)[1], process.returncode) == ("Stopped.\n", 130)
    assert len(list(tmp_path.iterdir())) == 400


def capped(*arguments, **caps):
    import resource

    def set_limits():
        for name, limit in caps.items():
            resource.setrlimit(getattr(resource, f"RLIMIT_{name}"), (limit, limit))

    return subprocess.run(
        [*COMMAND, *arguments], capture_output=True, text=True, preexec_fn=set_limits, check=False
    )


@posix
def test_a_full_disk_leaves_the_old_file(tmp_path):
    before = snapshot(stale(tmp_path / "a.xlsx").parent)
    done = capped("recalc", tmp_path, FSIZE=2000)
    assert (done.returncode, "Cannot write" in done.stdout, snapshot(tmp_path)) == (1, True, before)


@posix
def test_a_progress_bar_on_a_terminal(tmp_path):
    reader, terminal = os.openpty()
    subprocess.run(
        [*COMMAND, "recalc", stale(tmp_path / "a.xlsx")],
        stderr=terminal,
        stdout=subprocess.DEVNULL,
        check=True,
    )
    time.sleep(0.05)
    assert b"#] 1/1" in os.read(reader, 1000)


def huge(path, declared=None):
    """A file of 1.5 MB whose sheet unpacks to 1.5 GB. The same packed block is repeated, which is quick to make."""
    import zlib

    packer = zlib.compressobj(9, wbits=-15)
    block = packer.compress(b" " * 2**20) + packer.flush(zlib.Z_FULL_FLUSH)
    content = parts(path) | {SHEET: block * 1536 + packer.flush()}
    with zipfile.ZipFile(path, "w") as package:
        for name, data in content.items():
            package.writestr(name, data)
        package.getinfo(SHEET).compress_type = zipfile.ZIP_DEFLATED
        package.getinfo(SHEET).file_size = declared or 1536 * 2**20


def in_sheet(old, new):
    return lambda path: repack(path, lambda p: p.update({SHEET: p[SHEET].replace(old, new, 1)}))


ENTITIES = b"".join(b'<!ENTITY e%d "%s">' % (n + 1, b"&e%d;" % n * 10) for n in range(10))
HOSTILE = {
    "unpacks to more than the limit": huge,
    "cannot be unzipped": lambda path: huge(path, declared=5000),
    "declares a document type": in_sheet(
        b"<worksheet", b'<!DOCTYPE w [<!ENTITY e0 "x">' + ENTITIES + b"]><worksheet"
    ),
    "nested deeper than the limit": in_sheet(
        b"<sheetData>", b"<a>" * 100_000 + b"</a>" * 100_000 + b"<sheetData>"
    ),
    "XFD1048576: The values reach": in_sheet(
        b"</sheetData>", b'<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>'
    ),
}


@posix
@pytest.mark.parametrize("reason", HOSTILE)
def test_past_the_limits_every_command_refuses_in_little_time_and_memory(tmp_path, reason):
    HOSTILE[reason](stale(tmp_path / "a.xlsx"))
    for command, status in (("rank", 2), ("check", 2), ("recalc", 1)):
        done = capped(command, tmp_path / "a.xlsx", AS=400 * 2**20, CPU=10)
        assert (done.returncode, reason in done.stdout + done.stderr) == (status, True), done.stderr


def test_too_many_rounds_or_players(cli, tmp_path, monkeypatch):
    assert limits.PARTICIPANTS >= 20_000
    path = write_xlsx(tmp_path / "a.xlsx", Open=events.as_rounds(events.swiss(1, 12, 5)))
    for name, words in (("ROUNDS", "5 rounds are more"), ("PARTICIPANTS", "12 players are more")):
        monkeypatch.setattr(limits, name, 4)
        assert words in cli("rank", path).err
