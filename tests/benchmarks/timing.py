"""What a piece of work costs: by the wall clock, in CPU time, and in memory."""

import multiprocessing
import re
import resource
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import django


def seconds(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def milliseconds(work, *arguments):
    return 1000 * seconds(work, *arguments)


def cpu_time(work, *arguments):
    """That of the processes that it waits for counts too."""
    start = _cpu_clock()
    work(*arguments)
    return _cpu_clock() - start


def measured(work, *arguments):
    """CPU seconds and peak megabytes, in a new process so that the peak is the work's own."""
    spawn = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(1, spawn, initializer=django.setup) as pool:
        return pool.submit(_measure, work, *arguments).result()


def compared(ours, theirs):
    return f"{ours / theirs:.2f}× ({ours:.2f} s against {theirs:.2f} s)"


def _cpu_clock():
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def _measure(work, *arguments):
    taken = cpu_time(work, *arguments)
    # Linux carries getrusage's peak over from the parent process, but not this one.
    status = Path("/proc/self/status").read_text()
    return taken, int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024
