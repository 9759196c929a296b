"""Each game's engine, in CPU time: a year of its dailies, and its published boards.

We and the peer take turns, so that a busy spell on the machine slows both.
"""

import os
import random
import subprocess
import sys
from collections import Counter
from contextlib import suppress
from functools import partial
from importlib.util import find_spec

import pytest

from lightsout.engine.census import census
from puzzles.engine.budget import Budget, OutOfBudget
from puzzles.engine.levels import Level
from puzzles.game.registry import game_named, games
from puzzles.game.replies import MoveRefusedError, PositionError
from puzzles.game.squares import Scene
from tests.benchmarks.report import Row
from tests.benchmarks.timing import compared, cpu_time, measured
from tests.benchmarks.year import DAYS, make_year
from tests.contract.forms import parse
from tests.contract.samples import sample_of
from tests.games import tatham
from tests.games.boxes import oracle as boxes
from tests.games.bridges import oracle as bridges
from tests.games.lamps.engine import oracle as lamps
from tests.games.picture.engine import oracle as picture
from tests.games.published import rows_named_by
from tests.services.site import PROJECT

ROUNDS = 3
MOST_MEGABYTES = 150
USUAL_SECONDS_A_YEAR, SECONDS_A_YEAR = 10, {"picture": 15}
# The most that a year may take against Tatham's generator, and its nearest settings by level.
TATHAM = {
    "lamps": (1, ["7x7b26s2d0", "8x8b25s2d1", "9x9b22s2d1", "9x9b22s2d2"]),
    "boxes": (20, ["7x7", "8x8", "9x9", "10x10"]),
    "bridges": (20, ["7x7m2d0", "8x8m2d1", "9x9m2d2", "10x10m2d2"]),
}
# The variable that names the published boards, and CaDiCaL's answers to one of them.
PUBLISHED = {
    "lamps": ("PUBLISHED_AKARI", lambda board: lamps.sat_answers(board.rows)),
    "picture": ("PUBLISHED_PICTURE", lambda board: picture.sat_answers(board.rows, board.columns)),
    "boxes": ("PUBLISHED_BOXES", lambda board: boxes.sat_answers(board.rows)),
    "bridges": ("PUBLISHED_BRIDGES", lambda board: bridges.sat_answers(board.rows)),
}
MOST_FOR_EXPLAINING = 15
MOST_WITH_START_UP = 2
ORACLE_COMMAND = """
import sys
from tests.games.lamps.engine.oracle import sat_answers
for line in sys.stdin:
    print(sat_answers(line.strip().split("/")))
"""
STRAY_POSITIONS, STRAY_MOVES = 5, 600


def run():
    for game in games():
        if find_spec(f"tests.benchmarks.{game}"):  # It has a topic of its own.
            continue
        yield year_against_tatham(game) if game.slug in TATHAM else year(game)
        if game.slug in PUBLISHED:
            yield from published(game, *PUBLISHED[game.slug])
        if not game.has_check:
            yield hint_far_from_the_way(game)
    if os.environ.get("PUBLISHED_AKARI"):
        yield from proving_through_the_command()
    seconds, megabytes = measured(census, 5)
    figure, met = f"{seconds:.2f} s, {megabytes:.0f} MB", seconds < 3 and megabytes < 300
    yield Row("Light Switch: the 5×5 census", figure, "under 3 s and 300 MB", met)


def year(game):
    seconds, megabytes = measured(make_and_judge_year, game.slug)
    most = SECONDS_A_YEAR.get(game.slug, USUAL_SECONDS_A_YEAR)
    return Row(
        f"{game.name}: a year of dailies, made and judged",
        f"{seconds:.1f} s, {megabytes:.0f} MB",
        f"under {most} s and {MOST_MEGABYTES} MB",
        seconds < most and megabytes < MOST_MEGABYTES,
    )


def make_and_judge_year(slug):
    game = game_named(slug)
    for day, board in zip(DAYS, make_year(slug), strict=True):
        verdict = game.judge(board, Budget.for_command())
        assert (verdict.level, verdict.problem) == (game.maker.level_for(day), "")


def year_against_tatham(game):
    most, settings = TATHAM[game.slug]
    work = f"{game.name}: a year of dailies, proofs included"
    target = f"at most {most}× Tatham's, under {MOST_MEGABYTES} MB"
    days = Counter(map(game.maker.level_for, DAYS))

    def peer(seed):
        for level, setting in zip(game.levels, settings, strict=True):
            ids = tatham.generate(game.slug, days[level], f"{setting}#{seed}")
            assert len(ids.split()) == days[level]

    ours = theirs = megabytes = 0
    for seed in range(ROUNDS):
        try:
            theirs += cpu_time(peer, seed) / ROUNDS
        except pytest.skip.Exception as missing:
            return Row(work, f"not measured: {missing}", target, None)
        seconds, peak = measured(make_year, game.slug, seed)
        ours, megabytes = ours + seconds / ROUNDS, max(megabytes, peak)
    met = ours <= most * theirs and megabytes < MOST_MEGABYTES
    return Row(work, f"{compared(ours, theirs)}, {megabytes:.0f} MB", target, met)


