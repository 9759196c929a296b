import json
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits_320, move_clocks
from tests.lightsout.playing import (
    button,
    cell,
    expect_counters,
    expect_result,
    lights_on,
    solution,
    tap_all,
)

RECORD = "lampsite:v1:switch:2026-11-02"
TUESDAY = datetime(2026, 11, 3, 0, 1, tzinfo=UTC)


def watch_solves(page):
    sent = []
    page.context.on("request", lambda r: r.url.endswith("/tally/switch-solve/") and sent.append(r))
    return sent


def test_progress_is_shared_by_tabs_and_a_solve_is_tallied_once(page):
    solves = watch_solves(page)
    page.goto("/switch/today/")
    first, second, *rest = solution(page)
    cell(page, *first).tap()
    button(page, "Hint").tap()
    expect(page.locator("[data-hint]")).to_have_count(1)
    lights = len(lights_on(page))

    other = page.context.new_page()
    other.goto("/switch/today/")
    expect_counters(other, clicks=1, lights=lights, hints=1)
    expect(other.locator("[data-hint]")).to_have_count(1)
    cell(other, *second).tap()
    expect_counters(page, clicks=2, lights=len(lights_on(other)), hints=1)
    with page.context.expect_event("request", lambda request: "switch-solve" in request.url):
        tap_all(page, rest)
    expect_result(other, clicks=4, minimum=4)
    expect(page.get_by_role("link", name="Light Switch done")).to_be_visible()

    page.reload()
    expect_result(page, clicks=4, minimum=4)
    button(page, "Retry this puzzle").tap()
    tap_all(page, [first, first, *solution(page)])
    expect_result(page, clicks=6, minimum=4)
    expect(
        page.get_by_text("Your first result stands: 4 clicks, minimum 4, 1 hint")
    ).to_be_visible()
    assert len(solves) == 1
    assert_accessible(page)
    assert_fits_320(page)


def test_a_shared_result_opens_the_same_puzzle_on_a_later_day(new_page, clock):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto("/switch/today/")
    monday = lights_on(page)
    tap_all(page, solution(page))
    expect(page.get_by_text("Next board in")).to_be_visible()
    button(page, "Copy").tap()
    expect(page.get_by_text("Copied.")).to_be_visible()
    title, score, link = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert (title, score) == (
        "Light Switch No. 10 · 2026-11-02",
        "💡 4 clicks, minimum 4, no hints",
    )

    clock.move_to(TUESDAY)
    friend = new_page()
    solves = watch_solves(friend)
    friend.goto(link)
    assert lights_on(friend) == monday
    tap_all(friend, solution(friend))
    expect_result(friend, clicks=4, minimum=4)
    friend.get_by_role("link", name="Play today’s Light Switch").tap()
    expect(friend.get_by_role("heading", level=1)).to_have_text("Light Switch No. 11")
    assert solves == []


@pytest.mark.parametrize("zone", ["Pacific/Auckland", "America/Los_Angeles"])
def test_across_midnight_the_board_is_finished_and_the_new_one_offered(new_page, clock, zone):
    page = new_page(timezone_id=zone)
    page.goto("/switch/today/")
    first, *rest = solution(page)
    cell(page, *first).tap()
    offer = page.get_by_role("link", name="Play the new board")
    expect(offer).to_be_hidden()

    move_clocks(clock, page, TUESDAY)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    tap_all(page, rest)
    expect_result(page, clicks=4, minimum=4)
    offer.tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("Light Switch No. 11")
    expect_counters(page, clicks=0, lights=8, hints=0)


def test_without_javascript_a_board_is_finished_after_midnight(new_page, clock):
    page = new_page(java_script_enabled=False)
    page.goto("/switch/today/")
    clock.move_to(TUESDAY)
    for clicks, place in enumerate(solution(page), 1):
        cell(page, *place).tap()
        expect(page.locator("[data-clicks]")).to_have_text(str(clicks))
    expect_result(page, clicks=4, minimum=4)
    expect(page.get_by_role("link", name="Play today’s Light Switch")).to_be_visible()


@pytest.mark.parametrize(
    "damaged",
    ["{oops", "7", json.dumps({"pressed": "1111", "clicks": 9, "hints": -1, "result": "won"})],
)
def test_a_damaged_record_still_plays_and_spares_the_others(page, damaged):
    page.goto("/switch/guide/")
    page.evaluate(
        "entries => Object.assign(localStorage, entries)", {RECORD: damaged, "neighbour": "kept"}
    )
    page.goto("/switch/today/")
    tap_all(page, solution(page))
    expect_result(page, clicks=4, minimum=4)
    assert page.evaluate("localStorage.neighbour") == "kept"


def test_blocked_storage_still_plays_and_says_so(page):
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked'); }})"
    )
    page.goto("/switch/today/")
    first, *rest = solution(page)
    cell(page, *first).tap()
    expect(page.get_by_text("not saving your progress")).to_be_visible()
    tap_all(page, rest)
    expect_result(page, clicks=4, minimum=4)


def test_each_daily_points_to_the_other(page):
    page.goto("/switch/today/")
    page.get_by_role("link", name="Play today’s Lamps").tap()
    page.get_by_role("link", name="Light Switch to play").tap()
    expect(page).to_have_url("/switch/today/")
