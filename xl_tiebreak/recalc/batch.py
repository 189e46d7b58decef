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
from ..model.problems import InputError, refusal
from ..wording.languages import ENGLISH, Language, Phrase
from .workbook import Recalculated, recalculate

ENDINGS = (".xlsx", ".xlsm")


class Job(NamedTuple):
    source: str
    target: str
    refused: Phrase | str = ""
    """Why this workbook is not to be worked on."""
    lang: str | None = None
    """The language asked for, which goes before the workbook's own."""

    @property
    def say(self) -> Language:
        return Language(self.lang or ENGLISH)


class Outcome(NamedTuple):
    path: str
    summary: str
    details: Sequence[str] = ()
    failed: bool = False


Computed = tuple[bytes, Recalculated] | list[str]
"""The file's bytes and what they should become, or the reasons for failing."""


def jobs_for(paths: Sequence[str], folder: str | None, lang: str | None = None) -> list[Job]:
    """Each workbook once. Under an output folder, the files of a folder keep their places."""
    found: dict[str, Job] = {}
    for path in paths:
        if not os.path.exists(path):
            if len(paths) == 1:
                raise refusal("path-not-found", path=path)
            found[path] = Job(path, path, Phrase("no-such-file"), lang)
            continue
        root = path if os.path.isdir(path) else os.path.dirname(path)
        for source, refused in _workbooks(path, folder) if os.path.isdir(path) else [(path, "")]:
            target = os.path.join(folder, os.path.relpath(source, root or ".")) if folder else source
            found.setdefault(os.path.realpath(source), Job(source, target, refused, lang))
    owners = {real: real for real in found}
    for real, job in found.items():
        if (owner := owners.setdefault(os.path.realpath(job.target), real)) != real:
            found[real] = job._replace(
                refused=Phrase("copies-collide", target=job.target, other=found[owner].source)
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
        if job.refused:
            return [job.refused.text(job.say.lang) if isinstance(job.refused, Phrase) else job.refused]
        if not os.path.isfile(job.source):
            return [job.say("not-a-file")]
        disk.check_closed(job.source)
        data = disk.read(job.source)
        return data, recalculate(data, job.lang)
    except InputError as error:
        return error.lines(job.say.lang)
    except Exception as error:  # One strange file must not stop the rest.
        return [job.say("recalc-unexpected", kind=type(error).__name__, error=error)]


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
            yield [jobs[done].say("worker-stopped")]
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
            yield _failed(job, error.lines(job.say.lang))


def _failed(job: Job, reasons: list[str]) -> Outcome:
    return Outcome(job.source, job.say("recalc-failed", reason=reasons[0]), reasons[1:], failed=True)


def _finish(job: Job, original: bytes, result: Recalculated, dry_run: bool) -> Outcome:
    if result.data is None:
        return Outcome(job.source, result.say("recalc-not-ours"))
    in_place = os.path.realpath(job.source) == os.path.realpath(job.target)
    if not dry_run and in_place and result.data != original:
        disk.write(job.target, result.data, was=original)
    elif not dry_run and not in_place:
        disk.make_folder(os.path.dirname(job.target))
        if disk.read(job.source) != original:
            raise refusal("source-changed")
        if not os.path.isfile(job.target) or disk.read(job.target) != result.data:
            disk.write(job.target, result.data, like=job.source)
    summary = result.say("recalc-no-change")
    if result.changes:
        summary = result.say(
            "recalc-would-change" if dry_run else "recalc-changed", changes=", ".join(result.changes)
        )
    if result.faults:
        summary = result.say("recalc-needs-attention", summary=summary)
    return Outcome(job.source, summary, [*result.faults, *result.notes], bool(result.faults))
