"""Pause, and the sheet of settings."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.lamps import solve, square, tap
from tests.browser.playing import button, entry, expect_stars, message
from tests.puzzles.boards import MONDAY, store

DOTTING = "Dot what a number rules out"


@pytest.fixture(autouse=True)
def _today(transactional_db, clock):
    store(MONDAY)


def toggle(page, label):
    button(page, "Settings").tap()
    page.get_by_role("dialog").get_by_label(label).tap()
    page.keyboard.press("Escape")


def test_pause_covers_the_board_and_stops_the_clock_until_resume(page):
    page.goto("/")
    tap(page, (1, 4))
    page.clock.fast_forward("02:00")
    button(page, "Pause").tap()
    expect(button(page, "Resume")).to_be_focused()
    page.keyboard.press("Control+z")
    page.clock.fast_forward("30:00")
    page.reload()
    expect(page.get_by_role("grid")).to_be_hidden()
    assert_accessible(page)
    page.clock.fast_forward("30:00")
    button(page, "Resume").tap()
    expect(square(page, 1, 4)).to_have_attribute("data-mark", "lamp")
    page.clock.fast_forward("01:00")
    tap(page, (1, 4))
    assert 180 <= entry(page)["seconds"] < 240


def test_a_chosen_scheme_is_there_before_the_body_is(page):
    page.add_init_script("""new MutationObserver(() => {
      if (document.body) window.first ??= document.documentElement.dataset.scheme ?? "none";
    }).observe(document, {childList: true, subtree: true})""")
    page.goto("/")
    toggle(page, "Dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(21, 20, 15)")
    page.goto("/privacy/")
    assert page.evaluate("window.first") == "dark"
    page.goto("/")
    button(page, "Settings").tap()
    expect(page.get_by_role("radio", name="Dark")).to_be_checked()
    page.get_by_role("radio", name="Device").tap()
    expect(page.locator("html:not([data-scheme])")).to_be_attached()
    assert_accessible(page)


def test_hidden_clashes_wait_for_check_and_cost_no_star(page):
    page.goto("/")
    toggle(page, "Show clashes at once")
    tap(page, (1, 4), (1, 2))
    expect(square(page, 1, 3)).to_have_accessible_name("Row 1, column 3: empty, lit")
    expect(message(page)).to_be_empty()
    button(page, "Check").tap()
    expect(square(page, 1, 3)).to_have_attribute("data-state", "clashing")
    button(page, "Restart").tap()
    solve(page)
    expect_stars(page, 3)


def test_the_timer_hides_and_a_move_vibrates_only_when_asked(page):
    page.add_init_script("window.buzzes = 0; navigator.vibrate = () => window.buzzes++")
    page.goto("/")
    tap(page, (1, 4))
    toggle(page, "Hide the timer")
    toggle(page, "Vibrate")
    tap(page, (1, 4))
    expect(page.get_by_role("timer")).to_be_hidden()
    assert page.evaluate("window.buzzes") == 1


def test_automatic_dots_come_and_go_with_their_lamp(page):
    page.goto("/")
    toggle(page, DOTTING)
    beside_a_nought, below = square(page, 3, 1), square(page, 2, 5)
    expect(beside_a_nought).to_have_attribute("data-mark", "dot")
    assert (entry(page)["startedOn"], entry(page)["undo"]) == (None, [])
    for take_back in (button(page, "Undo"), square(page, 1, 4)):
        tap(page, (1, 4))
        expect(below).to_have_attribute("data-mark", "dot")
        take_back.tap()
        expect(below).to_have_attribute("data-mark", "empty")
    tap(page, (2, 5), (2, 5), (1, 4), (1, 4), (1, 4))
    expect(below).to_have_attribute("data-mark", "dot")  # The player's own stays.


def test_hints_finish_a_board_with_wrong_automatic_dots(page):
    page.goto("/")
    toggle(page, DOTTING)
    tap(page, (2, 5))
    expect(square(page, 1, 4)).to_have_attribute("data-mark", "dot")
    for _ in range(30):
        if page.locator("[data-result]").is_visible():
            break
        button(page, "Hint").dispatch_event("click")
        button(page, "Apply").dispatch_event("click")
    expect_stars(page, 2)
