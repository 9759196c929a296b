"""A new site: how soon it is playable and stocked, and what it weighs."""

import html
import re
import statistics
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import pytest

from lampsite.core import clock
from puzzles.game.registry import games
from puzzles.schedule.practice import STOCK_OF_EACH_KIND, kinds_of
from tests.benchmarks.report import Row
from tests.benchmarks.timing import milliseconds, seconds
from tests.services.processes import wait_until
from tests.services.servers import Postgres, Redis
from tests.services.site import Site

KINDS = [kind for game in games() for kind in kinds_of(game)]
MEGABYTE = 1_000_000


def run():
    with tempfile.TemporaryDirectory() as scratch:
        yield from first_run(Site(Path(scratch, "first"), LAMPSITE_FIRST_DAY=""))
        yield year_of_boards(Site(Path(scratch, "year"), days_old=0, LAMPSITE_GAMES="lamps"))
        # One visitor asks for every kind, which would be over the limit.
        unstocked = Site(Path(scratch, "no worker"), LAMPSITE_RATE_LIMIT=1_000_000)
        with unstocked.serve(only=["web"]) as server:
            yield practice_row("with no worker and no stock", server, target=2000)
        yield second_worker(Path(scratch))


def count(site, table):
    return site.query(f"SELECT count(*) FROM puzzles_{table}")[0][0]


def first_run(site):
    start = time.perf_counter()
    with site.serve(first_run=True) as server:
        assert server.get("/").status == 200
        taken = time.perf_counter() - start
        yield Row("First run to today's board", f"{taken:.1f} s", "under 5 s", taken < 5)
        assert {server.get_patiently(f"/{game}/today/").status for game in games()} == {200}
        taken = time.perf_counter() - start
        yield Row("First run to today's board of every game", f"{taken:.1f} s", "", None)

        peak = 0

        def is_full():
            nonlocal peak
            peak = max(peak, megabytes(server))
            stocked = count(site, "practiceboard") >= len(KINDS) * STOCK_OF_EACH_KIND
            return stocked and count(site, "schedulingrun")

        wait_until(is_full, "the schedule and the stock are full", 1800, pause=0.5)
        taken = time.perf_counter() - start
        yield Row("First run to a full schedule and practice stock", f"{taken:.0f} s", "", None)
        yield practice_row("from stock", server, target=200)

        use_every_game(server)
        peak = max(peak, megabytes(server))
        work = f"Resident memory of all of `serve` with {len(games())} games, at its highest"
        figure = f"{peak:.0f} MB in {len(server.family())} processes"
        yield Row(work, figure, "under 450 MB", peak < 450)


def megabytes(server):
    return sum(process.memory_info().rss for process in server.family()) / MEGABYTE


def use_every_game(server):
    """Often enough that each web process has done it all."""
    for game in games() * 10:
        for page in ("guide", "archive", "more"):
            assert server.get_patiently(f"/{game}/{page}/").status == 200
        marks = re.search(r'name="marks" value="(.*?)"', server.get(f"/{game}/today/").text)[1]
        hint = {"marks": html.unescape(marks), "action": "hint"}
        assert server.post(f"/{game}/{clock.today()}/move/", hint).status == 200
        assert server.get("/admin/login/").status == 200


def year_of_boards(site):
    site.run("migrate")
    taken = seconds(site.run, "schedule")
    assert count(site, "dailyboard") >= 366
    return Row("A year of Lamps, stored by `schedule`", f"{taken:.1f} s", "under 10 s", taken < 10)


def fresh_address(kind):
    game, level, size, rule = kind
    return f"/{game}/drill/{rule}/" if rule else f"/{game}/more/new/?level={level}&size={size}"


def practice_row(situation, server, target):
    def ask(kind):
        reply = server.get(fresh_address(kind))
        if reply.status != 202:  # an honest "try again"
            assert server.get(reply.headers["Location"]).status == 200

    times = [milliseconds(ask, kind) for kind in KINDS]
    figure = f"median {statistics.median(times):.0f} ms, slowest {max(times):,.0f} ms"
    work = f"A practice board or drill of each kind, {situation}"
    return Row(work, figure, f"under {target:,} ms", max(times) < target)


def second_worker(folder):
    work = "A thousand boards on PostgreSQL and Redis, two workers against one"
    try:
        postgres, redis = Postgres(), Redis()
    except pytest.skip.Exception as missing:
        return Row(work, f"not measured: {missing}", "", None)

    def fill_with(workers):
        services = {"DATABASE_URL": postgres.new_database(), "CELERY_BROKER_URL": redis.url}
        site = Site(folder / f"{workers} workers", days_old=4 * 365, **services)
        with ExitStack() as running:
            for _ in range(workers):
                running.enter_context(site.worker())
            site.python("from puzzles.tasks import fill_schedule; fill_schedule.delay()")
            filled = lambda: count(site, "dailyboard") > 1000  # noqa: E731
            return seconds(wait_until, filled, "the boards are made", 300, 0.25)

    with postgres, redis:
        one, two = fill_with(1), fill_with(2)
    return Row(work, f"{two / one:.2f}× ({two:.1f} s against {one:.1f} s)", "under 1×", two < one)
