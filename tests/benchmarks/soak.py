"""200 connections of mixed play for 30 seconds, with no pauses, while the worker stocks the site.

The client is our own because wrk stops with requests in flight, and tallies must match exactly.
"""

import asyncio
import random
import statistics
import tempfile
import time
from collections import Counter
from typing import NamedTuple
from urllib.parse import urlencode

import pytest

from puzzles.games.lamps.engine.board import Board, Position
from puzzles.games.lamps.engine.reasoning import explain
from puzzles.play.marks import write_marks
from puzzles.play.replies import after
from tests.benchmarks.report import Row
from tests.services.servers import Postgres, Redis
from tests.services.site import BROWSER, Site

CONNECTIONS = 200
SECONDS = 30


class Request(NamedTuple):
    message: bytes
    status: int
    tally: str | None


def run():
    yield soak("SQLite")
    try:
        postgres, redis = Postgres(), Redis()
    except pytest.skip.Exception as missing:
        yield Row("Mixed play on PostgreSQL", f"not measured: {missing}", "", None)
        return
    with postgres, redis:
        yield soak("PostgreSQL", DATABASE_URL=postgres.new_database(), CELERY_BROKER_URL=redis.url)


def soak(database, **settings):
    with tempfile.TemporaryDirectory() as scratch:
        # All 200 players share one address, and would share its allowance too.
        site = Site(scratch, days_old=6, LAMPSITE_RATE_LIMIT=1_000_000, **settings)
        week = "SELECT day, grid FROM puzzles_dailyboard ORDER BY day LIMIT 7"
        with site.serve() as server:
            results = asyncio.run(crowd(server.port, mixed_play(site.query(week))))
            stored = dict(site.query("SELECT name, sum(count) FROM tallies_tally GROUP BY name"))

    errors = sum(status != request.status for request, status, _ in results)
    sent = Counter(request.tally for request, _, _ in results if request.tally)
    astray = sum(abs(sent[name] - stored.get(name, 0)) for name in {*sent, *stored})
    percentiles = statistics.quantiles([1000 * taken for _, _, taken in results], n=100)
    figure = (
        f"{len(results):,} requests, {errors} errors, {astray} of {sent.total():,} tallies lost; "
        f"median {percentiles[49]:.0f} ms, 99th percentile {percentiles[98]:.0f} ms"
    )
    work = f"{CONNECTIONS} connections of mixed play for {SECONDS} s on {database}"
    return Row(work, figure, "no error, no lost tally", not errors and not astray)


def request(path, form=None, status=200, tally=None):
    body = urlencode(form or {})
    head = [
        f"{'GET' if form is None else 'POST'} {path} HTTP/1.1",
        "Host: localhost",
        f"User-Agent: {BROWSER}",
        "Accept-Encoding: gzip",
        "Content-Type: application/x-www-form-urlencoded",
        f"Content-Length: {len(body)}",
    ]
    return Request("\r\n".join([*head, "", body]).encode(), status, tally)


def mixed_play(week):
    """Kinds of request, each with its share in a hundred."""
    turns = []
    for day, grid in week:
        board, position = Board.from_line(grid), Position()
        for step in explain(board).steps:
            turns.append((f"/lamps/{day}/move/", write_marks(board, position)))
            position = after(position, step)

    def plays(action):
        return [request(path, {"marks": marks, "action": action}) for path, marks in turns]

    pages = ["/", "/lamps/archive/", "/switch/today/", *(f"/lamps/{day}/" for day, _ in week)]
    events = ["lamp-start", "lamp-solve", "lamp-share"]
    press = {
        "start": "1100-1000-0000-0000",
        "pressed": "0000-0000-0000-0000",
        "clicks": 0,
        "hints": 0,
    }
    return [
        (60, plays("move")),
        (4, plays("hint")),
        (2, plays("check")),
        (10, [request("/switch/move/", press | {"cell": cell}) for cell in range(16)]),
        (15, [request(path, tally=path) for path in pages]),
        (8, [request(f"/tally/{name}/", {}, 204, name) for name in events]),
        (1, [request("/lamps/more/new/?level=easy&size=7", status=303)]),
    ]


async def crowd(port, mix):
    deadline = time.monotonic() + SECONDS
    players = [player(port, mix, random.Random(seed), deadline) for seed in range(CONNECTIONS)]
    async with asyncio.timeout(SECONDS + 60):
        return [result for results in await asyncio.gather(*players) for result in results]


async def player(port, mix, rng, deadline):
    shares, kinds = zip(*mix, strict=True)
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    results, status = [], 200
    while status and (start := time.monotonic()) < deadline:
        sent = rng.choice(rng.choices(kinds, shares)[0])
        writer.write(sent.message)
        status = await read_reply(reader)
        results.append((sent, status, time.monotonic() - start))
    writer.close()
    return results


async def read_reply(reader):
    """The reply's status, or None if the connection broke."""
    try:
        head = (await reader.readuntil(b"\r\n\r\n")).lower()
        await reader.readexactly(int(head.partition(b"content-length: ")[2].split(b"\r")[0] or 0))
    except (OSError, EOFError):
        return None
    return int(head.split()[1])
