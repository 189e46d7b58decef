"""What the offline page's build refuses. The built page is tested in tests/web."""

import hashlib
import sys

import pytest

from xl_tiebreak.install import page_packages
from xl_tiebreak.install.computer import Computer
from xl_tiebreak.install.page_packages import Pinned
from xl_tiebreak.model.problems import InputError

PACKAGE = Pinned("thing==1", "thing-1-py3-none-any.whl", hashlib.sha256(b"as pinned").hexdigest())


@pytest.fixture
def computer(tmp_path):
    return Computer("linux", tmp_path, sys.executable, {})


def test_it_says_what_is_missing(cli, tmp_path, monkeypatch):
    assert "--to FOLDER" in cli("install", "page").err
    monkeypatch.setenv("PATH", str(tmp_path))
    done = cli("install", "page", "--to", tmp_path / "out")
    assert (done.status, "needs Node.js 18 or later" in done.err, (tmp_path / "out").exists()) == (
        2,
        True,
        False,
    )


def test_another_file_of_that_name_is_left(cli, tmp_path):
    (tmp_path / "xl_tiebreak.html").write_bytes(b"<p>Mine")
    assert "is not our page" in cli("install", "page", "--to", tmp_path).err
    assert (tmp_path / "xl_tiebreak.html").read_bytes() == b"<p>Mine"


def test_a_download_with_another_checksum_is_refused_and_not_kept(computer, monkeypatch):
    monkeypatch.setattr(page_packages, "_fetched", lambda *_: b"changed")
    with pytest.raises(InputError, match="checksum differs"):
        page_packages.content_of(PACKAGE, computer)
    assert not page_packages.cache_of(computer).exists()


def test_a_kept_package_is_used_only_while_it_is_sound(computer, monkeypatch):
    downloads = []
    monkeypatch.setattr(page_packages, "_fetched", lambda *_: downloads.append(1) or b"as pinned")
    assert [page_packages.content_of(PACKAGE, computer) for _ in range(2)] == [b"as pinned"] * 2
    assert len(downloads) == 1
    (page_packages.cache_of(computer) / PACKAGE.file).write_bytes(b"damaged")
    assert (page_packages.content_of(PACKAGE, computer), len(downloads)) == (b"as pinned", 2)
