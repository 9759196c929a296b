"""The desk's verdicts, through the whole Django stack in one process."""

import time
from statistics import median

from django.core.cache import cache
from django.core.management import call_command
from django.test import Client

from lampsite.core import clock
from lampsite.core.memory import forget_everything
from puzzles.admin.pages import desk_url
from puzzles.game.notation import LONGEST_SIDE
from tests.benchmarks.report import Row
from tests.benchmarks.year import store_repeated_week
from tests.games.lamps.engine.samples import published
from tests.puzzles.desk.samples import log_in, make_editor

# Lone 1s in a lattice leave the count a vast search.
COSTLY = "\n".join(
    "".join("1" if row % 4 == column % 4 == 1 else "." for column in range(25)) for row in range(25)
)


def run():
    call_command("migrate", verbosity=0)
    store_repeated_week(clock.today(), 366)
    desk = log_in(Client(), make_editor("editor"))

    def verdict(text):
        return timed(lambda: desk.post(desk_url("verdict", game="lamps"), {"text": text}))

    yield from published_verdicts(verdict)
    taken, page = verdict(COSTLY)
    spent = "work budget ran out" in page
    yield Row("A board that exhausts the budget", ms(taken), "under 2 s", spent and taken < 2)


def published_verdicts(verdict):
    work, target = "Slowest verdict on the published boards up to 25×25", "under 300 ms"
    if not (grids := [row["grid"] for row in published()]):
        yield Row(work, "skipped: set PUBLISHED_AKARI", target, None)
        return
    fitting = [grid for grid in grids if max(len(grid), len(grid[0])) <= LONGEST_SIDE]
    results = [verdict("\n".join(grid)) for grid in fitting]
    times = [taken for taken, _ in results]
    reached = sum("reasoning reaches it" in page for _, page in results)
    figure = f"{ms(max(times))} (median {ms(median(times))}; {reached} of {len(fitting)} accepted)"
    yield Row(work, figure, target, max(times) < 0.3 and reached == len(fitting))


def timed(request):
    """The median of three requests, and the page."""
    times = []
    for _ in range(3):
        forget_everything()  # The site remembers verdicts, and counts the work that they took.
        cache.clear()
        started = time.perf_counter()
        reply = request()
        times.append(time.perf_counter() - started)
        assert reply.status_code == 200
    return median(times), reply.text


def ms(seconds):
    return f"{seconds * 1000:.0f} ms"
