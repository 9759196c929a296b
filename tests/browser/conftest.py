"""Real Chromium against a live server. `page` is a phone; `new_page` makes other browsers."""

from datetime import UTC, datetime

import pytest
from django.contrib.staticfiles import handlers
from django.views.decorators.cache import cache_control
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import launch_chromium

PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}, "has_touch": False, "is_mobile": False}

expect.set_options(timeout=15_000)


@pytest.fixture(scope="package")
def browser():
    # Playwright keeps an event loop in this thread, which Django would take for async code.
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "true")
        yield launch_chromium(playwright)


@pytest.fixture(autouse=True)
def _cached_static_files(monkeypatch):
    """As under `serve`, a profile downloads each once, whatever day the server's clock shows."""
    monkeypatch.setattr(handlers, "serve", cache_control(max_age=2**31 - 1)(handlers.serve))


@pytest.fixture
def motion(request):
    """Drawing animations is a third of a move's cost, so only tests marked `animated` have them."""
    return "no-preference" if request.node.get_closest_marker("animated") else "reduce"


@pytest.fixture
def new_page(browser, live_server, clock, motion):
    """Opens a page in a fresh profile whose clock agrees with the server's.

    Takes the options of Playwright's `new_context`. A script error or a breach of the
    Content-Security-Policy on any of the profile's pages fails the test.
    """
    contexts, faults = [], []

    def open_page(**options):
        # The worker would save two hundred files for each test. test_offline.py has its own.
        usual = {"base_url": live_server.url, "service_workers": "block", **PHONE}
        context = browser.new_context(**usual | options, reduced_motion=motion)
        contexts.append(context)
        context.on("weberror", lambda fault: faults.append(fault.error.stack))
        context.on("console", lambda m: "Content Security" in m.text and faults.append(m.text))
        if options.get("java_script_enabled", True):
            context.clock.set_system_time(datetime.now(UTC))
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(new_page):
    return new_page()
