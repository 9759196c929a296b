"""A new site: how soon it is playable and stocked, and what it weighs."""

import statistics
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import pytest

from puzzles.games.lamps.engine.generator import SIZES
from puzzles.practice import STOCK_OF_EACH_KIND
from puzzles.toolkit.levels import PLAYABLE_LEVELS
from tests.benchmarks.report import Row
from tests.benchmarks.timing import milliseconds, seconds
from tests.services.crawling import GZIP, assets_of
from tests.services.processes import wait_until
from tests.services.servers import Postgres, Redis
from tests.services.site import Site

KINDS = [(level, size) for level in PLAYABLE_LEVELS for size in SIZES]
MEGABYTE = 1_000_000


def run():
    with tempfile.TemporaryDirectory() as scratch:
        yield from first_run(Site(Path(scratch, "first"), LAMPSITE_FIRST_DAY=""))
        yield year_of_boards(Site(Path(scratch, "year"), days_old=0))
        with Site(Path(scratch, "no worker")).serve(only=["web"]) as server:
            yield practice_row("with no worker and no stock", server, target=2000)
        yield second_worker(Path(scratch))


def count(site, table):
    return site.query(f"SELECT count(*) FROM puzzles_{table}")[0][0]


def first_run(site):
    start = time.perf_counter()
    with site.serve() as server:
        page = server.get("/", GZIP)
        taken = time.perf_counter() - start
        assert page.status == 200
        yield Row("First run to today's board", f"{taken:.1f} s", "under 5 s", taken < 5)

        replies = [page, *assets_of(server, "/").values()]
        weight = sum(len(reply.body) for reply in replies) / 1000
        figure = f"{weight:.1f} kB in {len(replies)} requests"
        yield Row(
            "Today's page with all its assets, compressed", figure, "under 60 kB", weight < 60
        )

        full = len(KINDS) * STOCK_OF_EACH_KIND
        wait_until(lambda: count(site, "practiceboard") >= full, "the stock is full", 900, pause=1)
        taken = time.perf_counter() - start
        yield Row("First run to a full schedule and practice stock", f"{taken:.0f} s", "", None)
        yield practice_row("from stock", server, target=200)

        for address in ["/lamps/guide/", "/lamps/archive/", "/switch/guide/", "/admin/login/"] * 20:
            server.get(address)
        memory = [process.memory_info().rss / MEGABYTE for process in server.family()]
        figure = f"{sum(memory):.0f} MB in {len(memory)} processes"
        yield Row("Resident memory of all of `serve`", figure, "under 400 MB", sum(memory) < 400)


def year_of_boards(site):
    site.run("migrate")
    taken = seconds(site.run, "schedule")
    assert count(site, "dailyboard") >= 366
    return Row("A year of boards, stored by `schedule`", f"{taken:.1f} s", "under 10 s", taken < 10)


def practice_row(situation, server, target):
    def ask(level, size):
        reply = server.get(f"/lamps/more/new/?level={level}&size={size}")
        if reply.status != 202:  # an honest "try again"
            assert server.get(reply.headers["Location"]).status == 200

    times = [milliseconds(ask, *kind) for kind in KINDS]
    figure = f"median {statistics.median(times):.0f} ms, slowest {max(times):,.0f} ms"
    work = f"A practice board of each kind, {situation}"
    return Row(work, figure, f"under {target:,} ms", max(times) < target)


def second_worker(folder):
    work = "Five years of boards on PostgreSQL and Redis, two workers against one"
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
            # Starting up filled the past; this leaves all five years to the workers.
            site.query("DELETE FROM puzzles_dailyboard")
            site.python("from puzzles.tasks import fill_schedule; fill_schedule.delay()")
            filled = lambda: count(site, "dailyboard") > 5 * 365  # noqa: E731
            return seconds(wait_until, filled, "the schedule is full", 300, 0.25)

    with postgres, redis:
        one, two = fill_with(1), fill_with(2)
    return Row(work, f"{two / one:.2f}× ({two:.1f} s against {one:.1f} s)", "under 1×", two < one)
