"""200 connections of mixed play with no pauses, while the worker stocks the site.

The client is our own because wrk stops with requests in flight, and tallies must match exactly.
"""

import asyncio
import random
import statistics
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple
from urllib.parse import urlencode

import pytest

from puzzles.engine.budget import Budget
from puzzles.game.registry import game_named, games
from puzzles.schedule.practice import kinds_of
from tallies.events import events
from tests.benchmarks.report import Row
from tests.benchmarks.start_up import fresh_address
from tests.services.servers import Postgres, Redis
from tests.services.site import BROWSER, Site

CONNECTIONS = 200
SECONDS = 8
SECONDS_AWAY = 3
COME_BACK = 202


class Request(NamedTuple):
    message: bytes
    status: int
    tally: str | None


def run():
    yield across_a_clean_restart("SQLite")
    try:
        postgres, redis = Postgres(), Redis()
    except pytest.skip.Exception as missing:
        yield Row("Mixed play on PostgreSQL", f"not measured: {missing}", "", None)
        return
    with postgres, redis:
        broker = {"CELERY_BROKER_URL": redis.url}
        yield across_a_clean_restart("PostgreSQL", DATABASE_URL=postgres.new_database(), **broker)
        yield across_a_database_restart(postgres, DATABASE_URL=postgres.new_database(), **broker)


def across_a_clean_restart(database, **settings):
    figure, errors, astray = soak([lambda: None] * 2, **settings)
    work = f"Mixed play on {database} for twice {SECONDS} s, with `serve` restarted between"
    return Row(work, figure, "no error, no lost tally", not errors and not astray)


def across_a_database_restart(postgres, **settings):
    def restart():
        time.sleep((SECONDS - SECONDS_AWAY) / 2)
        with postgres.stopped():
            time.sleep(SECONDS_AWAY)

    figure, _errors, astray = soak([restart], **settings)
    work = f"Mixed play for {SECONDS} s, with PostgreSQL stopped for {SECONDS_AWAY} s of them"
    return Row(work, figure, "no lost tally", not astray)


def soak(meanwhile, **settings):
    """One run of `serve` and of the crowd for each thing that is to happen meanwhile."""
    results = []
    with tempfile.TemporaryDirectory() as scratch:
        # All 200 players share one address, and would share its allowance too.
        site = Site(scratch, days_old=6, LAMPSITE_RATE_LIMIT=1_000_000, **settings)
        site.run("schedule", "--days=0")
        mix = mixed_play(site.query("SELECT game, day, grid, answer FROM puzzles_dailyboard"))
        for happen in meanwhile:
            with site.serve() as server, ThreadPoolExecutor(1) as aside:
                happening = aside.submit(happen)
                results += asyncio.run(crowd(server.port, mix))
                happening.result()
        stored = dict(site.query("SELECT name, sum(count) FROM tallies_tally GROUP BY name"))

    errors = sum(status not in (request.status, COME_BACK) for request, status, _ in results)
    put_off = sum(status == COME_BACK for _, status, _ in results)
    sent = Counter(one.tally for one, status, _ in results if one.tally and status == one.status)
    astray = sum(abs(sent[name] - stored.get(name, 0)) for name in {*sent, *stored})
    percentiles = statistics.quantiles([1000 * taken for _, _, taken in results], n=100)
    figure = (
        f"{len(results):,} requests, {errors:,} errors, {put_off:,} told to come back, "
        f"{astray} of {sent.total():,} tallies lost; "
        f"median {percentiles[49]:.0f} ms, 99th percentile {percentiles[98]:.0f} ms"
    )
    return figure, errors, astray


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
    for slug, day, grid, answer in week:
        game = game_named(slug)
        board = game.notation.read(grid)
        frames = game.replay(board, game.play.read(board, answer), Budget.for_command())
        turns += [(f"/{slug}/{day}/move/", frame.marks) for frame in frames]

    def plays(action):
        return [request(path, {"marks": marks, "action": action}) for path, marks in turns]

    pages = ["/", "/today/", *(f"/{slug}/{day}/" for slug, day, *_ in week)]
    pages += [f"/{game}/{page}/" for game in games() for page in ("today", "archive")]
    practice = [fresh_address(kinds_of(game)[0]) for game in games()]
    return [
        (70, plays("move")),
        (4, plays("hint")),
        (2, plays("check")),
        (15, [request(path, tally=path) for path in pages]),
        (8, [request(f"/tally/{event.name}/", {}, 204, event.name) for event in events()]),
        (0.9, [request(path, status=303) for path in practice]),
        (0.1, [request("/healthz")]),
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
