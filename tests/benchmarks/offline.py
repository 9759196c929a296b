"""How long a browser takes to save the site, and what it downloads on the first and a later day."""

import tempfile
import time

import pytest
from playwright.sync_api import sync_playwright

from lampsite.core import clock
from tests.benchmarks.report import Row
from tests.browser.chromium import launch_chromium
from tests.browser.offline.saving import save_everything, saved_paths
from tests.services.site import Site

# Leaves the cache as yesterday's visit would have.
FORGET_TODAY = """async day => {
  const cache = await caches.open((await caches.keys())[0]);
  for (const request of await cache.keys())
    if (request.url.includes(day) || request.url.endsWith("/today/")) await cache.delete(request);
}"""


def run():
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        try:
            browser = launch_chromium(playwright)
        except pytest.skip.Exception as missing:
            yield Row("Saving for offline play", f"not measured: {missing}", "", None)
            return
        site = Site(scratch, days_old=7)
        site.run("schedule", "--days=0")
        with site.serve(only=["web"]) as server:
            for visitor in ("A day's first visitor, with no practice stock", "Any other visitor"):
                page = browser.new_context(base_url=server.url).new_page()
                seconds, size = visit(page)
                yield Row(
                    f"{visitor}: from opening a page until all is saved",
                    f"{seconds:.1f} s, {size / 1e6:.2f} MB, {len(saved_paths(page))} files",
                    "under 10 s and 1.5 MB",
                    seconds < 10 and size < 1.5e6,
                )
            page.evaluate(FORGET_TODAY, str(clock.today()))
            _, size = visit(page)
            yield Row("A later day", f"{size / 1000:.0f} kB", "under 100 kB", size < 100_000)


def visit(page):
    """Its seconds, and the bytes of the bodies that the page and its worker were sent."""
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    replies, began = [], time.perf_counter()
    page.context.on("response", lambda reply: replies.append(reply))
    save_everything(page)
    sent = (reply for reply in replies if not reply.from_service_worker)
    size = sum(int(reply.headers.get("content-length", 0)) for reply in sent)
    return time.perf_counter() - began, size
