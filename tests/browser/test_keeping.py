"""Nothing is lost: not to a slow network, a reload, a second tab, midnight or damaged storage."""

import json
import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser import checks
from tests.browser.lamps import TODAYS_KEY, expect_marks, solve, tap
from tests.browser.playing import (
    button,
    entry,
    expect_stars,
    put_record,
    result,
    square,
)
from tests.puzzles.boards import EASY_LAMPS, MONDAY, TINY, marks, store

SET_VISIBILITY = """state => {
  Object.defineProperty(document, "visibilityState", {value: state, configurable: true});
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture(autouse=True)
def _today(transactional_db, clock):
    store(MONDAY)


def test_ten_quick_taps_at_300_ms_give_ten_marks(page):
    page.goto("/")
    checks.add_latency(page)
    places = [(2, 7), *EASY_LAMPS]
    boxes = [square(page, *place).bounding_box() for place in places]
    for box in boxes:
        page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    expect(square(page, 4, 6)).to_have_attribute("data-state", "satisfied")
    expect_marks(page, "lamp", places)


def test_a_mark_and_its_light_show_before_any_reply(page):
    page.goto("/")
    page.route("**/move/", lambda route: None)
    tap(page, (1, 4))
    expect_marks(page, "lamp", [(1, 4)])
    expect(page.locator("[data-lit]")).to_have_count(6)


def test_a_tap_before_the_scripts_arrive_joins_the_saved_game(page):
    page.goto("/")
    tap(page, (1, 4))
    page.route("**/game.js", lambda route: route.abort(), times=1)
    page.reload()
    with page.expect_navigation():
        tap(page, (2, 1))
    expect_marks(page, "lamp", [(1, 4), (2, 1)])
    button(page, "Undo").tap()
    page.reload()
    expect_marks(page, "lamp", [(1, 4)])


def test_a_reply_for_an_older_position_is_dropped(page):
    page.goto("/")
    next_held = checks.hold_moves(page)
    with page.expect_request("**/move/"):
        button(page, "Hint").tap()
    tap(page, (1, 4))
    with page.expect_request("**/move/"):
        next_held().continue_()
    expect(page.locator("[data-hint]")).to_have_count(0)
    assert entry(page)["helped"] is False


def test_a_hint_waits_its_turn_behind_a_reopened_boards_first_request(page):
    page.goto("/")
    with page.expect_response("**/move/"):
        tap(page, (1, 4))
    next_held = checks.hold_moves(page, times=1)
    with page.expect_request("**/move/"):
        page.reload()
    button(page, "Hint").tap()
    expect(page.get_by_text("Looking for a hint…")).to_be_visible()
    next_held().continue_()
    expect(button(page, "Apply")).to_be_visible()


def test_marks_clashes_and_history_survive_a_reload(page):
    page.goto("/")
    tap(page, (1, 1), (1, 2))
    page.goto("/lamps/2026-11-02/")
    expect(page.locator('[data-state="clashing"]')).to_have_count(2)
    button(page, "Undo").tap()
    expect_marks(page, "lamp", [(1, 1)])


def test_the_timer_pauses_in_a_hidden_tab_and_survives_a_reload(page):
    page.goto("/")
    timer = page.locator("[data-timer]")
    tap(page, (1, 4))
    page.clock.fast_forward("02:00")
    page.evaluate(SET_VISIBILITY, "hidden")
    page.clock.fast_forward("30:00")
    page.evaluate(SET_VISIBILITY, "visible")
    page.clock.fast_forward("01:00")
    page.reload()
    expect(timer).to_contain_text("3:")
    assert 180 <= entry(page)["seconds"] < 240


def test_across_midnight_the_board_is_finished_and_the_new_one_offered(page, clock):
    store(MONDAY + timedelta(1), TINY)
    page.goto("/")
    tap(page, EASY_LAMPS[0])
    offer = page.get_by_role("link", name="Play the new board")
    expect(offer).to_be_hidden()
    checks.move_clocks(clock, page, datetime(2026, 11, 3, 0, 1, tzinfo=UTC))
    solve(page, EASY_LAMPS[1:])
    assert entry(page)["result"]["onTime"] is True
    expect(offer).to_be_visible()
    board = page.get_by_role("grid").bounding_box()
    assert page.locator("[data-new-day]").bounding_box()["y"] > board["y"] + board["height"]
    offer.tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("Lamps No. 11")
    expect_marks(page, "lamp", [])


def test_the_offer_of_a_new_day_can_be_closed(page, clock):
    page.goto("/")
    checks.move_clocks(clock, page, datetime(2026, 11, 3, 0, 1, tzinfo=UTC))
    page.clock.fast_forward(5000)
    button(page, "Close").tap()
    page.clock.fast_forward(5000)
    expect(page.get_by_text("A new day has begun")).to_be_hidden()


def test_a_new_day_is_offered_though_the_network_hangs(page):
    page.goto("/")
    page.route("**/now/", lambda route: None)
    page.clock.set_system_time(datetime(2026, 11, 3, 0, 1, tzinfo=UTC))
    with page.expect_request("**/now/"):
        page.clock.fast_forward(5000)
    page.clock.fast_forward(5000)
    expect(page.get_by_text("A new day has begun")).to_be_visible()


@pytest.mark.parametrize("hours", [-40, 13, 400])
def test_a_device_with_the_wrong_day_takes_the_servers(page, hours):
    page.clock.set_system_time(datetime.now(UTC) + timedelta(hours=hours))
    with page.expect_response("**/now/"):
        page.goto("/")
    solve(page)
    expect(page.locator("[data-comparison]")).to_contain_text("1-day streak")
    expect(page.locator("[data-countdown]")).to_have_text(re.compile("in 1[12] h"))
    expect(page.get_by_text("A new day has begun")).to_be_hidden()


SOUND = {"board": "7x7-d1BcBe0fBa3a3f0eBcBBd", "marks": marks()}


@pytest.mark.parametrize(
    "damage",
    [
        "{not json",
        "7",
        json.dumps(SOUND | {"marks": "o" * 49}),
        json.dumps(SOUND | {"undo": [[[4, "o"]], 3], "seconds": "x", "result": {"stars": 9}}),
        json.dumps(SOUND | {"solved": True}),
        json.dumps({"board": "7x7-another", "marks": marks(lamps=[(1, 1)])}),
    ],
)
def test_a_damaged_record_still_plays_and_spares_the_others(page, damage):
    page.goto("/privacy/")
    put_record(page, "lamps:2026-11-01", result=result())
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [TODAYS_KEY, damage])
    page.goto("/")
    solve(page)
    expect_stars(page, 3)
    assert entry(page)["board"] == SOUND["board"]
    assert entry(page, "lamps:2026-11-01") == {"result": result()}


@pytest.mark.parametrize(
    "blocker",
    [
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked') }})",
        "Storage.prototype.setItem = () => { throw new Error('full') }",
    ],
)
def test_blocked_storage_still_plays_and_says_that_it_is_not_saving(page, blocker):
    page.add_init_script(blocker)
    page.goto("/")
    tap(page, (1, 1))
    expect(page.get_by_text("not saving your progress")).to_be_visible()
    button(page, "Undo").tap()
    solve(page)
    expect_stars(page, 3)


def test_a_version_1_record_opens_whole(page):
    page.goto("/privacy/")
    record = SOUND | {
        "level": "easy",
        "marks": marks(lamps=[(1, 4)], dots=[(1, 1)]),
        "undo": [[[3, "-"]], [[0, "-"]]],
        "redo": [[[7, "o"]]],
        "bookmark": marks(lamps=[(1, 4)]),
        "solved": False,
        "helped": True,
        "seconds": 600.5,
        "timedUntil": 0,
        "startedOn": "2026-11-02",
        "result": None,
    }
    put_record(page, "lamps:2026-11-02", **record)
    page.goto("/")
    expect(page.locator("[data-timer]")).to_contain_text("10:")
    expect(square(page, 1, 1)).to_have_attribute("data-trial", "")
    button(page, "Redo").tap()
    solve(page, EASY_LAMPS[2:])
    expect_stars(page, 2)
