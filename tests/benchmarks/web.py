"""Requests a second against a constant view, and what the slowest hint costs against a move."""

import shutil
import tempfile
import timeit
from datetime import timedelta
from functools import partial
from pathlib import Path

from lampsite.core import clock
from puzzles.engine.budget import Budget
from puzzles.game.registry import games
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
        yield from every_game(Site(Path(scratch, "week"), days_old=7, **WITH_CONSTANT_VIEW))
        for game in games():
            if game.has_check:
                year = Site(Path(scratch, game.slug), days_old=364, LAMPSITE_GAMES=game.slug)
                yield slowest_hint(year, game)


def every_game(site):
    sunday = clock.today() - timedelta(clock.today().isoweekday())
    site.run("schedule", "--days=0")
    with site.serve(only=["web"]) as server:
        rate = partial(requests_per_second, server)
        for game in games():
            board, answer = stored_boards(site, game, f"day = '{sunday}'")[str(sunday)]
            way = way_through(game, board, answer)
            move = partial(rate, f"/{game}/{sunday}/move/", {"marks": way[len(way) // 2]})
            work = (
                f"{game.name}: a move halfway through a Sunday ({game.maker.describe_size(board)})"
            )
            yield against_constant(work, move, rate, 0.5)
        yield against_constant("Today's page, counted", partial(rate, "/"), rate, 0.4)
    assert site.query(f"SELECT 1 FROM tallies_tally WHERE day = '{clock.today()}'")


def stored_boards(site, game, condition):
    """Each day's board and answer."""
    rows = f"SELECT day, grid, answer FROM puzzles_dailyboard WHERE game = '{game}' AND {condition}"
    return {
        day: (board := game.notation.read(grid), game.play.read(board, answer))
        for day, grid, answer in site.query(rows)
    }


def way_through(game, board, answer):
    """The marks of each unsolved position that the solver passes."""
    return [frame.marks for frame in game.replay(board, answer, Budget.for_command())[:-1]]


def against_constant(work, measure, rate, target):
    ratio, ours, constant = compare(measure, partial(rate, "/constant/"))
    figure = f"{ratio:.2f}× ({ours:,.0f} against {constant:,.0f} a second)"
    return Row(f"{work}, against a constant view", figure, f"at least {target}×", ratio >= target)


def slowest_hint(site, game):
    site.run("schedule", "--days=0")
    days = stored_boards(site, game, "true")
    turns = [(day, marks) for day in days for marks in way_through(game, *days[day])]

    def least_time(turn):
        (board, answer), marks = days[turn[0]], turn[1]
        hint = partial(game.hint, board, game.play.read(board, marks), answer)
        return min(timeit.repeat(lambda: hint(Budget.for_request(), 0), number=1, repeat=3))

    day, marks = max(turns, key=least_time)
    with site.serve(only=["web"]) as server:
        rate = partial(requests_per_second, server, f"/{game}/{day}/move/")
        # The site remembers hints. With another count of earlier ones, each is worked out anew.
        move, hint = (
            partial(rate, {"marks": marks, "action": action}, counting="hints")
            for action in ("move", "hint")
        )
        ratio, moves, hints = compare(move, hint)
    work = f"{game.name}: the slowest of {len(turns):,} hints on {len(days)} days, against a move"
    figure = f"{ratio:.1f}× ({hints:,.0f} against {moves:,.0f} a second)"
    return Row(work, figure, "at most 10×", ratio <= 10)
