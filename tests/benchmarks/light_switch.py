"""Light Switch: a shortest solution at the play sizes, and the whole 5×5 census."""

import json
import random
import subprocess
import sys
import time
from collections.abc import Iterable

from lightsout.engine.algebra import eliminate, shortest_solution
from lightsout.engine.dealing import PLAY_SIZES, deal
from tests.benchmarks.report import Row

BOARDS = 300
ROUNDS = 5

# In a process of its own, so that the peak is the census's and not that of earlier benchmarks.
CENSUS = """
import json, resource, sys, time
from pathlib import Path
from lightsout.engine.census import census
began = time.perf_counter()
counts = census(5)
seconds = time.perf_counter() - began
if sys.platform == "linux":  # where ru_maxrss would start from the parent's peak
    peak = 1024 * int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0])
else:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
print(json.dumps([seconds, peak, sum(counts), len(counts) - 1]))
"""


def run() -> Iterable[Row]:
    for size in PLAY_SIZES:
        rng = random.Random(size)
        boards = [deal(size, rng) for _ in range(BOARDS)]
        kept = _microseconds_each(shortest_solution, boards)
        afresh = _microseconds_each(_solve_afresh, boards)
        yield Row(
            f"Light Switch: a shortest {size}×{size} solution",
            f"{kept:.0f} µs, {kept / afresh:.3f}× eliminating afresh ({afresh:.0f} µs)",
            "under 100 µs",
            kept < 100,
        )
    yield _census()


def _solve_afresh(lights):
    return eliminate(lights.size).shortest_solution(lights)


def _microseconds_each(solve, boards):
    def once():
        began = time.process_time()
        for lights in boards:
            solve(lights)
        return time.process_time() - began

    return min(once() for _ in range(ROUNDS)) / len(boards) * 1e6


def _census():
    output = subprocess.check_output([sys.executable, "-c", CENSUS])
    seconds, peak_bytes, starts, worst = json.loads(output)
    return Row(
        f"Light Switch: the 5×5 census ({starts:,} starts, the worst needs {worst})",
        f"{seconds:.2f} s, {peak_bytes / 1e6:.0f} MB",
        "under 3 s and 300 MB",
        seconds < 3 and peak_bytes < 300e6,
    )
