"""Timing two pieces of work side by side."""

import gc
import subprocess
import sys
import time
import tracemalloc


def seconds(work, prepare=lambda: None):
    argument = prepare()
    gc.collect()
    start = time.perf_counter()
    work() if argument is None else work(argument)
    return time.perf_counter() - start


def best_of(times, *runs):
    """The best time of each run. They take turns, so that a busy moment hits all alike."""
    return [min(column) for column in zip(*([run() for run in runs] for _ in range(times)), strict=True)]


def process(*command):
    return lambda: seconds(
        lambda: subprocess.run([str(word) for word in command], check=True, capture_output=True)
    )


_MEASURED = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)
"""


def time_and_memory(*command):
    """Seconds, and the megabytes of the largest process. A small go-between keeps our own size out of it."""
    return tuple(
        map(float, subprocess.check_output([sys.executable, "-c", _MEASURED, *map(str, command)]).split())
    )


def peak_bytes(work):
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def report(work, beside, first, second, target, unit="s"):
    print(
        f"| {work} | {beside} | {first:.3g} {unit} / {second:.3g} {unit} = {first / second:.2f} | {target} |",
        flush=True,
    )
