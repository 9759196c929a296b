"""Playing Lamps in a browser."""

import json

from playwright.sync_api import expect

from tests.puzzles.boards import EASY_LAMPS

TODAYS_KEY = "lampsite:v1:lamps:2026-11-02"


def square(page, row, column):
    return page.locator(f'[data-row="{row}"][data-col="{column}"]')


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def message(page):
    return page.locator(".message")


def tap(page, *places):
    for place in places:
        square(page, *place).tap()


def expect_marks(page, mark, places):
    expect(page.locator(f'[data-mark="{mark}"]')).to_have_count(len(places))
    for place in places:
        expect(square(page, *place)).to_have_attribute("data-mark", mark)


def expect_stars(page, count):
    expect(page.get_by_role("img", name=f"{count} stars out of 3")).to_be_visible()


def solve(page, lamps=EASY_LAMPS):
    tap(page, *lamps)
    expect(page.locator("[data-result]")).to_be_visible()


def stored(page, key=TODAYS_KEY):
    return json.loads(page.evaluate("key => localStorage.getItem(key)", key) or "null")


def put_record(page, name, **record):
    entry = [f"lampsite:v1:{name}", json.dumps(record)]
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", entry)


def result(stars=3, seconds=60, on_time=True):
    return {"stars": stars, "seconds": seconds, "onTime": on_time}
