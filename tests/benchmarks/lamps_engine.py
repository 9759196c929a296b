"""The Lamps engine against Tatham's generator and CaDiCaL, in CPU time."""

import multiprocessing
import os
import random
import re
import resource
import shutil
import subprocess
import time
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from itertools import islice
from pathlib import Path

from puzzles.games.lamps.engine.levels import DAILY_SIZE

from puzzles.engine.levels import Level
from puzzles.games.lamps.engine.board import Board, Position
from puzzles.games.lamps.engine.counting import find_answers
from puzzles.games.lamps.engine.generator import distinct_puzzles
from puzzles.games.lamps.engine.reasoning import explain, next_step
from tests.benchmarks.report import Row
from tests.games.lamps.engine.oracle import sat_answers
from tests.games.lamps.engine.samples import NO_PUBLISHED_BOARDS, published

# For each level, its days in a year and the nearest settings of Tatham's generator.
YEAR = {
    Level.EASY: (104, "7x7b26s2d0"),
    Level.MIDDLE: (104, "8x8b25s2d1"),
    Level.HARD: (105, "9x9b22s2d1"),
    Level.SUNDAY: (52, "9x9b22s2d2"),
}
# We and the peer take turns, so that a busy spell on the machine slows both.
ROUNDS = 5


def run() -> Iterable[Row]:
    yield from year_rows()
    yield from published_rows()
    seconds = slowest_hint(puzzle.board for puzzle in dailies(Level.SUNDAY, seed=0))
    yield Row("The slowest hint of 52 Sundays, engine only", f"{seconds * 1000:.2f} ms", "", None)


def year_rows():
    work, target = "A year of dailies, proofs included", "at most 1.0× sgt-lightup, under 150 MB"
    program = shutil.which("sgt-lightup", path=os.environ["PATH"] + os.pathsep + "/usr/games")
    ours = theirs = megabytes = 0
    for seed in range(ROUNDS):
        seconds, peak = measured(make_year, seed)
        ours, megabytes = ours + seconds / ROUNDS, max(megabytes, peak)
        theirs += tatham_year(program, seed) / ROUNDS if program else 0
    if program:
        figure = f"{compared(ours, theirs)}, {megabytes:.0f} MB"
        yield Row(work, figure, target, ours <= theirs and megabytes < 150)
    else:
        yield Row(work, f"{ours:.2f} s; install sgt-puzzles to compare", target, None)


def published_rows():
    grids = [tuple(row["grid"]) for row in published()]
    if not grids:
        yield Row("Proving and explaining published boards", NO_PUBLISHED_BOARDS, "", None)
        return
    jobs = (prove_with_cadical, prove, explain_all)
    rounds = [[measured(job, grids) for job in jobs] for _ in range(ROUNDS)]
    peer, proving, explaining = (sum(r[job][0] for r in rounds) / ROUNDS for job in range(3))
    megabytes = max(r[2][1] for r in rounds)
    yield Row(
        f"Proving the {len(grids)} published boards unique",
        compared(proving, peer),
        "at most 1.0× CaDiCaL",
        proving <= peer,
    )
    yield Row(
        f"Explaining all {len(grids)} to the end",
        f"{compared(explaining, peer)}, {megabytes:.0f} MB",
        "at most 15× CaDiCaL, under 300 MB",
        explaining <= 15 * peer and megabytes < 300,
    )


def slowest_hint(boards):
    """Seconds for the slowest hint met by following hints alone."""
    slowest = 0
    for board in boards:
        position = Position()
        while step := next_step(board, position):
            slowest = max(slowest, min(cpu_time(next_step, board, position) for _ in range(5)))
            position = Position(position.lamps | step.lamps, position.dots | step.dots)
    return slowest


def dailies(level, seed):
    puzzles = distinct_puzzles(level, DAILY_SIZE[level], random.Random(seed))
    return list(islice(puzzles, YEAR[level][0]))


def make_year(seed):
    assert sum(len(dailies(level, seed)) for level in YEAR) == 365


def tatham_year(program, seed):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    for days, settings in YEAR.values():
        ids = subprocess.check_output([program, "--generate", str(days), f"{settings}#{seed}"])
        assert len(set(ids.split())) == days
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def prove_with_cadical(grids):
    assert all(len(sat_answers(rows)) == 1 for rows in grids)


def prove(grids):
    assert all(len(find_answers(Board(rows))) == 1 for rows in grids)


def explain_all(grids):
    assert all(explain(Board(rows)).solved for rows in grids)


def compared(ours, theirs):
    return f"{ours / theirs:.2f}× ({ours:.2f} s against {theirs:.2f} s)"


def measured(job, *arguments):
    """CPU seconds and peak megabytes of a job, in a new process so that the peak is its own."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(_measure, job, *arguments).result()


def _measure(job, *arguments):
    seconds = cpu_time(job, *arguments)
    # Linux carries getrusage's peak over from the parent process, but not this one.
    status = Path("/proc/self/status").read_text()
    return seconds, int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024


def cpu_time(job, *arguments):
    start = time.process_time()
    job(*arguments)
    return time.process_time() - start
