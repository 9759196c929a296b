"""Playing on the release's pages, whose markup is not today's."""

from playwright.sync_api import expect


def square(page, row, column):
    return page.locator(f'[role="gridcell"][data-row="{row}"][data-col="{column}"]')


def tap(page, *places):
    for place in places:
        square(page, *place).tap()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).tap()


def visit(page, path):
    page.goto(path, wait_until="networkidle")


def expect_result(page):
    expect(page.locator("[data-result]")).to_be_visible()
