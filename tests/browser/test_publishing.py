"""What a publisher's settings change in the browser."""

import re
import threading
from datetime import UTC, date, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from lampsite.core import clock as site_clock
from tallies.models import Tally
from tests.browser.checks import assert_accessible
from tests.browser.events import Events
from tests.browser.playing import button, entry, make, moves_to_win, put_record, restart_button, win

BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage", "indexedDB"])
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
"""


@pytest.fixture
def article(live_server, settings):
    """Another origin. Its page at any path frames the site's page at that path."""

    class Article(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            frame = f'<iframe src="{live_server.url}{self.path}" width="360" height="700"></iframe>'
            self.wfile.write(frame.encode())

    with ThreadingHTTPServer(("127.0.0.1", 0), Article) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        settings.LAMPSITE_EMBED_ORIGINS = [f"http://127.0.0.1:{server.server_port}"]
        yield settings.LAMPSITE_EMBED_ORIGINS[0]
        server.shutdown()


@pytest.mark.parametrize("script", [True, False])
def test_a_framed_board_plays_with_no_storage(new_page, article, script):
    page = new_page(java_script_enabled=script)
    page.add_init_script(BLOCK_STORAGE)
    page.goto(f"{article}/switch/embed/?day=2026-11-02")
    frame = page.frames[1]
    for row, column in moves_to_win(frame):
        frame.locator(f'[data-row="{row}"][data-col="{column}"]').click()
        frame.wait_for_load_state()
    expect(frame.get_by_role("img", name="3 stars out of 3")).to_be_visible()
    with page.expect_popup() as opened:
        frame.get_by_role("link", name="More puzzles").click()
    expect(opened.value).to_have_url(re.compile("/today/$"))
    assert Tally.objects.get(name="/switch/embed/").count == 1


def test_a_solve_sends_its_band_once_and_is_compared(page, settings):
    settings.LAMPSITE_SOLVE_TIMES = True
    for band, count in {"1800-3600": 15, "3600-up": 5}.items():
        Tally.objects.create(day=date(2026, 11, 2), name=f"switch-time-{band}", count=count)
    page.goto("/switch/today/")
    events, line = Events(page), page.locator("[data-among-others]")
    button(page, "Hint").click()
    expect(page.locator("[data-hints]")).to_have_text("1")
    first, *rest = moves_to_win(page)
    make(page, first)
    put_record(page, "switch:2026-11-02", **entry(page) | {"seconds": 2880})
    make(page, *rest)
    expect(line).to_have_text("Faster than about 55% of 20 others today")
    assert events.take()["switch-time-1800-3600-helped"] == 1
    page.reload()
    expect(line).to_have_text("Faster than about 55% of 20 others today")
    assert_accessible(page)
    restart_button(page).click()
    win(page)
    assert events.take() == {}
    Tally.objects.filter(name="switch-time-3600-up").update(count=4)
    with page.expect_response("**/times/"):
        page.reload()
    expect(line).to_be_empty()


def test_a_share_has_the_name_and_the_public_address(page, settings):
    settings.LAMPSITE_NAME, settings.SITE_ORIGIN = "Rätsel & <Co>", "https://example.org"
    page.goto("/switch/today/")
    win(page)
    button(page, "Share result").click()
    lines = page.locator("[data-share-text]").input_value().splitlines()
    assert lines[0] == "Rätsel & <Co>"
    assert lines[-1] == "https://example.org/switch/2026-11-02/?shared"


@pytest.mark.parametrize(
    ("now", "held", "knows_zone", "left"),
    [
        ("2026-10-24 22:30", date.min, True, "24 h 30 min"),
        ("2027-03-27 23:30", date.min, True, "22 h 30 min"),
        ("2026-11-02 20:30", date(2026, 11, 3), True, "26 h 30 min"),
        ("2026-11-02 20:30", date.min, False, "2 h 30 min"),
    ],
)
def test_the_countdown_runs_to_the_sites_midnight(
    new_page, settings, clock, monkeypatch, now, held, knows_zone, left
):
    settings.TIME_ZONE = "Europe/Berlin"
    monkeypatch.setattr(site_clock, "_held", held)
    clock.move_to(datetime.fromisoformat(now).replace(tzinfo=UTC))
    page = new_page(timezone_id="Asia/Tokyo")
    if not knows_zone:
        page.add_init_script("Intl.DateTimeFormat = function () { throw new RangeError(); };")
    page.goto("/today/")
    expect(page.locator("[data-countdown]")).to_have_text(f"New puzzles in {left}")
