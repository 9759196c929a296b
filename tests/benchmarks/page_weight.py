"""What a first visit to each game downloads, in Chromium."""

import tempfile
from datetime import timedelta
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import sync_playwright

from lampsite.core import clock
from puzzles.registry import games
from tests.benchmarks.report import Row
from tests.browser.chromium import launch_chromium
from tests.services.site import Site

MOST_KILOBYTES = 60
MOST_WITH_A_WORD_LIST = {"ladder": 75}


def run():
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        try:
            browser = launch_chromium(playwright)
        except pytest.skip.Exception as missing:
            yield Row("The weight of each game's page", f"not measured: {missing}", "", None)
            return
        site = Site(scratch, days_old=7)
        site.run("schedule", "--days=0")
        sunday = clock.today() - timedelta(clock.today().isoweekday())
        with site.serve(only=["web"]) as server:
            for game in games():
                yield weigh(game, downloads(browser, f"{server.url}/{game}/{sunday}/"))


def downloads(browser, address):
    """The bytes in each reply's body as it was sent, by its path, with nothing cached."""
    with browser.new_context() as context:
        replies = []
        context.on("response", lambda reply: replies.append(reply))
        assert context.new_page().goto(address, wait_until="networkidle").status == 200
        return {urlsplit(one.url).path: int(one.headers["content-length"]) for one in replies}


def weigh(game, sizes):
    others = tuple(f"/static/{other.folder}/" for other in games() if other is not game)
    strays = [path for path in sizes if path.startswith(others) and not path.endswith(".svg")]
    kilobytes = sum(sizes.values()) / 1000
    most = MOST_WITH_A_WORD_LIST.get(game.slug, MOST_KILOBYTES)
    return Row(
        f"{game.name}: a Sunday's page with all its assets, compressed",
        "; ".join([f"{kilobytes:.1f} kB in {len(sizes)} requests", *strays]),
        f"under {most} kB, no other game's code",
        kilobytes < most and not strays,
    )
