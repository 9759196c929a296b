import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import add_latency
from tests.browser.conftest import DESKTOP
from tests.browser.playing import button, put_record, square
from tests.browser.switch import expect_counters, expect_result, lights_on, solution, tap_all

THREE_PRESSES = "/switch/pattern/11000-10100-01110-00101-00011/"


def deal(page, name):
    with page.expect_navigation():
        button(page, name).tap()
    page.wait_for_url("**/pattern/**")


@pytest.mark.parametrize("size", [4, 5, 6])
def test_win_by_touch_and_the_board_locks(page, size):
    page.goto("/switch/")
    first = lights_on(page)
    deal(page, f"{size}×{size}")
    expect(button(page, f"{size}×{size}")).to_have_attribute("aria-pressed", "true")
    assert lights_on(page) != first
    presses = solution(page)
    tap_all(page, [presses[0], presses[0], *presses])
    expect_result(page, clicks=len(presses) + 2, minimum=len(presses))
    square(page, 1, 1).tap()
    expect_counters(page, clicks=len(presses) + 2, lights=0, hints=0)


def test_free_play_keeps_its_board_and_size_through_a_reload_back_and_a_later_visit(page):
    page.goto("/switch/")
    deal(page, "4×4")
    first, *rest = solution(page)
    tap_all(page, [first])
    lights = lights_on(page)
    page.reload()
    assert lights_on(page) == lights
    page.goto("/privacy/")
    page.go_back()
    assert lights_on(page) == lights
    page.goto("/switch/")
    page.wait_for_url("**/pattern/**")
    assert lights_on(page) == lights

    tap_all(page, rest)
    page.goto("/switch/")
    expect(page.locator("[data-size='4×4']:not([data-solved])")).to_be_visible()


def test_a_first_result_stands_through_a_retry(page):
    page.goto("/switch/today/")
    first, *_ = presses = solution(page)
    tap_all(page, [first, first, *presses])
    button(page, "Retry this puzzle").tap()
    tap_all(page, presses)
    expect(page.locator("[data-summary]")).to_contain_text("Your result stays at 6 moves (par 4)")


@pytest.mark.parametrize(
    "damage", [{"pressed": "1111", "clicks": 9, "result": "won"}, {"marks": 7}]
)
def test_a_damaged_record_still_plays(page, damage):
    page.goto("/privacy/")
    put_record(page, "switch:2026-11-02", **damage)
    page.goto("/switch/today/")
    tap_all(page, solution(page))
    expect_result(page, clicks=4, minimum=4)


def test_the_tabs_are_tall_enough_for_a_finger(page):
    page.goto("/switch/")
    tabs = page.get_by_role("navigation", name="Light Switch").get_by_role("link").all()
    assert [tab.bounding_box()["height"] for tab in tabs] == [44] * 4


def test_hints_alone_finish_in_the_minimum(page):
    page.goto("/switch/")
    minimum = len(solution(page))
    for _ in range(minimum):
        button(page, "Hint").tap()
        page.get_by_role("gridcell", name="hint target").tap()
    expect_result(page, clicks=minimum, minimum=minimum)
    expect_counters(page, clicks=minimum, lights=0, hints=minimum)


def test_win_by_keyboard(new_page):
    page = new_page(**DESKTOP)
    page.goto(THREE_PRESSES)
    page.locator("[data-pause]").focus()
    diagonal = ["ArrowDown", "ArrowRight"] * 2
    for key in ["Tab", "Space", *diagonal, "Enter"]:
        page.keyboard.press(key)
    expect(page.get_by_role("gridcell", name="Row 3, column 3: off")).to_be_focused()
    expect(page.locator(".message")).to_contain_text("3 lights are on")
    for key in [*diagonal, "Space"]:
        page.keyboard.press(key)
    expect(page.locator(".message")).to_contain_text("All the lights are out, in 3 clicks")
    expect(square(page, 5, 5)).to_be_focused()


def test_retry_keeps_the_hints_and_a_new_puzzle_starts_afresh(page):
    page.goto(THREE_PRESSES)
    start = lights_on(page)
    square(page, 2, 4).tap()
    button(page, "Hint").tap()
    expect(page.locator("[data-hint]")).to_have_count(1)
    button(page, "Retry this puzzle").tap()
    expect_counters(page, clicks=0, lights=len(start), hints=1)
    expect(page.locator("[data-hint]")).to_have_count(0)
    assert lights_on(page) == start

    deal(page, "New puzzle")
    assert lights_on(page) != start
    expect_counters(page, clicks=0, lights=len(lights_on(page)), hints=0)


def test_a_link_gives_a_friend_the_starting_pattern(new_page):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto("/switch/")
    deal(page, "4×4")
    expect(page.get_by_role("gridcell")).to_have_count(16)
    start = lights_on(page)
    square(page, 1, 1).tap()
    button(page, "Copy link").tap()
    expect(page.get_by_text("Copied.")).to_be_visible()
    friend = new_page()
    friend.goto(page.evaluate("navigator.clipboard.readText()"))
    assert lights_on(friend) == start


def test_latency_loses_no_tap_and_counts_a_double_tapped_hint_once(page):
    page.goto(THREE_PRESSES)
    expected = lights_on(page).after(range(10))
    add_latency(page)
    tap_all(page, [(row, column) for row in (1, 2) for column in range(1, 6)])
    assert lights_on(page) == expected
    expect(page.locator(".message")).to_contain_text(f"{len(expected)} lights")
    assert lights_on(page) == expected

    button(page, "Hint").dblclick()
    expect(page.locator("[data-hint]")).to_have_count(1)
    page.wait_for_load_state("networkidle")
    expect_counters(page, clicks=10, lights=len(expected), hints=1)


def test_plain_forms_play_without_javascript(new_page):
    page = new_page(java_script_enabled=False)
    page.goto(THREE_PRESSES)
    square(page, 1, 2).tap()
    expect(square(page, 1, 2)).to_be_focused()
    button(page, "Retry this puzzle").tap()
    for _ in range(3):
        button(page, "Hint").tap()
        page.get_by_role("gridcell", name="hint target").tap()
    expect(page.locator("[data-result]")).to_contain_text("All the lights are out, in 3 clicks")
    square(page, 1, 1).tap()
    expect_counters(page, clicks=3, lights=0, hints=3)
    button(page, "6×6").tap()
    expect(page.get_by_role("gridcell")).to_have_count(36)


@pytest.mark.parametrize("path", ["/switch/?size=6", "/switch/2026-11-01/", "/switch/solver/"])
def test_the_board_and_its_buttons_fit_a_small_phone(page, path):
    page.goto(path)
    for part in (page.get_by_role("grid"), page.locator(".controls").first):
        expect(part).to_be_in_viewport(ratio=1)


def test_nothing_moves_when_a_hint_appears(page):
    page.goto(THREE_PRESSES)
    below = page.get_by_role("link", name="Link to this puzzle")
    before = below.bounding_box()
    button(page, "Hint").tap()
    expect(page.get_by_text(re.compile("Press row 1, column 1"))).to_be_in_viewport()
    assert below.bounding_box() == before
