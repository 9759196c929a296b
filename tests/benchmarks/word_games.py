"""Ladder and Slide: a year of each, and their slowest hints."""

import random
import shutil
import tempfile
import timeit
from functools import partial

from puzzles.games.slide.engine.hints import next_slide

from puzzles.engine.budget import Budget
from puzzles.game.registry import game_named
from puzzles.games.ladder.engine.graph import neighbours
from puzzles.games.slide.engine.board import solvable
from tests.benchmarks.lamps_engine import measured
from tests.benchmarks.load import compare, requests_per_second
from tests.benchmarks.report import Row
from tests.benchmarks.year import make_year
from tests.services.site import Site

GOAL = "lostviewdumpcry."
TRAYS = 20


def run():
    for slug in ("ladder", "slide"):
        seconds, megabytes = measured(make_year, slug)
        yield Row(
            f"{game_named(slug).name}: a year of dailies with their pars, Django's start included",
            f"{seconds:.1f} s of CPU, {megabytes:.0f} MB",
            "under 10 s and 150 MB",
            seconds < 10 and megabytes < 150,
        )
    yield slowest_slide_hint()
    yield slowest_ladder_hint()


def slowest_slide_hint():
    rng = random.Random(0)
    shuffled = iter(lambda: "".join(rng.sample(GOAL, len(GOAL))), None)
    trays = filter(partial(solvable, goal=GOAL), shuffled)
    seconds = max(measured(hint_at_slide, next(trays))[0] for _ in range(TRAYS))
    work = f"Slide: the slowest hint of {TRAYS} shuffled 4×4 trays, each the first in its process"
    return Row(work, f"{seconds:.2f} s of CPU", "under 1 s", seconds < 1)


def hint_at_slide(tray):
    assert next_slide(tray, GOAL, Budget.for_request()).parts["letter"] in GOAL


def slowest_ladder_hint():
    """Of the hints at each start of a year, and one wrong step from it."""
    work = "Ladder: the slowest hint of a year, against a move"
    if not shutil.which("wrk"):
        return Row(work, "not measured: apt-get install wrk", "", None)
    game = game_named("ladder")

    def least_time(turn):
        hint = partial(game.hint, *turn, Budget.for_request(), 0)
        return min(timeit.repeat(hint, number=1, repeat=3))

    turns = [
        (board, ladder, answer)
        for board, answer in make_year("ladder")
        for ladder in (answer[:1], (board.start, neighbours(len(board.start))[board.start][0]))
    ]
    board, ladder, _ = max(turns, key=least_time)
    marks = game.play.write(board, ladder)
    with tempfile.TemporaryDirectory() as scratch:
        site = Site(scratch, LAMPSITE_GAMES="ladder")
        site.run("schedule", "--days=0")
        # Hints on a linked board count against the rate limit, and a daily's do not.
        [(day,)] = site.query("SELECT min(day) FROM puzzles_dailyboard")
        answer = game.play.write(board, game.judge(board, Budget.for_command()).answer)
        site.query(
            f"UPDATE puzzles_dailyboard SET grid = '{board}', answer = '{answer}' "
            f"WHERE day = '{day}'"
        )
        with site.serve(only=["web"]) as server:
            rate = partial(requests_per_second, server, f"/ladder/{day}/move/")
            move, hint = (
                partial(rate, {"marks": marks, "action": action}, counting="hints")
                for action in ("move", "hint")
            )
            ratio, moves, hints = compare(move, hint)
    figure = f"{ratio:.1f}× ({hints:,.0f} against {moves:,.0f} a second)"
    return Row(work, figure, "at most 10×", ratio <= 10)
