"""How long another player waits while 16 visitors ask for costly work at once."""

import itertools
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from puzzles.games.lamps.engine.board import Board, Position
from puzzles.games.lamps.game import GAME as LAMPS
from puzzles.practice import kinds_of
from puzzles.registry import games
from tests.benchmarks.desk import COSTLY
from tests.benchmarks.report import Row
from tests.benchmarks.timing import milliseconds
from tests.games.lamps.engine.samples import published
from tests.services.site import Site

VISITORS = 16
LONGEST_WAIT_MS = 500
MOST_TRIES = 60


def run():
    with tempfile.TemporaryDirectory() as scratch:
        site = Site(scratch, LAMPSITE_PROXIES=1)
        site.run("schedule", "--days=0")
        [(day, grid), *_] = site.query(
            "SELECT day, grid FROM puzzles_dailyboard WHERE game = 'lamps'"
        )
        move = {"marks": LAMPS.write_position(LAMPS.read(grid), Position())}
        with site.serve(only=["web"]) as server:
            play = [
                ("/", None),
                (f"/lamps/{day}/move/", move),
                (f"/lamps/{day}/", move | {"action": "restart"}),  # drawn afresh, with no script
            ]
            measure = partial(while_asked_for, server, play)
            yield measure("links to different boards that exhaust the budget", costly_links(), 400)
            yield measure("practice boards of the largest kinds, with no stock", practice(), 303)
            work = "replays of the largest published boards"
            if asked := replays():
                yield measure(work, asked, 200)
            else:
                yield Row(f"{VISITORS} {work}", "skipped: set PUBLISHED_AKARI", "", None)


def costly_links():
    """Each has one more wall, at a place of its own along the bottom."""
    *rows, last = COSTLY.split()
    boards = (Board((*rows, f"{last[:at]}#{last[at + 1 :]}")) for at in range(VISITORS))
    return [(LAMPS.link_to(board), None) for board in boards]


def practice():
    largest = itertools.cycle(kinds_of(game)[-1] for game in games())
    kinds = itertools.islice(largest, VISITORS)
    return [(f"/{game}/more/new/?level={level}&size={size}", None) for game, level, size in kinds]


def replays():
    solved = [(Board(tuple(row["grid"])), row["lamps"]) for row in published()]
    fitting = [(board, lamps) for board, lamps in solved if max(LAMPS.shape(board)) <= 25]
    asked = []
    for board, lamps in sorted(fitting, key=lambda one: len(one[0].symbols))[-VISITORS:]:
        answer = Position(sum(1 << board.square_at(*lamp) for lamp in lamps))
        marks = LAMPS.write_position(board, answer)
        asked.append((f"{LAMPS.link_to(board)}replay/", {"marks": marks}))
    return asked


def ask(server, visitor, path, form):
    address = {"X-Forwarded-For": f"192.0.2.{visitor}"}
    return server.get(path, address) if form is None else server.post(path, form, address)


def while_asked_for(server, play, work, asked, ending):
    def ask_until_answered(visitor, request):
        for _ in range(MOST_TRIES):
            if (reply := ask(server, visitor, *request)).status != 202:
                break
            time.sleep(int(reply.headers["Retry-After"]))
        return reply.status

    def take_turn(request):
        assert ask(server, 200, *request).status == 200

    for request in play * 10:
        take_turn(request)
    waits, start = [], time.perf_counter()
    with ThreadPoolExecutor(VISITORS) as threads:
        visitors = [threads.submit(ask_until_answered, *one) for one in enumerate(asked)]
        while not all(visitor.done() for visitor in visitors):
            waits += [milliseconds(take_turn, request) for request in play]
            take_turn(("/healthz", None))
    assert {visitor.result() for visitor in visitors} == {ending}
    figure = (
        f"slowest {max(waits):.0f} ms, median {statistics.median(waits):.0f} ms; "
        f"all {VISITORS} answered in {time.perf_counter() - start:.0f} s"
    )
    work = f"Another player's page or move, during {VISITORS} {work}"
    return Row(work, figure, f"under {LONGEST_WAIT_MS} ms", max(waits) < LONGEST_WAIT_MS)
