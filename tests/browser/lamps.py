"""Playing Lamps in a browser."""

from playwright.sync_api import expect

from tests.puzzles.boards import EASY_LAMPS

TODAYS_KEY = "lampsite:v1:lamps:2026-11-02"


def square(page, row, column):
    """`page` may be one lesson of several."""
    return page.locator(f'[data-row="{row}"][data-col="{column}"]')


def tap(page, *places):
    for place in places:
        square(page, *place).tap()


def expect_marks(page, mark, places):
    expect(page.locator(f'[data-mark="{mark}"]')).to_have_count(len(places))
    for place in places:
        expect(square(page, *place)).to_have_attribute("data-mark", mark)


def solve(page, lamps=EASY_LAMPS):
    tap(page, *lamps)
    expect(page.locator("[data-result]")).to_be_visible()
