"""Standard output and standard error, which Windows treats in its own way."""

from __future__ import annotations

import errno
import io
import os
import stat
import sys


def prepare() -> None:
    """Write UTF-8 to a file or a pipe. Windows would use its code page, which may lack the letters of a name."""
    encoding_is_chosen = bool(os.environ.get("PYTHONIOENCODING"))
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            keeps_its_own = encoding_is_chosen or stream.isatty()
            stream.reconfigure(encoding=stream.encoding if keeps_its_own else "utf-8", errors="replace")


def print_in_utf8() -> None:
    """For CSV, JSON and HTML, which are UTF-8 even on a terminal."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")


def is_closed_pipe(error: OSError) -> bool:
    """Whether the reader of our output has gone, as `head` does. Windows calls that an invalid argument."""
    if sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None:
        return stat.S_ISFIFO(os.fstat(sys.stdout.fileno()).st_mode)
    return isinstance(error, BrokenPipeError)


def discard_the_rest() -> None:
    """Otherwise Python would fail again as it flushes the streams, and exit with status 120."""
    nowhere = os.open(os.devnull, os.O_WRONLY)
    for stream in (sys.stdout, sys.stderr):
        os.dup2(nowhere, stream.fileno())
