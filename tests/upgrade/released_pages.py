"""Playing on any release's pages, by the markup that is documented."""

from playwright.sync_api import expect


def square(page, row, column):
    return page.locator(f'[data-row="{row}"][data-col="{column}"]')


def tap(page, *places):
    for place in places:
        square(page, *place).tap()


def drag(page, start, end):
    square(page, *start).hover()
    page.mouse.down()
    square(page, *end).hover()
    page.mouse.up()


def make(page, *moves):
    for move in moves:
        match move:
            case [str(word)]:
                page.locator("[data-game]").get_by_role("textbox").first.fill(word)
                page.keyboard.press("Enter")
            case [int(), int()]:
                tap(page, move)
            case _:
                drag(page, *move)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page, name):
    button(page, name).tap()


def visit(page, path):
    page.goto(path, wait_until="networkidle")


def expect_result(page):
    expect(page.locator("[data-result]")).to_be_visible()


def figures_of_the_record(page):
    """The whole record's come first on its page."""
    places = reversed(page.locator("[data-figure]").all())
    return {place.get_attribute("data-figure"): place.inner_text() for place in places}


def export_the_record(page):
    with page.expect_download() as download:
        press(page, "Export")
    return download.value.path().read_bytes()
