"""How long another player waits while 16 visitors ask for costly work at once."""

import itertools
import json
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from django.conf import settings

from puzzles.admin.pages import desk_url
from puzzles.game.registry import games
from puzzles.games.boxes.game import GAME as BOXES
from puzzles.games.lamps.engine.board import Board, Position
from puzzles.games.lamps.game import GAME as LAMPS
from puzzles.schedule.practice import kinds_of
from tests.benchmarks.desk import COSTLY
from tests.benchmarks.report import Row
from tests.benchmarks.start_up import fresh_address
from tests.benchmarks.timing import milliseconds
from tests.games.lamps.engine.samples import published
from tests.services.site import PROJECT, Site

VISITORS = 16
LONGEST_WAIT_MS = 500
MOST_TRIES = 60
LOG_IN = """
import json
from django.test import Client
from tests.puzzles.desk.samples import log_in, make_editor
cookies = log_in(Client(), make_editor("editor")).cookies
print(json.dumps({name: cookie.value for name, cookie in cookies.items()}))
"""


def run():
    links = "links to different boards that exhaust the budget"
    with tempfile.TemporaryDirectory() as scratch:
        site = Site(scratch, days_old=365, LAMPSITE_PROXIES=1)
        with site.serve() as server:
            # The first player to open each game may have to make its board.
            first_visits = [(f"/{game}/today/", None) for game in games()]
            work = f"{links}, on a new site that is filling"
            yield while_asked_for(server, turns_on(site), work, costly_links(), 400, first_visits)
    with tempfile.TemporaryDirectory() as scratch:
        site = Site(scratch, LAMPSITE_PROXIES=1, PYTHONPATH=PROJECT)
        site.run("schedule", "--days=0")
        with site.serve(only=["web"]) as server:
            measure = partial(while_asked_for, server, turns_on(site))
            yield measure(links, costly_links(), 400)
            yield measure("paths of 25×25 Boxes boards of nearly all 1s", long_paths(), 200)
            yield measure("desk verdicts that exhaust the budget", verdicts(site), 200)
            yield measure("practice boards of the largest kinds, with no stock", practice(), 303)
            work = "replays of the largest published boards"
            if asked := replays():
                yield measure(work, asked, 200)
            else:
                yield Row(f"{VISITORS} {work}", "skipped: set PUBLISHED_AKARI", "", None)


def turns_on(site):
    [(day, grid), *_] = site.query(
        "SELECT day, grid FROM puzzles_dailyboard WHERE game = 'lamps' ORDER BY id"
    )
    move = {"marks": LAMPS.play.write(LAMPS.notation.read(grid), Position())}
    return [
        ("/", None),
        (f"/lamps/{day}/move/", move),
        (f"/lamps/{day}/", move | {"action": "restart"}),  # drawn afresh, with no script
    ]


def costly_boards(row):
    """Each has one more wall, at a place of its own along the row."""
    rows = COSTLY.split()
    for at in range(VISITORS):
        yield Board((*rows[:row], f"{rows[row][:at]}#{rows[row][at + 1 :]}", *rows[row + 1 :]))


def costly_links():
    return [(LAMPS.link_to(board), None) for board in costly_boards(row=24)]


def long_paths():
    """Each has one box of two squares, at a place of its own along the top."""
    asked = []
    for at in range(VISITORS):
        rows = [["1"] * 25 for _ in range(25)]
        rows[0][at : at + 2] = "2."
        [found] = BOXES.formats.read("\n".join(map(",".join, rows)))
        asked.append((f"{BOXES.link_to(found.board)}path/", None))
    return asked


def verdicts(site):
    token = "t" * 32
    cookies = json.loads(site.python(LOG_IN)) | {settings.CSRF_COOKIE_NAME: token}
    headers = {
        "Cookie": "; ".join(map("=".join, cookies.items())),
        "X-CSRFToken": token,
        "HX-Request": "true",
    }
    address = desk_url("verdict", game=LAMPS)
    return [
        (address, {"text": LAMPS.notation.write(board)}, headers) for board in costly_boards(row=23)
    ]


def practice():
    largest = itertools.cycle(
        [kind for kind in kinds_of(game) if not kind.rule][-1] for game in games()
    )
    return [(fresh_address(kind), None) for kind in itertools.islice(largest, VISITORS)]


def replays():
    solved = [(Board(tuple(row["grid"])), row["lamps"]) for row in published()]
    fitting = [(board, lamps) for board, lamps in solved if max(LAMPS.maker.shape(board)) <= 25]
    asked = []
    for board, lamps in sorted(fitting, key=lambda one: len(one[0].symbols))[-VISITORS:]:
        answer = Position(sum(1 << board.square_at(*lamp) for lamp in lamps))
        marks = LAMPS.play.write(board, answer)
        asked.append((f"{LAMPS.link_to(board)}replay/", {"marks": marks}))
    return asked


def ask(server, visitor, path, form, headers=None):
    headers = {"X-Forwarded-For": f"192.0.2.{visitor}"} | (headers or {})
    return server.get(path, headers) if form is None else server.post(path, form, headers)


def while_asked_for(server, play, work, asked, ending, first_visits=()):
    def ask_until_answered(visitor, request):
        for _ in range(MOST_TRIES):
            if (reply := ask(server, visitor, *request)).status != 202:
                break
            time.sleep(int(reply.headers["Retry-After"]))
        return reply.status

    def take_turn(request):
        assert ask_until_answered(200, request) == 200

    for request in play * 10:
        take_turn(request)
    waits, start = [], time.perf_counter()
    with ThreadPoolExecutor(VISITORS) as threads:
        visitors = [threads.submit(ask_until_answered, *one) for one in enumerate(asked)]
        waits += [milliseconds(take_turn, request) for request in first_visits]
        while not all(visitor.done() for visitor in visitors):
            waits += [milliseconds(take_turn, request) for request in play]
            server.get("/healthz")
    assert {visitor.result() for visitor in visitors} == {ending}
    figure = (
        f"slowest {max(waits):.0f} ms, median {statistics.median(waits):.0f} ms; "
        f"all {VISITORS} answered in {time.perf_counter() - start:.0f} s"
    )
    work = f"Another player's page or move, during {VISITORS} {work}"
    return Row(work, figure, f"under {LONGEST_WAIT_MS} ms", max(waits) < LONGEST_WAIT_MS)
