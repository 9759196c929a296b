"""Requests a second against a constant view, and what the slowest hint costs against a move."""

import shutil
import tempfile
from datetime import timedelta
from functools import partial

from lampsite.core import clock
from puzzles.engine.budget import Budget
from puzzles.game.registry import games
from tests.benchmarks.load import compare, requests_per_second
from tests.benchmarks.report import Row
from tests.benchmarks.timing import cpu_time
from tests.contract.samples import sample_of
from tests.services.site import PROJECT, Site

WITH_CONSTANT_VIEW = {
    "DJANGO_SETTINGS_MODULE": "tests.benchmarks.constant_site",
    "PYTHONPATH": PROJECT,
}
SUNDAYS = 52
TIMED_AGAIN = 10
FIRST_HINTS = 20  # A process builds its tables for the first, which could take up a whole round.
MOST_FOR_A_HINT = 20


def run():
    if not shutil.which("wrk"):
        yield Row("Requests a second", "not measured: apt-get install wrk", "", None)
        return
    sunday = clock.today() - timedelta(clock.today().isoweekday())
    # The other games' hints are searches of another order: see the topic `engines`.
    hinted = [game for game in games() if game.has_check or game.slug == "ladder"]
    slowest = {game: slowest_hint(game, game.maker.level_for(sunday)) for game in hinted}
    with tempfile.TemporaryDirectory() as scratch:
        site = Site(scratch, days_old=7, **WITH_CONSTANT_VIEW)
        site.run("schedule", "--days=0")
        sundays = {game: sample_of(game, game.maker.level_for(sunday)) for game in games()}
        # Hints on a linked board count against the rate limit, and a daily's do not.
        for game, sample in (sundays | {game: slowest[game][0] for game in hinted}).items():
            line, answer = game.notation.write(sample.board), sample.marks(sample.answer)
            site.query(
                f"UPDATE puzzles_dailyboard SET grid = {quoted(line)}, answer = {quoted(answer)} "
                f"WHERE game = '{game}' AND day = '{sunday}'"
            )
            sundays[game] = sample
        with site.serve(only=["web"]) as server:
            rate = partial(requests_per_second, server)
            for game, sample in sundays.items():
                path = f"/{game}/{sunday}/move/"
                turn, way = partial(rate, path), way_through(sample)
                size = game.maker.describe_size(sample.board)
                work = f"{game.name}: a move halfway through a Sunday ({size})"
                move = partial(turn, {"marks": way[len(way) // 2]})
                yield against_constant(work, move, rate, 0.5)
                if game in slowest:
                    hint = {"marks": slowest[game][1], "action": "hint"}
                    for number in range(FIRST_HINTS):
                        assert server.post(path, hint | {"hints": number}).status == 200
                    yield against_a_move(game, turn, hint["marks"])
            yield against_constant("Today's page, counted", partial(rate, "/"), rate, 0.4)
        assert site.query(f"SELECT 1 FROM tallies_tally WHERE day = '{clock.today()}'")


def quoted(text):
    return "'" + text.replace("'", "''") + "'"


def way_through(sample):
    """The marks of each unsolved position that the solver passes."""
    frames = sample.game.replay(sample.board, sample.answer, Budget.for_command())
    return list(dict.fromkeys(frame.marks for frame in frames[:-1]))


def slowest_hint(game, level):
    """Its board and its marks, among a year's Sundays."""

    def time_of(turn):
        sample, marks = turn
        position = game.play.read(sample.board, marks)
        return cpu_time(game.hint, sample.board, position, sample.answer, Budget.for_request(), 0)

    samples = (sample_of(game, level, seed) for seed in range(SUNDAYS))
    turns = sorted(((one, marks) for one in samples for marks in way_through(one)), key=time_of)
    return max(turns[-TIMED_AGAIN:], key=lambda turn: min(map(time_of, [turn] * 5)))


def against_constant(work, measure, rate, target):
    ratio, ours, constant = compare(measure, partial(rate, "/constant/"))
    figure = f"{ratio:.2f}× ({ours:,.0f} against {constant:,.0f} a second)"
    return Row(f"{work}, against a constant view", figure, f"at least {target}×", ratio >= target)


def against_a_move(game, turn, marks):
    # The site remembers hints. With another count of earlier ones, each is worked out anew.
    move, hint = (
        partial(turn, {"marks": marks, "action": action}, counting="hints")
        for action in ("move", "hint")
    )
    ratio, moves, hints = compare(move, hint)
    work = f"{game.name}: the slowest hint of {SUNDAYS} Sundays, against a move"
    figure = f"{ratio:.1f}× ({hints:,.0f} against {moves:,.0f} a second)"
    return Row(work, figure, f"at most {MOST_FOR_A_HINT}×", ratio <= MOST_FOR_A_HINT)
