"""Requests a second against a constant view, and what the slowest hint costs against a move."""

import shutil
import tempfile
import timeit
from functools import partial

from lampsite.core import clock
from puzzles.games.lamps.engine.board import Board, Position
from puzzles.games.lamps.engine.reasoning import explain
from puzzles.play.marks import write_marks
from puzzles.play.replies import after, reply_to_hint
from tests.benchmarks.load import compare, requests_per_second
from tests.benchmarks.report import Row
from tests.services.site import PROJECT, Site

WITH_CONSTANT_VIEW = {
    "DJANGO_SETTINGS_MODULE": "tests.benchmarks.constant_site",
    "PYTHONPATH": PROJECT,
}


def run():
    if not shutil.which("wrk"):
        yield Row("Requests a second", "not measured: apt-get install wrk", "", None)
        return
    with tempfile.TemporaryDirectory() as scratch:
        site = Site(scratch, days_old=52 * 7 - 1, **WITH_CONSTANT_VIEW)
        with site.serve(only=["web"]) as server:
            rate = partial(requests_per_second, server)
            sundays = site.query("SELECT day, grid FROM puzzles_dailyboard WHERE level = 'sunday'")
            turns = [turn for day, grid in sundays for turn in turns_of(day, Board.from_line(grid))]

            day, marks = half_played(turns)
            move = partial(rate, f"/lamps/{day}/move/", {"marks": marks})
            yield against_constant("A 9×9 move", move, rate, 0.5)
            yield against_constant("Today's page, counted", partial(rate, "/"), rate, 0.4)
            assert site.query(f"SELECT 1 FROM tallies_tally WHERE day = '{clock.today()}'")
            assert "Tallies are being missed" not in server.log()
            yield slowest_hint(turns, len(sundays), rate)


def turns_of(day, board):
    """Each position that following hints leads through, with the least time its hint takes."""
    explanation, position = explain(board), Position()
    for step in explanation.steps:
        hint = partial(reply_to_hint, board, position, explanation.position.lamps)
        yield day, write_marks(board, position), min(timeit.repeat(hint, number=1, repeat=3))
        position = after(position, step)


def half_played(turns):
    one_game = [(day, marks) for day, marks, _ in turns if day == turns[0][0]]
    return one_game[len(one_game) // 2]


def against_constant(work, measure, rate, target):
    ratio, ours, constant = compare(measure, partial(rate, "/constant/"))
    figure = f"{ratio:.2f}× ({ours:,.0f} against {constant:,.0f} a second)"
    return Row(f"{work}, against a constant view", figure, f"at least {target}×", ratio >= target)


def slowest_hint(turns, boards, rate):
    day, marks, _ = max(turns, key=lambda turn: turn[-1])
    move, hint = (
        partial(rate, f"/lamps/{day}/move/", {"marks": marks, "action": action})
        for action in ("move", "hint")
    )
    ratio, moves, hints = compare(move, hint)
    work = f"The slowest of {len(turns):,} hints on {boards} Sunday boards, against a move there"
    figure = f"{ratio:.1f}× ({hints:,.0f} against {moves:,.0f} a second)"
    return Row(work, figure, "at most 10×", ratio <= 10)
