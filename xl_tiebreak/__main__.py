"""The process behind `xl-tiebreak` and `python -m xl_tiebreak`."""

import gc
import os
import sys

_OBJECTS_BETWEEN_COLLECTIONS = 100_000
"""Python's default is a few hundred. A ranking makes next to no garbage, so searching for it that often is lost time."""


def run() -> int:
    """Run the command line in a process that ends afterwards."""
    reads_one_file = sys.argv[1:2] != ["recalc"]  # Over thousands of workbooks, garbage would pile up.
    if reads_one_file:
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    from .cli import main

    status = main()
    gc.freeze()  # This spares Python a last search as it exits.
    return status


def script() -> int:
    """The whole of the process. Nothing may follow it, since the status is then fixed."""
    status = run()
    nothing_waits_for_the_exit = "atexit" not in sys.modules
    if nothing_waits_for_the_exit:
        import atexit

        atexit.register(_leave, status)
    return status


def _leave(status: int) -> None:
    """End without freeing each module and object in turn, which would add 3% to a large ranking's time."""
    try:
        for stream in filter(None, (sys.stdout, sys.stderr)):
            stream.flush()
    except OSError:
        return  # Python's own exit deals with output that is lost.
    os._exit(status)


if __name__ == "__main__":
    raise SystemExit(script())
