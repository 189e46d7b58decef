"""The command line where Windows differs: code pages, wildcards, closed pipes and files that are held open."""

import errno
import os
import shutil
import subprocess
import sys

import pytest
from support import events
from support.files import WORKBOOKS, write_xlsx

COMMAND = [sys.executable, "-m", "xl_tiebreak"]
TABLE = events.grid("Işıl * 1\nŞükrü 0 *")
on_windows = pytest.mark.skipif(sys.platform != "win32", reason="only Windows locks a file that is open")


def in_a_western_code_page(*arguments):
    """Windows opens a pipe in its code page. Elsewhere, the streams are put into that state first."""
    code = "import sys; from xl_tiebreak.cli import main\n"
    code += "for stream in sys.stdout, sys.stderr: stream.reconfigure(encoding='cp1252')\nsys.exit(main())"
    command = COMMAND if sys.platform == "win32" else [sys.executable, "-c", code]
    return subprocess.run([*command, *arguments], capture_output=True, check=False)


def test_piped_output_keeps_every_letter(tmp_path):
    path = write_xlsx(tmp_path / "Işık.xlsx", Open=TABLE)
    assert "Işıl" in in_a_western_code_page("rank", path).stdout.decode()
    assert "Işık.xlsx" in in_a_western_code_page("recalc", path).stdout.decode()
    assert "Ağrı.xlsx" in in_a_western_code_page("rank", tmp_path / "Ağrı.xlsx").stderr.decode()


def test_a_chosen_encoding_is_kept(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1254")
    path = write_xlsx(tmp_path / "a.xlsx", Open=TABLE)
    assert "Işıl" in subprocess.check_output([*COMMAND, "rank", path]).decode("cp1254")


def test_recalc_expands_wildcards(cli, tmp_path, monkeypatch):
    folder = tmp_path / "2026 [spring]"
    folder.mkdir()
    for name in ("a1.xlsx", "a[2].xlsx", "b.xlsx"):
        shutil.copy(WORKBOOKS / "round-robin.xlsx", folder / name)
    (folder / "~$other.xlsx").write_bytes(b"")
    (folder / "a-notes.txt").write_bytes(b"")
    monkeypatch.chdir(folder)

    def recalculated(pattern):
        done = cli("recalc", "--dry-run", pattern)
        assert done.status == 0, done
        return [os.path.basename(line.partition(": ")[0]) for line in done.out.splitlines() if line[0] != " "]

    assert recalculated("*.xlsx") == recalculated(folder / "*") == ["a1.xlsx", "a[2].xlsx", "b.xlsx"]
    assert recalculated("a?.xlsx") == ["a1.xlsx"]
    assert recalculated("a[2].xlsx") == ["a[2].xlsx"]
    nothing = cli("recalc", "z*.xlsx")
    assert nothing.status == 2 and "z*.xlsx" in nothing.err


@pytest.mark.parametrize("command", ["rank", "check", "recalc"])
def test_a_closed_pipe_is_no_error(tmp_path, command):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as pipe:
        arguments = [command, write_xlsx(tmp_path / "a.xlsx", Open=TABLE)]
        done = subprocess.run([*COMMAND, *arguments], stdout=pipe, stderr=subprocess.PIPE, check=False)
    assert (done.returncode, done.stderr) == (0, b"")


@on_windows
@pytest.mark.parametrize("others_may_read", [True, False])
def test_a_file_held_open_gets_advice_to_close_it(cli, tmp_path, others_may_read):
    import win32file

    source, target = write_xlsx(tmp_path / "a.xlsx", Open=TABLE), tmp_path / "out.xlsx"
    assert cli("rank", source, "-o", target).status == 0
    before = target.read_bytes()
    sharing = win32file.FILE_SHARE_READ if others_may_read else 0
    held = win32file.CreateFile(
        str(target), win32file.GENERIC_READ, sharing, None, win32file.OPEN_EXISTING, 0, None
    )
    try:
        done = cli("rank", source, "--lang", "tr", "-o", target) if others_may_read else cli("rank", target)
    finally:
        held.Close()
    assert done.status == 2 and ("kapatıp" if others_may_read else "close it") in done.err
    assert (target.read_bytes(), len(list(tmp_path.iterdir()))) == (before, 2)


def test_a_full_disk_gets_no_such_advice(cli, tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    done = cli("new", tmp_path / "a.xlsx", "--players", 4)
    assert done.err.endswith("a.xlsx: No space left on device.\n")
