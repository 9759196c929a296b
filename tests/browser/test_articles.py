"""The documented code, in an article on another origin."""

from pathlib import Path

import pytest
from django.template.loader import render_to_string
from playwright.sync_api import expect

from tests.browser.other_site import other_site
from tests.browser.playing import button, moves_to_win, square

ROOT = Path(__file__).parents[2]
LISTEN = "<script>heard = []; addEventListener('message', ({ data }) => heard.push(data))</script>"


def code_for(address):
    return render_to_string("puzzles/embed_code.txt", {"address": address, "title": "Lamps"})


@pytest.fixture
def article(live_server, settings):
    head = '<meta name="viewport" content="width=device-width">' + LISTEN
    with other_site(lambda path: head + code_for(live_server.url + path)) as origin:
        settings.LAMPSITE_EMBED_ORIGINS = ["https://example.org", origin]
        yield origin


def wait_until_it_fits(frame):
    page_height = "Math.ceil(document.documentElement.getBoundingClientRect().height)"
    expect(frame.locator("footer")).to_be_attached()
    frame.wait_for_function(f"() => innerHeight === {page_height}")


def test_the_manual_has_the_same_code():
    manual = (ROOT / "docs/your-own-site.md").read_text()
    assert code_for("https://example.org/spiele/lamps/embed/") in manual


def test_a_set_plays_in_its_frame_which_fits_and_reports_the_win(page, article):
    page.goto(f"{article}/embed/?scheme=dark")
    frame = page.frames[1]
    wait_until_it_fits(frame)
    frame.get_by_role("link", name="Light Switch").click()
    expect(frame.get_by_role("grid")).to_be_visible()
    frame.wait_for_load_state()
    for row, column in (moves := moves_to_win(frame)):
        square(frame, row, column).click()
    told = page.wait_for_function("heard.find(({ type }) => type === 'lampsite:solved')")
    assert told.json_value() | {"seconds": 0} == {
        "type": "lampsite:solved",
        "game": "switch",
        "date": "2026-11-02",
        "number": 10,
        "stars": 3,
        "seconds": 0,
        "moves": len(moves),
        "par": len(moves),
    }
    wait_until_it_fits(frame)
    frame.get_by_role("link", name="All of this day’s puzzles").click()
    expect(frame.locator("[data-puzzle=switch]")).to_have_attribute("data-progress", "solved")
    expect(frame.locator("html")).to_have_attribute("data-scheme", "dark")


@pytest.mark.parametrize("is_themed", [False, True])
def test_a_scheme_looks_as_it_does_on_a_device_that_prefers_it(page, settings, is_themed):
    def colours(device, scheme=""):
        page.emulate_media(color_scheme=device)
        page.goto(f"/lamps/embed/?scheme={scheme}")
        return page.locator("body, .board, [data-row]").evaluate_all(
            "all => all.map(one => getComputedStyle(one)).map(is => is.color + is.backgroundColor)"
        )

    if is_themed:
        settings.LAMPSITE_THEME_DIR = theme = ROOT / "docs/example-theme"
        page.route("**/theme/theme.css", lambda route: route.fulfill(path=theme / "theme.css"))
    assert colours("dark", "light") == colours("light") != colours("dark")
    assert colours("light", "dark") == colours("dark")


def test_a_boards_menu_copies_the_code(new_page, article, live_server):
    page = new_page(permissions=["clipboard-read"])
    page.goto("/lamps/today/")
    page.locator(".menu > summary").click()
    page.get_by_text("Embed", exact=True).click()
    button(page, "Copy the code").click()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied == code_for(f"{live_server.url}/lamps/embed/?day=2026-11-02")
