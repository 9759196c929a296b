"""Using the editors' desk in a browser."""

from datetime import timedelta

from playwright.sync_api import expect

from tests.puzzles.desk import samples


def open_desk(settings):
    """Twelve days of Lamps from yesterday, and their editor."""
    samples.only_lamps(settings)
    samples.store_days(samples.TODAY - timedelta(1), 12)
    return samples.make_editor("editor")


def log_in(page):
    page.goto("/admin/")
    enter_password(page)
    page.wait_for_url("/admin/")
    return page


def enter_password(page):
    page.get_by_label("Username").fill("editor")
    page.get_by_label("Password").fill(samples.PASSWORD)
    button(page, "Log in").click()


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def square(page, row, column):
    return page.locator(f'[role=grid] [data-row="{row}"][data-col="{column}"]')


def press(page, key):
    """Press a key that leads to another page."""
    page.wait_for_load_state()
    with page.expect_navigation():
        page.keyboard.press(key)


def expect_message(page, text):
    expect(page.locator(".messagelist")).to_contain_text(text)
