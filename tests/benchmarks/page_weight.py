"""What a first visit to each game and to `/today/` downloads, in Chromium."""

import tempfile
from datetime import UTC, datetime, timedelta
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import sync_playwright

from puzzles.game.registry import games
from tests.benchmarks.report import Row
from tests.browser.chromium import launch_chromium
from tests.services.crawling import GZIP
from tests.services.site import Site

MOST_KILOBYTES = 60
MOST_FOR_THE_SET = 80


def run():
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        try:
            browser = launch_chromium(playwright)
        except pytest.skip.Exception as missing:
            yield Row("The weight of each game's page", f"not measured: {missing}", "", None)
            return
        # Sunday's boards are the largest, and today's page differs from the archive's.
        now = datetime.now(UTC)
        until_sunday = 7 - now.isoweekday()
        sunday = now + timedelta(until_sunday)
        site = Site(scratch, days_old=7, DJANGO_SETTINGS_MODULE="tests.services.jumping_clock")
        (site.folder / "days-ahead").write_text(str(until_sunday))
        site.run("schedule", "--days=0")
        with site.serve(only=["web"]) as server:
            for game in games():
                days = ("today", sunday.date() - timedelta(7))
                visits = [downloads(browser, f"{server.url}/{game}/{day}/", sunday) for day in days]
                yield weigh(server, game, max(visits, key=lambda sizes: sum(sizes.values())))
            kilobytes = sum(downloads(browser, f"{server.url}/today/", sunday).values()) / 1000
            target, met = f"under {MOST_FOR_THE_SET} kB", kilobytes < MOST_FOR_THE_SET
            yield Row("`/today/` with all its assets", f"{kilobytes:.1f} kB", target, met)


def downloads(browser, address, now):
    """The bytes in each reply's body as it was sent, by its path, with nothing cached."""
    # What the worker saves afterwards is the topic `offline`.
    with browser.new_context(service_workers="block") as context:
        context.clock.set_system_time(now)
        replies = []
        context.on("response", lambda reply: replies.append(reply))
        assert context.new_page().goto(address, wait_until="networkidle").status == 200
        return {urlsplit(one.url).path: int(one.headers["content-length"]) for one in replies}


def weigh(server, game, sizes):
    folders = (Path(other.files["script"]).parent for other in games() if other is not game)
    others = tuple(f"/static/{folder}/" for folder in folders)
    strays = [path for path in sizes if path.startswith(others) and not path.endswith(".svg")]
    kilobytes = sum(sizes.values()) / 1000
    gzipped = sum(len(server.get(path, GZIP).body) for path in sizes) / 1000
    figure = f"{kilobytes:.1f} kB in {len(sizes)} requests ({gzipped:.1f} kB with gzip alone)"
    return Row(
        f"{game.name}: a Sunday's page with all its assets",
        "; ".join([figure, *strays]),
        f"under {MOST_KILOBYTES} kB, no other game's code",
        kilobytes < MOST_KILOBYTES and not strays,
    )
