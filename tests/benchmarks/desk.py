"""The desk's verdicts and pages, through the whole Django stack in one process."""

import time
from datetime import timedelta
from statistics import median

from django.core.management import call_command
from django.test import Client

from lampsite.core import clock
from puzzles.admin.pages import desk_url
from puzzles.engine.board import Labelled
from puzzles.game.notation import LONGEST_SIDE
from puzzles.game.registry import games
from puzzles.models import DailyBoard
from tests.benchmarks.report import Row
from tests.contract.samples import sample_of
from tests.games.lamps.engine.samples import published
from tests.puzzles.desk.samples import log_in, make_editor

# Lone 1s in a lattice leave the count a vast search.
COSTLY = "\n".join(
    "".join("1" if row % 4 == column % 4 == 1 else "." for column in range(25)) for row in range(25)
)


def run():
    call_command("migrate", verbosity=0)
    monday = stock_a_year()
    desk = log_in(Client(), make_editor("editor"))

    def verdict(text, game="lamps"):
        return timed(lambda: desk.post(desk_url("verdict", game=game), {"text": text}))

    yield from published_verdicts(verdict)
    taken, page = verdict(COSTLY)
    spent = "work budget ran out" in page
    yield Row("A board that exhausts the budget", ms(taken), "under 2 s", spent and taken < 2)

    sunday = monday + timedelta(6)
    peer, _ = timed(lambda: desk.get("/admin/"))
    yield Row("The admin's own index, the peer of the rows below", ms(peer), "", None)

    def row(work, taken):
        return Row(work, f"{ms(taken)}, {taken / peer:.0f}× the peer", "", None)

    for name, address in {
        "A week's set": desk_url("week", monday),
        "A Sunday's set": desk_url("day", sunday),
        "The list": desk_url("changelist"),
    }.items():
        yield row(name, timed(lambda address=address: desk.get(address))[0])
    for game in games():
        daily = DailyBoard.objects.of(game).get(day=sunday)
        text = game.formats.write([Labelled(daily.board)], "text")
        yield row(f"{game.name}: the verdict on a Sunday's board", verdict(text, game)[0])
        for name, address in {
            "that board's page": desk_url("change", daily.pk),
            "a month's calendar": desk_url("calendar", game=game, month=f"{monday:%Y-%m}"),
        }.items():
            yield row(f"{game.name}: {name}", timed(lambda address=address: desk.get(address))[0])


def stock_a_year():
    """One week of each game's boards, repeated under made-up fingerprints. Returns a Monday."""
    today = clock.today()
    for game in games():
        rows = []
        for day in (today + timedelta(offset) for offset in range(366)):
            sample = sample_of(game, game.maker.level_for(day), seed=day.weekday())
            rows.append(daily := DailyBoard(game=game.slug, day=day))
            daily.hold(sample.board, sample.verdict)
            daily.fingerprint = str(day)
        DailyBoard.objects.bulk_create(rows)
    return today + timedelta(42 - today.weekday())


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
        started = time.perf_counter()
        reply = request()
        times.append(time.perf_counter() - started)
        assert reply.status_code == 200
    return median(times), reply.text


def ms(seconds):
    return f"{seconds * 1000:.0f} ms"
