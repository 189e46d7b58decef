"""Reading a file whole, and replacing one so that it is never seen half written."""

from __future__ import annotations

import os
import sys
from contextlib import suppress

from ..model import limits
from ..model.problems import refusal
from ..wording.languages import Phrase

STANDARD_INPUT = "-"


def _cause(error: OSError, path: str) -> object:
    """Windows refuses a file that another program holds open in the words that it uses for missing rights."""
    if sys.platform == "win32" and isinstance(error, PermissionError) and os.path.isfile(path):
        return Phrase("perhaps-open", cause=error.strerror)
    return error.strerror


def read(path: str) -> bytes:
    try:
        with open(
            sys.stdin.fileno() if path == STANDARD_INPUT else path, "rb", closefd=path != STANDARD_INPUT
        ) as file:
            too_large = os.fstat(file.fileno()).st_size > limits.PACKAGE_BYTES
            chunks: list[bytes] = []
            while not too_large and (chunk := file.read(2**20)):
                chunks.append(chunk)
                too_large = len(chunks) * 2**20 > limits.PACKAGE_BYTES
    except OSError as error:
        raise refusal("cannot-read", path=path, cause=_cause(error, path)) from None
    if too_large:
        raise refusal("file-too-large", limit=limits.PACKAGE_BYTES // 2**20)
    return b"".join(chunks)


def check_closed(path: str) -> None:
    """Refuse a file beside which Excel or LibreOffice has left its lock file."""
    folder, name = os.path.split(os.path.realpath(path))
    short = [f"~${name[cut:]}" for cut in (1, 2)]
    # Office may drop the first letters of a long name, unless the shorter name is another file's.
    locks = [
        f"~${name}",
        f".~lock.{name}#",
        *(s for s in short if not os.path.exists(os.path.join(folder, s[2:]))),
    ]
    for lock in locks[: None if len(name) > 11 else 2]:
        if os.path.lexists(os.path.join(folder, lock)):
            raise refusal("file-is-open", name=name, lock=lock)


def write(path: str, data: bytes, was: bytes | None = None, like: str | None = None) -> None:
    """Write to a temporary file beside the target, then swap it in.

    `was` is what the target must still hold. A new file gets the permissions of the file `like`.
    """
    target = os.path.realpath(path)
    folder, name = os.path.split(target)
    temporary = os.path.join(folder, f".{name[:100]}.{os.urandom(4).hex()}.tmp")
    model = target if os.path.exists(target) else like
    try:
        if model == target and not (os.path.isfile(target) and os.stat(target).st_mode & 0o200):
            raise refusal("read-only", path=path)
        with open(temporary, "xb") as file:
            if model:
                _copy_permissions(model, temporary, same_file=model == target)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        check_closed(target)
        if was is not None and read(target) != was:
            raise refusal("changed-meanwhile", name=name)
        os.replace(temporary, target)
    except OSError as error:
        raise refusal("cannot-write", path=path, cause=_cause(error, path)) from None
    finally:
        with suppress(OSError):
            os.unlink(temporary)


def _copy_permissions(source: str, target: str, same_file: bool) -> None:
    status = os.stat(source)
    if same_file and hasattr(os, "chown"):
        for owner in (-1, status.st_uid):
            with suppress(OSError):
                os.chown(target, owner, status.st_gid)
    with suppress(PermissionError):  # Some shares and memory sticks have no permissions to set.
        os.chmod(target, status.st_mode & 0o777 | 0o200)
    if same_file and hasattr(os, "listxattr"):
        with suppress(OSError):  # Access lists are stored as extended attributes.
            for attribute in os.listxattr(source):
                os.setxattr(target, attribute, os.getxattr(source, attribute))


def make_folder(path: str) -> None:
    try:
        os.makedirs(path or ".", exist_ok=True)
    except OSError as error:
        raise refusal("cannot-make-folder", path=path, cause=error.strerror) from None
