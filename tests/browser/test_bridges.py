"""Bridges by finger, mouse and keys."""

import pytest
from playwright.sync_api import expect

from puzzles.games.bridges.game import GAME
from tests.browser import checks
from tests.browser.conftest import DESKTOP, PHONE
from tests.browser.players import Tap
from tests.browser.playing import button, centre, make, message, square, stop_the_clock, swipe

pytestmark = pytest.mark.django_db(transaction=True)

# 3 . 2 . .
# . . . . .
# 4 . . . 3
# . . . . .
# 2 . 1 . 1
PATH = GAME.link_to(GAME.notation.read("5x5m2:3a2g4c3e2a1a1"))


def expect_said(page, row, column, words):
    expect(square(page, row, column)).to_have_accessible_name(
        f"Row {row}, column {column}: {words}"
    )


def test_a_finger_swipes_from_an_island_taps_water_and_taps_two_islands(page):
    page.goto(PATH)
    swipe(page, [centre(page, 3, 1), centre(page, 2, 1)])
    square(page, 1, 2).tap()
    square(page, 1, 3).tap()
    square(page, 1, 1).tap()
    expect_said(page, 1, 1, "island 3, two bridges to the right, one bridge down, full")
    square(page, 1, 2).tap()
    expect_said(page, 1, 2, "water")

    # Where two links cross, a tap takes the nearer one, and then the one that has a bridge.
    x, y = centre(page, 3, 3)
    page.touchscreen.tap(x + 2, y - 15)
    expect_said(page, 3, 3, "water, one bridge down")
    page.touchscreen.tap(x + 15, y)
    square(page, 3, 2).tap()
    expect_said(page, 3, 3, "water, two bridges down, one bridge across, crossing")
    expect(square(page, 5, 3)).to_have_attribute("data-state", "overfull")
    checks.assert_accessible(page)


def test_keys_build_from_an_island_and_links_are_noted_as_closed(new_page):
    page = new_page(**DESKTOP)
    page.goto(PATH)
    square(page, 5, 5).focus()
    page.keyboard.press("Shift+ArrowLeft")
    expect(square(page, 5, 5)).to_be_focused()
    expect_said(page, 5, 5, "island 1, one bridge to the left, closed off")
    for key in ("ArrowLeft", "Shift+Space"):
        page.keyboard.press(key)
    expect_said(page, 5, 4, "water, closed across")
    square(page, 5, 4).click(button="right")
    expect_said(page, 5, 4, "water")
    square(page, 3, 3).press("Space")
    expect(message(page)).to_contain_text("Two links cross here")


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["finger", "mouse"])
def test_a_double_tap_on_the_neighbour_builds_two_bridges_and_picks_nothing(new_page, device):
    page = new_page(**device)
    page.goto(PATH)
    stop_the_clock(page)
    make(page, Tap(1, 1), Tap(3, 1), Tap(3, 1))
    expect_said(page, 3, 1, "island 4, two bridges up")
    page.clock.run_for(500)
    make(page, Tap(3, 1))
    expect_said(page, 3, 1, "island 4, two bridges up, chosen")


def test_a_swipe_counts_if_it_just_misses_its_island_or_never_leaves_it(page):
    page.goto(PATH)
    box = square(page, 3, 1).bounding_box()
    x, y = box["x"] + box["width"] + 2, box["y"] + box["height"] / 2
    swipe(page, [(x, y), (x, y - 30), (x, y - 90)])
    swipe(page, [(x - 20, y - 10), (x - 20, y + 15)])
    expect_said(page, 3, 1, "island 4, one bridge up, one bridge down")


def test_a_right_drag_closes_a_link_and_a_tap_on_its_crossing_takes_the_free_one(new_page):
    page = new_page(**DESKTOP)
    page.goto(PATH)
    page.mouse.move(*centre(page, 1, 3))
    page.mouse.down(button="right")
    page.mouse.move(*centre(page, 4, 3))
    page.mouse.up(button="right")
    expect_said(page, 3, 3, "water, closed down")
    x, y = centre(page, 3, 3)
    page.mouse.click(x, y - 15)
    expect_said(page, 3, 3, "water, closed down, one bridge across")


def test_zoomed_a_swipe_from_an_island_builds_and_one_from_the_water_scrolls(page):
    page.goto(GAME.link_to(GAME.notation.read(f"14x14m2:2l2{'z' * 6}l1l1")))
    button(page, "Zoom").tap()
    expect(page.get_by_text("swipe the water to scroll")).to_be_visible()
    swipe(page, [centre(page, row, 1) for row in (1, 2, 3)])
    expect_said(page, 1, 1, "island 2, one bridge down")
    swipe(page, [centre(page, 3, column) for column in (6, 5, 4, 3, 2)])
    page.wait_for_function("() => document.querySelector('.game-board').scrollLeft > 100")