def read_published(game, variable):
    lines = (row.get("id") or "/".join(row["grid"]) for row in rows_named_by(variable))
    return map(game.notation.read, lines)


def published(game, variable, oracle):
    if not (count := len(rows_named_by(variable))):
        yield Row(f"{game.name}: published boards", f"not measured: set {variable}", "", None)
        return

    def prove(board):
        assert len(game.find_answers(board, Budget.for_command())) == 1

    ours = theirs = 0
    for board in read_published(game, variable):
        ours += cpu_time(prove, board)
        theirs += cpu_time(oracle, board)
    work = f"{game.name}: proving {count} published boards unique"
    yield Row(work, compared(ours, theirs), "at most 1× CaDiCaL", ours <= theirs)

    levels = Counter()
    ours = sum(cpu_time(explain, game, board, levels) for board in read_published(game, variable))
    _seconds, megabytes = measured(explain_the_largest, game.slug, variable)
    by_level = ", ".join(f"{levels[level]} {level}" for level in Level)
    yield Row(
        f"{game.name}: explaining them",
        f"{compared(ours, theirs)}, {megabytes:.0f} MB; {levels.total()} to the end ({by_level})",
        f"at most {MOST_FOR_EXPLAINING}× CaDiCaL, under 300 MB, 99% to the end",
        ours <= MOST_FOR_EXPLAINING * theirs and megabytes < 300 and levels.total() >= 0.99 * count,
    )


def explain(game, board, levels):
    """Counts its level, if the steps reach the end. No step may go against the answer."""
    play, start, budget = game.play, game.play.start(board), Budget.for_command()
    with suppress(OutOfBudget):
        [answer] = game.find_answers(board, budget)
        level, steps, solved = game.solver(board, answer, budget).explain(start)
        drawn = play.with_marks(board, start, (mark for step in steps for mark in step.draws))
        assert not play.wrong_marks(drawn, answer)
        ruled_out = {mark for step in steps for mark in step.rules_out}
        assert ruled_out.isdisjoint(play.missing_marks(start, answer))
        levels[level] += solved


def explain_the_largest(slug, variable):
    game = game_named(slug)
    largest = max(read_published(game, variable), key=lambda board: board.width * board.height)
    explain(game, largest, Counter())


def proving_through_the_command():
    """As links in a file. A run on one small board stands for each side's start-up."""
    real = os.environ | {"DJANGO_SETTINGS_MODULE": "lampsite.settings"}
    rows = rows_named_by("PUBLISHED_AKARI")

    def least(command, lines):
        work = partial(subprocess.run, [sys.executable, *command], input="\n".join(lines))
        options = {"cwd": PROJECT, "env": real, "stdout": subprocess.DEVNULL, "text": True}
        return min(cpu_time(partial(work, check=True, **options)) for _ in range(ROUNDS))

    solve = ["-m", "lampsite", "solve", "--count-only", "--json"]
    links, grids = [row["puzzlink"] for row in rows], ["/".join(row["grid"]) for row in rows]
    sides = [(solve, links), (["-c", ORACLE_COMMAND], grids)]
    runs = [(command, lines[:count]) for count in (len(rows), 1) for command, lines in sides]
    rounds = [[least(*one) for one in runs] for _ in range(ROUNDS)]
    ours, theirs, our_start, their_start = map(min, zip(*rounds, strict=True))
    work = "Lamps: proving them through `solve --count-only`"
    target, met = f"at most {MOST_WITH_START_UP}× CaDiCaL", ours <= MOST_WITH_START_UP * theirs
    yield Row(f"{work}, with start-up", compared(ours, theirs), target, met)
    ours, theirs = ours - our_start, theirs - their_start
    yield Row(f"{work}, less start-up", compared(ours, theirs), "under 1× CaDiCaL", ours < theirs)


def hint_far_from_the_way(game):
    sample = sample_of(game, list(game.levels)[-1])
    strayed = {stray(sample, random.Random(seed)) for seed in range(STRAY_POSITIONS)}
    turn = game.slug, game.notation.write(sample.board), sample.marks(sample.answer)
    seconds = max(measured(hint, *turn, marks)[0] for marks in strayed)
    work = f"{game.name}: the slowest hint after random presses, each the first in its process"
    return Row(work, f"{seconds:.2f} s", "under 1 s", seconds < 1)


def stray(sample, rng):
    """The marks after presses on the board, if it has anything to press."""
    game, board, position = sample.game, sample.board, sample.start
    for _ in range(STRAY_MOVES):
        if buttons := parse(game.display.draw(board, position, Scene())).select("button[value]"):
            pressed = rng.choice(buttons)
            with suppress(MoveRefusedError, PositionError):
                after = game.play.move(board, position, {pressed["name"]: pressed["value"]})
                position = position if sample.is_solved(after) else after
    return sample.marks(position)


def hint(slug, line, answer, marks):
    game = game_named(slug)
    read = partial(game.play.read, board := game.notation.read(line))
    assert game.hint(board, read(marks), read(answer), Budget.for_request(), 1).applied
