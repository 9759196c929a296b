"""The engines of Boxes and Bridges against Tatham's generators and CaDiCaL, in CPU time."""

import random
import resource
import subprocess
from collections import Counter
from contextlib import suppress
from functools import partial
from itertools import islice

import django
import pytest
from puzzles.engine.twins import without_twins

from puzzles.engine.budget import Budget, OutOfBudget
from puzzles.engine.levels import Level
from puzzles.game.registry import game_named
from tests.benchmarks.lamps_engine import YEAR, compared, cpu_time, measured
from tests.benchmarks.report import Row
from tests.games.number_grids import samples

# What follows the size for each level: the nearest settings of Tatham's generator.
PEER_SETTINGS = {"boxes": ["", "", "", ""], "bridges": ["m2d0", "m2d1", "m2d2", "m2d2"]}
# We and the peer take turns, so that a busy spell on the machine slows both.
ROUNDS = 3


def run():
    for game in map(game_named, samples.SLUGS):
        yield year(game)
        if published := samples.published(game):
            yield proving(game, published)
            yield explaining(game, published)
        else:
            yield Row(f"{game.name}: published boards", samples.no_published_boards(game), "", None)


def year(game):
    work, target = (
        f"{game.name}: a year of dailies, proofs included",
        "at most 20× Tatham's, 150 MB",
    )
    try:
        program = samples.tatham_program(game)
    except pytest.skip.Exception as missing:
        return Row(work, f"not measured: {missing}", target, None)
    ours = theirs = 0
    for seed in range(ROUNDS):
        ours += cpu_time(make_year, game, seed) / ROUNDS
        theirs += tatham_year(game, program, seed) / ROUNDS
    _seconds, megabytes = measured(start_and_make_year, game.slug)
    figure = f"{compared(ours, theirs)}, {megabytes:.0f} MB"
    return Row(work, figure, target, ours <= 20 * theirs and megabytes < 150)


def start_and_make_year(slug):
    django.setup()
    make_year(game_named(slug), 0)


def make_year(game, seed):
    rng = random.Random(seed)

    def make(level, size):
        return game.maker.generate(level, size, rng, Budget.for_command(), frozenset()).board

    for level, size in game.maker.daily_sizes.items():
        boards = without_twins(partial(make, level, size), game.notation.canonical, level)
        assert len(list(islice(boards, YEAR[level][0]))) == YEAR[level][0]


def tatham_year(game, program, seed):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    for (level, size), more in zip(
        game.maker.daily_sizes.items(), PEER_SETTINGS[game.slug], strict=True
    ):
        days, settings = YEAR[level][0], f"{size}x{size}{more}#{seed}"
        assert (
            len(subprocess.check_output([program, "--generate", str(days), settings]).split())
            == days
        )
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def proving(game, published):
    ours, theirs, decided = 0, 0, []

    def prove(board):
        with suppress(OutOfBudget):
            decided.append(len(game.find_answers(board, Budget.for_command())))

    for board, _known in published:
        ours += cpu_time(prove, board)
        theirs += cpu_time(samples.oracle(game).sat_answers, board.rows)
    assert set(decided) == {1}
    return Row(
        f"{game.name}: proving the {len(published)} published boards unique",
        f"{compared(ours, theirs)}, {len(decided)} decided",
        "at most 2× CaDiCaL, 98% decided",
        ours <= 2 * theirs and len(decided) >= 0.98 * len(published),
    )


def explaining(game, published):
    levels = Counter()
    for board, known in published:
        with suppress(OutOfBudget):
            budget = Budget.for_command()
            level, steps, solved = game.explain(board, game.find_answers(board, budget)[0], budget)
            assert not samples.wrong_steps(game, board, steps, known)
            levels[level] += solved
    by_level = ", ".join(f"{levels[level]} {level}" for level in Level)
    return Row(
        f"{game.name}: published boards explained to the end, what-ifs allowed",
        f"{levels.total()} of {len(published)} ({by_level})",
        "at least 95%",
        levels.total() >= 0.95 * len(published),
    )
