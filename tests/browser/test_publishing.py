"""What a publisher's settings change in the browser."""

import re
from datetime import UTC, date, datetime
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from lampsite.core import clock as site_clock
from tallies.models import Tally
from tests.browser.checks import assert_accessible, stored_in_browser
from tests.browser.chromium import FEWER_PROCESSES, QUIET, chromium_path
from tests.browser.events import Events
from tests.browser.other_site import other_site
from tests.browser.playing import (
    button,
    entry,
    make,
    moves_to_win,
    put_record,
    restart_button,
    result,
    square,
    win,
)

SANDBOX = "allow-scripts allow-same-origin allow-forms allow-popups allow-popups-to-escape-sandbox"
BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage", "indexedDB"])
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
"""


@pytest.fixture
def article(live_server, settings):
    """Another origin. Its page at any path frames the site's page at that path."""

    def framing(path):
        source = live_server.url + path
        return f'<iframe src="{source}" width="360" height="700" sandbox="{SANDBOX}"></iframe>'

    with other_site(framing) as origin:
        settings.LAMPSITE_EMBED_ORIGINS = [origin]
        yield origin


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
    expect(frame.locator("[data-comparison]")).to_be_empty()
    with page.expect_popup() as opened:
        frame.get_by_role("link", name="More puzzles").click()
    expect(opened.value).to_have_url(re.compile("/today/$"))
    assert Tally.objects.get(name="/switch/embed/").count == 1


@pytest.fixture
def partitioning_page(browser, clock):
    """Playwright turns storage partitioning off, in a list that this one replaces."""
    flags = [*QUIET, *FEWER_PROCESSES, "--disable-features=Translate"]
    with browser.browser_type.launch(executable_path=chromium_path(), args=flags) as own:
        page = own.new_page(service_workers="block", reduced_motion="reduce")
        page.clock.set_system_time(datetime.now(UTC))
        yield page


def test_a_frame_erases_what_the_privacy_page_cannot_reach(partitioning_page, article, live_server):
    page, framed = partitioning_page, f"{article}/switch/embed/"
    page.goto(framed)
    frame = page.frames[1]
    for row, column in moves_to_win(frame):
        square(frame, row, column).click()
    expect(frame.locator("[data-comparison]")).to_contain_text("1-day streak")

    page.goto(f"{live_server.url}/privacy/")
    assert entry(page, "switch:2026-11-02") is None
    page.once("dialog", lambda dialog: dialog.accept())
    button(page, "Erase this browser’s data").click()
    expect(page.get_by_role("status")).to_contain_text("use Erase under it too")

    page.goto(framed)
    frame = page.frames[1]
    for answer, is_kept in [("Close", True), ("Erase", False)]:
        button(frame.locator("footer"), "Erase").click()
        button(frame.get_by_role("dialog"), answer).click()
        expect(frame.locator("[data-result]")).to_be_visible(visible=is_kept)
    expect(frame.locator("[data-erase-status]")).to_have_text("Erased.")
    assert stored_in_browser(frame) == []


def test_downloads_carry_the_publishers_name_and_not_ours(page, settings):
    settings.LAMPSITE_NAME, settings.LAMPSITE_GAMES = "Rätsel; am/Morgen", ["lamps"]
    page.goto("/record/")
    put_record(page, "lamps:2026-11-02", result=result())
    with page.expect_download() as record:
        button(page, "Export").click()
    page.goto("/today/")
    with page.expect_download() as reminder:
        button(page, "Remind me every day").click()
    assert record.value.suggested_filename == "rätsel-am-morgen-record-2026-11-02.json"
    assert reminder.value.suggested_filename == "rätsel-am-morgen-daily-puzzles.ics"
    assert b"lampsite" not in reminder.value.path().read_bytes().lower()


@pytest.mark.parametrize("language", ["de", "ja"])
def test_the_switchers_labels_stand_apart(page, settings, language):
    settings.LAMPSITE_LANGUAGE = language
    page.goto("/lamps/archive/")
    for width in (320, 360, 375, 390, 414):
        page.set_viewport_size({"width": width, "height": 667})
        labels = [label.bounding_box() for label in page.locator(".switcher span").all()]
        gaps = [b["x"] - a["x"] - a["width"] for a, b in pairwise(labels) if a["y"] == b["y"]]
        assert min(gaps) >= 6, width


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
    assert lines[-1].startswith("https://example.org/switch/2026-11-02/?shared#beat=")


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
