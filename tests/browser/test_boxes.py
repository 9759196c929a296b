"""Boxes by finger, mouse and keys."""

import pytest
from playwright.sync_api import expect

from puzzles.games.boxes.game import GAME
from tests.browser import checks
from tests.browser.conftest import DESKTOP, PHONE
from tests.browser.players import Drag, Tap
from tests.browser.playing import button, centre, make, message, square, stop_the_clock, swipe

pytestmark = pytest.mark.django_db(transaction=True)

# 4 . . .
# 2 . . .
# . . 6 .
PATH = GAME.link_to(GAME.notation.read("4x3:4c2e6a"))


def test_a_finger_drags_any_way_taps_corners_and_taps_a_box_away(page):
    page.goto(PATH)
    boxed = page.locator("[data-mark=box]")
    swipe(page, [centre(page, 3, 2), centre(page, 2, 2), centre(page, 1, 2)])
    expect(page.locator("[data-state=clashing]")).to_have_count(3)
    square(page, 2, 2).tap()
    expect(boxed).to_have_count(0)
    swipe(page, [centre(page, 1, 1), centre(page, 2, 2), centre(page, 1, 1)])
    for place in [(1, 3), (1, 3), (3, 1), (2, 1)]:
        square(page, *place).tap()
    expect(boxed).to_have_count(2)
    swipe(page, [centre(page, 1, 3), centre(page, 2, 4)])
    swipe(page, [centre(page, 3, 4), centre(page, 2, 2)])
    expect(boxed).to_have_count(8)
    swipe(page, [centre(page, 1, 1), centre(page, 1, 4)])
    expect(page.locator("[data-game][data-solved]")).to_be_visible()


def test_a_drag_shows_its_area_and_keys_draw_from_corner_to_corner(new_page):
    page = new_page(**DESKTOP)
    page.goto(PATH)
    page.mouse.move(*centre(page, 2, 2))
    page.mouse.down()
    page.mouse.move(*centre(page, 3, 4))
    expect(square(page, 2, 2)).to_have_attribute("data-area", "6")
    page.keyboard.press("Escape")
    page.mouse.up()
    expect(page.locator("[data-mark=box], [data-area]")).to_have_count(0)
    square(page, 1, 1).focus()
    for key in ("Space", "ArrowDown", "Escape", "ArrowUp", "Space", "End"):
        page.keyboard.press(key)
    expect(square(page, 1, 1)).to_have_accessible_name("Row 1, column 1: 4, no box, first corner")
    expect(square(page, 1, 1)).to_have_attribute("data-area", "4")
    page.keyboard.press("Space")
    expect(square(page, 1, 4)).to_have_accessible_name(
        "Row 1, column 4: in a box 1 high and 4 wide"
    )


def test_a_hint_stays_while_its_corners_are_tapped_and_trial_marks_new_boxes(page):
    page.goto(PATH)
    button(page, "Trial").tap()
    button(page, "Hint").tap()
    expect(message(page)).to_contain_text("Only fit")
    square(page, 1, 1).tap()
    expect(page.locator(".shapes .target")).to_have_count(1)
    square(page, 1, 4).tap()
    expect(page.locator(".shapes rect")).to_have_class(["box trial"])
    square(page, 2, 1).tap()
    square(page, 3, 2).tap()
    checks.assert_accessible(page)
    button(page, "Drop").tap()
    expect(page.locator(".shapes rect")).to_have_count(0)


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["finger", "mouse"])
def test_a_double_tap_starts_nothing_and_a_tap_on_a_box_only_removes_it(new_page, device):
    page = new_page(**device)
    page.goto(PATH)
    stop_the_clock(page)
    boxed, picked = page.locator("[data-mark=box]"), page.locator("[data-picked]")
    make(page, Drag((1, 1), (1, 4)), Tap(2, 1), Tap(3, 1), Tap(3, 1))
    assert (boxed.count(), picked.count()) == (6, 0)
    make(page, Tap(1, 2), Tap(1, 2))
    assert (boxed.count(), picked.count()) == (2, 0)
    page.clock.run_for(500)
    make(page, Tap(1, 2))
    expect(picked).to_have_css("background-color", "rgb(20, 86, 184)")
    make(page, Tap(3, 1), Tap(3, 1))
    assert (boxed.count(), picked.count()) == (0, 0)
