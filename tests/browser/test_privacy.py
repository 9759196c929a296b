"""The privacy page, and its promise tested on a real `lampsite serve`."""

from contextlib import suppress
from urllib.parse import parse_qs

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits_320, stored_in_browser
from tests.browser.events import Events
from tests.browser.playing import (
    win,
    win_todays_set,
)
from tests.services.site import Site

USER_AGENT = "Mozilla/5.0 (X11; Linux x86_64) Moth/7.3 Flamewing"
ADDRESS = "203.0.113.77"  # reserved for examples; it travels in a header, as from a proxy
OWN_BOARD = "1...\n.#0.\n...#"


def test_erasing_asks_first_and_then_leaves_nothing(page):
    events = Events(page)
    page.goto("/")
    win(page)
    events.take()
    page.get_by_role("link", name="Privacy").click()
    assert_accessible(page)
    assert_fits_320(page)
    erase = page.get_by_role("button", name="Erase this browser’s data")
    before = stored_in_browser(page)

    page.once("dialog", lambda dialog: dialog.dismiss())
    erase.click()
    assert stored_in_browser(page) == before != []

    page.once("dialog", lambda dialog: dialog.accept())
    erase.click()
    expect(page.get_by_role("status")).to_contain_text("Erased.")
    assert stored_in_browser(page) == []


def visit_everything(page):
    """Play every kind of board, and make some mistakes. Returns what the addresses gave away."""
    page.goto("/?shared&from=a-good-friend")
    page.get_by_role("button", name="Hint").click()
    win_todays_set(page)
    with page.expect_download():
        page.get_by_role("button", name="Remind me every day").click()

    page.goto("/lamps/more/")
    page.get_by_label("Paste a board").fill(OWN_BOARD)
    page.get_by_role("button", name="Play this board").click()
    page.wait_for_url("**/lamps/board/**")
    own_board = page.url.split("/")[-2]
    win(page)
    page.goto("/switch/pattern/1100/1000/0001/0011/")
    win(page)

    for path in ["lamps/archive", "lamps/guide", "lamps/stats", "switch/solver", "switch/guide"]:
        assert page.goto(f"/{path}/").status == 200
    assert page.goto("/lamps/board/a-damaged-link/").status == 400
    assert page.goto("/a-mistyped-address/").status == 404
    page.goto("/privacy/")
    return {own_board, "1100/1000/0001/0011", "a-good-friend", "a-damaged-link", "a-mistyped"}


def positions_in(requests):
    forms = [parse_qs(request.post_data or "") for request in requests]
    sent = {value for form in forms for key in ("marks", "pressed") for value in form.get(key, [])}
    return {position for position in sent if set(position) & set("ox1")}


def test_a_full_visit_leaves_no_trace_of_the_visitor(browser, tmp_path):
    site = Site(tmp_path, LAMPSITE_PROXIES=1, LAMPSITE_GAMES="lamps,switch")
    requests = []
    with (
        site.serve() as server,
        browser.new_context(
            base_url=server.url,
            user_agent=USER_AGENT,
            extra_http_headers={"X-Forwarded-For": ADDRESS},
        ) as context,
    ):
        context.on("request", lambda request: requests.append(request))
        given_away = visit_everything(context.new_page())
        assert context.cookies() == []
        assert [r.url for r in requests if not r.url.startswith(f"{server.url}/")] == []
        positions = positions_in(requests)
        while_running = read_all(tmp_path)

    # The last position of a daily is its answer, and a short one turns up inside others by chance.
    answers = [answer for (answer,) in site.query("SELECT answer FROM puzzles_dailyboard")]
    positions = {one for one in positions if len(one) > 16 and one not in answers}
    assert len(positions) >= 4
    counted = dict(site.query("SELECT name, count FROM tallies_tally"))
    assert counted.keys() >= {"/", "/lamps/board/", "lamp-solve", "set-done", "reminder-add"}
    assert {"lampsite.sqlite3", server.log_file.name} <= {file.name for file, _ in while_running}
    secrets = {ADDRESS, "127.0.0.1", "Flamewing", *positions, *given_away}
    for file, content in while_running + read_all(tmp_path):
        content = content.replace(server.url.encode(), b"")
        assert [secret for secret in secrets if secret.encode() in content] == [], file


def read_all(folder):
    """Every file, raw: the database with its journal, the task queue and the log."""
    found = []
    for file in folder.rglob("*"):
        with suppress(IsADirectoryError, FileNotFoundError):  # Tasks come and go.
            found.append((file, file.read_bytes()))
    return found
