"""Recalculating files and folders. Workers only compute, and this process alone writes."""

from __future__ import annotations

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from typing import NamedTuple

from ..files import disk
from ..model.problems import InputError, failure
from .workbook import Recalculated, recalculate

ENDINGS = (".xlsx", ".xlsm")


class Job(NamedTuple):
    source: str
    target: str
    refusal: str = ""


class Outcome(NamedTuple):
    path: str
    summary: str
    details: Sequence[str] = ()
    failed: bool = False


Computed = tuple[bytes, Recalculated] | list[str]
"""The file's bytes and what they should become, or the reasons for failing."""


def jobs_for(paths: Sequence[str], folder: str | None) -> list[Job]:
    """Each workbook once. Under an output folder, the files of a folder keep their places."""
    found: dict[str, Job] = {}
    for path in paths:
        if not os.path.exists(path):
            if len(paths) == 1:
                raise failure(f"Cannot read {path}: there is no such file or folder.")
            found[path] = Job(path, path, "There is no such file or folder.")
            continue
        root = path if os.path.isdir(path) else os.path.dirname(path)
        for source, refusal in _workbooks(path, folder) if os.path.isdir(path) else [(path, "")]:
            target = os.path.join(folder, os.path.relpath(source, root or ".")) if folder else source
            found.setdefault(os.path.realpath(source), Job(source, target, refusal))
    owners = {real: real for real in found}
    for real, job in found.items():
        if (owner := owners.setdefault(os.path.realpath(job.target), real)) != real:
            found[real] = job._replace(
                refusal=f"Its copy {job.target} would replace that of {found[owner].source}."
            )
    return list(found.values())


def is_workbook(name: str) -> bool:
    """Whether a file's name is that of a workbook, and not of a lock file or a hidden one."""
    return name.lower().endswith(ENDINGS) and not name.startswith(("~$", "."))


def _workbooks(path: str, output: str | None) -> list[tuple[str, str]]:
    found: list[tuple[str, str]] = []
    skipped = os.path.realpath(output) if output else None

    def unreadable(error: OSError) -> None:
        found.append((error.filename, f"{error.strerror}."))

    for folder, inner, names in os.walk(path, onerror=unreadable):
        inner[:] = sorted(name for name in inner if os.path.realpath(os.path.join(folder, name)) != skipped)
        found += [(os.path.join(folder, name), "") for name in sorted(names) if is_workbook(name)]
    return found


def _compute(job: Job) -> Computed:
    try:
        if job.refusal or not os.path.isfile(job.source):
            return [job.refusal or "This is not an ordinary file."]
        disk.check_closed(job.source)
        data = disk.read(job.source)
        return data, recalculate(data)
    except InputError as error:
        return error.lines()
    except Exception as error:  # One strange file must not stop the rest.
        return [f"Unexpected {type(error).__name__}: {error}"]


def _start_worker() -> None:
    """Ctrl+C is for the main process to handle, and a worker must not outlive it."""

    def follow() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=follow, daemon=True).start()


def _in_parallel(jobs: Sequence[Job], workers: int) -> Iterator[Computed]:
    """The results in order. Only a few are under way at a time, so memory does not grow with their number."""
    done = 0
    while done < len(jobs):
        pool = ProcessPoolExecutor(workers, initializer=_start_worker)
        running: deque[Future[Computed]] = deque()
        try:
            while done < len(jobs):
                ahead = jobs[done + len(running) : done + 4 * workers]
                running.extend(pool.submit(_compute, job) for job in ahead)
                yield running.popleft().result()
                done += 1
        except BrokenExecutor:
            yield ["A worker process was stopped, perhaps for lack of memory. Run this workbook again."]
            done += 1
        finally:
            pool.shutdown(wait=done == len(jobs), cancel_futures=True)


def run(jobs: Sequence[Job], workers: int, dry_run: bool) -> Iterator[Outcome]:
    workers = min(workers, len(jobs), 60)
    results = _in_parallel(jobs, workers) if workers > 1 else map(_compute, jobs)
    for computed, job in zip(results, jobs, strict=False):
        try:
            yield _failed(job, computed) if isinstance(computed, list) else _finish(job, *computed, dry_run)
        except InputError as error:
            yield _failed(job, error.lines())


def _failed(job: Job, reasons: list[str]) -> Outcome:
    return Outcome(job.source, f"failed, and is untouched. {reasons[0]}", reasons[1:], failed=True)


def _finish(job: Job, original: bytes, result: Recalculated, dry_run: bool) -> Outcome:
    if result.data is None:
        return Outcome(job.source, "nothing of ours in it, left alone")
    in_place = os.path.realpath(job.source) == os.path.realpath(job.target)
    if not dry_run and in_place and result.data != original:
        disk.write(job.target, result.data, was=original)
    elif not dry_run and not in_place:
        disk.make_folder(os.path.dirname(job.target))
        if disk.read(job.source) != original:
            raise failure("It was changed by another program meanwhile.")
        if not os.path.isfile(job.target) or disk.read(job.target) != result.data:
            disk.write(job.target, result.data, like=job.source)
    summary = (
        f"{'would change' if dry_run else 'changed'} {', '.join(result.changes)}"
        if result.changes
        else "no change"
    )
    summary += ", but needs attention" * bool(result.faults)
    return Outcome(job.source, summary, [*result.faults, *result.notes], bool(result.faults))
