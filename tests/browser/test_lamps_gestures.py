"""Drags, slides and pinches on the board, by mouse and by finger."""

import pytest
from playwright.sync_api import expect

from puzzles.engine.levels import Level
from tests.browser.conftest import DESKTOP
from tests.browser.lamps import expect_marks, tap
from tests.browser.playing import (
    button,
    centre,
    square,
    swipe,
)
from tests.contract.samples import generate
from tests.puzzles.boards import LAMPS, MONDAY, store


@pytest.fixture(autouse=True)
def _today(transactional_db, clock):
    store(MONDAY)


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


def test_a_finger_that_goes_up_scrolls_the_page_and_lays_no_dot(page):
    page.goto("/")
    swipe(page, [centre(page, row, 1) for row in range(7, 0, -1)])
    page.wait_for_function("() => scrollY > 50")
    expect_marks(page, "dot", [])


def test_a_long_press_lays_a_dot_with_no_help_from_a_context_menu(page):
    page.add_init_script("addEventListener('contextmenu', e => e.stopPropagation(), true)")
    page.goto("/")
    session = page.context.new_cdp_session(page)
    for kind, place in [("touchStart", (1, 1)), ("touchMove", (3, 1)), ("touchEnd", None)]:
        points = [dict(zip("xy", centre(page, *place), strict=True))] if place else []
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        expect(square(page, 1, 1)).to_have_attribute("data-mark", "dot")
    expect_marks(page, "dot", [(1, 1), (2, 1), (3, 1)])


def test_a_large_board_zooms_pans_and_brings_a_hint_into_view(page):
    page.goto(LAMPS.link_to(generate(LAMPS, Level.EASY, size=14).board))
    hint = button(page, "Hint")
    before = hint.bounding_box()
    button(page, "Zoom").tap()
    assert square(page, 1, 1).bounding_box()["width"] >= 44
    assert hint.bounding_box() == before
    swipe(page, [centre(page, 3, column) for column in (7, 6, 5, 4, 3)])
    page.wait_for_function("() => document.querySelector('.game-board').scrollLeft > 100")
    expect_marks(page, "dot", [])
    page.evaluate("document.querySelector('.game-board').scrollTo(9999, 9999)")
    hint.tap()
    expect(page.locator('[data-hint="target"]').first).to_be_in_viewport()
