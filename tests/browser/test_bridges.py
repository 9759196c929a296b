"""Bridges by finger, mouse and keys."""

import pytest
from playwright.sync_api import expect

from puzzles.games.bridges.game import GAME
from tests.browser import checks
from tests.browser.conftest import DESKTOP
from tests.browser.playing import centre, message, square, swipe

pytestmark = pytest.mark.django_db(transaction=True)

# 3 . 2 . .
# . . . . .
# 4 . . . 3
# . . . . .
# 2 . 1 . 1
PATH = GAME.link_to(GAME.read("5x5m2:3a2g4c3e2a1a1"))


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
