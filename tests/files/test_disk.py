"""The guards around reading and replacing a file."""

import os
import sys

import pytest

from xl_tiebreak.files import disk
from xl_tiebreak.model import limits
from xl_tiebreak.model.problems import InputError

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs symbolic links")


@pytest.fixture
def path(tmp_path):
    (tmp_path / "championship.xlsx").write_bytes(b"old")
    return tmp_path / "championship.xlsx"


@pytest.mark.parametrize(
    "lock", ["~$championship.xlsx", "~$hampionship.xlsx", "~$ampionship.xlsx", ".~lock.championship.xlsx#"]
)
def test_an_open_file_is_not_replaced(path, lock):
    path.with_name(lock).touch()
    with pytest.raises(InputError, match="is open in Excel"):
        disk.write(str(path), b"new")
    assert path.read_bytes() == b"old"
    assert set(os.listdir(path.parent)) == {path.name, lock}


def test_the_lock_of_another_file_is_no_obstacle(path):
    path.with_name("ampionship.xlsx").touch()
    path.with_name("~$ampionship.xlsx").touch()
    disk.write(str(path), b"new")
    assert path.read_bytes() == b"new"


def test_a_read_only_file_is_not_replaced(path):
    path.chmod(0o444)
    with pytest.raises(InputError, match="read-only"):
        disk.write(str(path), b"new")
    assert path.read_bytes() == b"old"


@posix
def test_a_link_stays_a_link(path):
    link = path.with_name("link.xlsx")
    link.symlink_to(path)
    disk.write(str(link), b"new")
    assert (link.is_symlink(), path.read_bytes()) == (True, b"new")


def test_a_file_may_be_as_large_as_the_limit_and_no_larger(path, monkeypatch):
    monkeypatch.setattr(limits, "PACKAGE_BYTES", 2**20)
    path.write_bytes(bytes(2**20))
    assert len(disk.read(str(path))) == 2**20
    path.write_bytes(bytes(2**20 + 1))
    with pytest.raises(InputError, match="larger than the limit of 1 MB"):
        disk.read(str(path))


def test_a_pipe_which_states_no_size_is_held_to_the_limit(monkeypatch):
    monkeypatch.setattr(limits, "PACKAGE_BYTES", 10)
    reader, writer = os.pipe()
    os.write(writer, bytes(11))
    os.close(writer)
    with open(reader, "rb") as pipe, pytest.raises(InputError, match="larger than the limit"):
        monkeypatch.setattr(sys, "stdin", pipe)
        disk.read(disk.STANDARD_INPUT)
