"""Drags, slides and pinches on the board, by mouse and by finger."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import DESKTOP
from tests.browser.lamps import button, expect_marks, expect_stars, solve, square, tap
from tests.puzzles.boards import MONDAY, store


@pytest.fixture(autouse=True)
def _today(transactional_db, clock):
    store(MONDAY)


def centre(page, *place):
    box = square(page, *place).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def swipe(page, *paths):
    """One finger along each path. The events carry their own times, so it is always a quick one."""
    session = page.context.new_cdp_session(page)
    start = time.time()
    for number, points in enumerate([*zip(*paths, strict=True), ()]):
        kind = "touchEnd" if not points else "touchMove" if number else "touchStart"
        event = {"type": kind, "touchPoints": [{"x": x, "y": y} for x, y in points]}
        session.send("Input.dispatchTouchEvent", event | {"timestamp": start + 0.012 * number})


def test_right_click_toggles_a_dot_and_a_drag_is_one_undo_step(new_page):
    page = new_page(**DESKTOP)
    page.goto("/")
    square(page, 1, 1).click(button="right")
    expect_marks(page, "dot", [(1, 1)])
    square(page, 1, 1).click(button="right")
    square(page, 2, 2).click()
    page.mouse.move(*centre(page, 2, 1))
    page.mouse.down()
    page.mouse.move(*centre(page, 2, 5))
    page.mouse.up()
    dragged = [(2, 1), (2, 4), (2, 5)]
    expect_marks(page, "dot", dragged)
    page.keyboard.press("Control+z")
    expect_marks(page, "dot", [])
    expect_marks(page, "lamp", [(2, 2)])
    page.keyboard.press("Meta+Shift+z")
    expect_marks(page, "dot", dragged)


def test_a_finger_drags_dots_and_the_next_tap_still_counts(page):
    page.goto("/")
    row = [(5, 1), (5, 2), (5, 3)]
    swipe(page, [centre(page, *place) for place in row])
    tap(page, (1, 1))
    expect_marks(page, "dot", row)
    expect_marks(page, "lamp", [(1, 1)])
    swipe(page, [centre(page, 2, column) for column in (4, 5, 6)])
    button(page, "Undo").tap()
    expect_marks(page, "dot", row)


@pytest.mark.parametrize("pixels", [4, 12, 20])
def test_a_finger_that_slides_within_a_square_taps_it_once(page, pixels):
    page.goto("/")
    x, y = centre(page, 5, 2)
    swipe(page, [(x, y), (x + pixels / 2, y), (x + pixels, y)])
    tap(page, (1, 1))
    expect_marks(page, "lamp", [(1, 1), (5, 2)])


def test_two_fingers_zoom_and_mark_nothing(page):
    page.goto("/")
    x, y = centre(page, 5, 4)
    swipe(page, *([(x + way * gap, y) for gap in range(30, 150, 20)] for way in (-1, 1)))
    page.wait_for_function("() => visualViewport.scale > 1.5")
    expect(page.locator('[data-mark="lamp"], [data-mark="dot"]')).to_have_count(0)


def test_a_finger_scrolls_the_page_by_a_solved_board(page):
    page.goto("/")
    solve(page)
    expect_stars(page, 3)
    swipe(page, [centre(page, row, 1) for row in range(7, 0, -1)])
    page.wait_for_function("() => scrollY > 100")
