import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import add_latency, assert_accessible, assert_fits_320
from tests.browser.conftest import DESKTOP
from tests.lightsout.playing import (
    button,
    cell,
    expect_counters,
    expect_result,
    lights_on,
    solution,
    tap_all,
)

THREE_PRESSES = "/switch/pattern/11000-10100-01110-00101-00011/"


@pytest.mark.parametrize("size", [4, 5, 6])
def test_win_by_touch_and_the_board_locks(page, size):
    page.goto("/switch/")
    first = lights_on(page)
    button(page, f"{size}×{size}").tap()
    expect(page.get_by_text(f"A new {size} by {size} puzzle")).to_be_attached()
    expect(button(page, f"{size}×{size}")).to_have_attribute("aria-pressed", "true")
    assert lights_on(page) != first
    presses = solution(page)
    tap_all(page, [presses[0], presses[0], *presses])
    expect_result(page, clicks=len(presses) + 2, minimum=len(presses))
    cell(page, 1, 1).tap()
    expect_counters(page, clicks=len(presses) + 2, lights=0, hints=0)
    assert page.evaluate("localStorage.length") == 0


def test_hints_alone_finish_in_the_minimum(page):
    page.goto("/switch/")
    minimum = len(solution(page))
    for _ in range(minimum):
        button(page, "Hint").tap()
        page.get_by_role("gridcell", name="press here").tap()
    expect_result(page, clicks=minimum, minimum=minimum)
    expect_counters(page, clicks=minimum, lights=0, hints=minimum)


def test_win_by_keyboard(new_page):
    page = new_page(**DESKTOP)
    page.goto(THREE_PRESSES)
    button(page, "6×6").focus()
    diagonal = ["ArrowDown", "ArrowRight"] * 2
    for key in ["Tab", "Space", *diagonal, "Enter"]:
        page.keyboard.press(key)
    expect(page.get_by_role("gridcell", name="Row 3, column 3: off")).to_be_focused()
    expect(page.locator("[aria-live]")).to_contain_text("3 lights on after 2 clicks")
    for key in [*diagonal, "Space"]:
        page.keyboard.press(key)
    expect(page.locator("[aria-live]")).to_contain_text("All the lights are out, in 3 clicks")
    expect(cell(page, 5, 5)).to_be_focused()


def test_retry_keeps_the_hints_and_a_new_puzzle_starts_afresh(page):
    page.goto(THREE_PRESSES)
    start = lights_on(page)
    cell(page, 2, 4).tap()
    button(page, "Hint").tap()
    expect(page.locator("[data-hint]")).to_have_count(1)
    button(page, "Retry this puzzle").tap()
    expect_counters(page, clicks=0, lights=len(start), hints=1)
    expect(page.locator("[data-hint]")).to_have_count(0)
    assert lights_on(page) == start

    button(page, "New puzzle").tap()
    expect(page).to_have_url("/switch/")
    assert lights_on(page) != start
    expect_counters(page, clicks=0, lights=len(lights_on(page)), hints=0)


def test_a_link_gives_a_friend_the_starting_pattern(new_page):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto("/switch/")
    button(page, "4×4").tap()
    expect(page.get_by_role("gridcell")).to_have_count(16)
    start = lights_on(page)
    cell(page, 1, 1).tap()
    button(page, "Copy link").tap()
    expect(page.get_by_text("Copied.")).to_be_visible()
    friend = new_page()
    friend.goto(page.evaluate("navigator.clipboard.readText()"))
    assert lights_on(friend) == start


def test_a_new_deal_takes_away_the_link_shown_for_the_last(new_page):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.add_init_script("navigator.share = undefined")
    page.goto("/switch/")
    button(page, "Share").tap()
    link = page.get_by_role("textbox", name="The link")
    expect(link).to_be_visible()
    button(page, "New puzzle").tap()
    expect(link).to_be_hidden()


def test_latency_loses_no_tap_and_counts_a_double_tapped_hint_once(page):
    page.goto(THREE_PRESSES)
    expected = lights_on(page).after(range(10))
    add_latency(page)
    tap_all(page, [(row, column) for row in (1, 2) for column in range(1, 6)])
    assert lights_on(page) == expected
    expect(page.locator("[aria-live]")).to_contain_text("after 10 clicks")
    assert lights_on(page) == expected
    expect(cell(page, 2, 5)).to_be_focused()

    button(page, "Hint").dblclick()
    expect(page.locator("[data-hint]")).to_have_count(1)
    page.wait_for_load_state("networkidle")
    expect_counters(page, clicks=10, lights=len(expected), hints=1)


def test_play_goes_on_offline_and_catches_up(page):
    page.goto(THREE_PRESSES)
    page.context.set_offline(True)
    button(page, "New puzzle").tap()
    expect(page.get_by_text("No connection")).to_be_visible()
    tap_all(page, [*solution(page), (1, 2)])
    expect_counters(page, clicks=3, lights=0, hints=0)
    page.context.set_offline(False)
    expect_result(page, clicks=3, minimum=3)


def test_plain_forms_play_without_javascript(new_page):
    page = new_page(java_script_enabled=False)
    page.goto(THREE_PRESSES)
    cell(page, 1, 2).tap()
    expect(cell(page, 1, 2)).to_be_focused()
    button(page, "Retry this puzzle").tap()
    for _ in range(3):
        button(page, "Hint").tap()
        page.get_by_role("gridcell", name="press here").tap()
    expect_result(page, clicks=3, minimum=3)
    expect_counters(page, clicks=3, lights=0, hints=3)
    expect(cell(page, 1, 1)).to_be_disabled()
    button(page, "6×6").tap()
    expect(page.get_by_role("gridcell")).to_have_count(36)


@pytest.mark.parametrize("path", ["/switch/?size=6", "/switch/2026-11-01/", "/switch/solver/"])
def test_the_board_and_its_buttons_fit_a_small_phone(page, path):
    page.goto(path)
    for part in (page.get_by_role("grid"), page.locator(".controls")):
        expect(part).to_be_in_viewport(ratio=1)


def test_nothing_moves_when_a_hint_appears(page):
    page.goto(THREE_PRESSES)
    below = page.get_by_role("link", name="Link to this puzzle")
    before = below.bounding_box()
    button(page, "Hint").tap()
    expect(page.get_by_text(re.compile("Press row 1, column 1"))).to_be_in_viewport()
    assert below.bounding_box() == before


def test_a_game_is_accessible_with_a_hint_and_when_won(page):
    page.goto(THREE_PRESSES)
    button(page, "Hint").tap()
    expect(page.locator("[data-hint]")).to_have_count(1)
    assert_accessible(page)
    assert_fits_320(page)
    tap_all(page, solution(page))
    expect_result(page, clicks=3, minimum=3)
    assert_accessible(page)
    assert_fits_320(page)
