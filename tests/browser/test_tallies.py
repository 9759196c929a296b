"""Each event fires by exactly its rule, in the real games."""

from datetime import UTC, datetime
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tallies.models import Tally
from tests.browser import checks
from tests.browser.checks import move_clocks
from tests.browser.events import Events
from tests.browser.playing import (
    make,
    moves_to_win,
    restart_button,
    square,
    win,
)
from tests.services.processes import wait_until

TUESDAY = datetime(2026, 11, 3, 0, 1, tzinfo=UTC)
PRACTICE = "/lamps/more/new/?level=easy&size={}"
RACE = """async () => {
    const { tallyOnce } = await import("/static/lampsite/tally.js");
    const channel = new BroadcastChannel("race");
    window.run = () => Promise.all([...Array(30).keys()].map((key) => tallyOnce("set-done", key)));
    window.finished = new Promise((resolve) => (channel.onmessage = () => resolve(run())));
}"""


@pytest.fixture
def events(page):
    return Events(page)


def solve_again(page):
    page.reload()
    restart_button(page).click()
    win(page)


def copy_result(page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.get_by_role("button", name="Copy").click()
    expect(page.get_by_text("Copied.")).to_be_visible()
    return page.evaluate("navigator.clipboard.readText()")


def test_start_and_solve_count_once_a_day(page, events, clock):
    page.goto("/")
    page.locator("[data-wall]").first.click(force=True)
    page.get_by_role("button", name="Check").click()
    assert events.take() == {}

    other_tab = page.context.new_page()
    other_tab.goto("/lamps/2026-11-02/")
    square(page, *moves_to_win(page)[0]).click(button="right")
    assert events.take() == {"lamp-start": 1}

    restart_button(page).click()
    page.reload()
    win(other_tab)
    assert events.take() == {"lamp-solve": 1}
    solve_again(page)
    assert events.take() == {}

    move_clocks(clock, page, TUESDAY)
    page.goto("/")
    win(page)
    assert events.take() == {"lamp-start": 1, "lamp-solve": 1}
    solves = Tally.objects.filter(name="lamp-solve").order_by("day")
    assert list(solves.values_list("day__day", "count")) == [(2, 1), (3, 1)]


def test_an_event_carries_nothing_but_its_name(page, events):
    page.goto("/lamps/2026-11-02/?shared")
    assert events.take() == {"lamp-arrive": 1}
    [request] = events.requests
    assert (request.method, request.post_data, urlsplit(request.url).query) == ("POST", None, "")
    assert not request.all_headers().keys() & {"referer", "cookie"}
    assert request.response().status == 204


def test_each_share_of_todays_result_counts_and_its_link_once_per_browser(page, events, new_page):
    page.add_init_script(
        """navigator.share = async () => {
            if (window.cancel) throw new DOMException("", "AbortError");
        }"""
    )
    page.goto("/")
    win(page)
    events.take()
    link = copy_result(page).split()[-1]
    page.get_by_role("button", name="Share result").click()
    assert events.take() == {"lamp-share": 2}
    page.evaluate("window.cancel = true")
    page.get_by_role("button", name="Share result").click()
    assert events.take() == {}

    friend = new_page()
    arrivals = Events(friend)
    friend.goto("/lamps/2026-11-02/")
    assert arrivals.take() == {}
    friend.goto(link)
    assert arrivals.take() == {"lamp-arrive": 1}
    friend.reload()
    friend.context.new_page().goto(link)
    assert arrivals.take() == {}
    friend.goto(link.replace("2026-11-02", "2026-10-27"))
    assert arrivals.take() == {"lamp-arrive": 1}


def test_a_past_board_counts_once_per_puzzle_and_never_as_todays(page, events):
    for day in ["2026-10-26", "2026-10-27"]:
        page.goto(f"/lamps/{day}/")
        win(page)
        copy_result(page)
        assert events.take() == {"lamp-archive-solve": 1}
    solve_again(page)
    assert events.take() == {}


def test_a_board_finished_after_midnight_is_a_past_board(page, events, clock):
    page.goto("/")
    make(page, moves_to_win(page)[0])
    assert events.take() == {"lamp-start": 1}
    move_clocks(clock, page, TUESDAY)
    with page.expect_response("**/now/"):
        page.clock.fast_forward(5000)
    win(page, made=1)
    assert events.take() == {"lamp-archive-solve": 1}


def test_practice_counts_once_per_board_and_its_pages_under_one_path(page, events):
    for size in [5, 6]:
        page.goto(PRACTICE.format(size))
        win(page)
        assert events.take() == {"lamp-quick-solve": 1}
    solve_again(page)
    assert events.take() == {}
    stored = dict(Tally.objects.values_list("name", "count"))
    assert stored == {"/lamps/board/": 3, "lamp-quick-solve": 2}


def test_another_game_sends_the_same_events_under_its_own_name(page, events):
    for path, sent in [
        ("/switch/?size=4", {"switch-quick-solve": 1}),
        ("/switch/pattern/1100/1000/0000/0000/", {"switch-quick-solve": 1}),
        ("/switch/2026-11-01/", {"switch-archive-solve": 1}),
        ("/switch/today/", {"switch-start": 1, "switch-solve": 1}),
    ]:
        page.goto(path)
        win(page)
        assert events.take() == sent
    solve_again(page)
    assert events.take() == {}
    assert Tally.objects.get(name__contains="pattern").name == "/switch/pattern/"


def test_tabs_that_race_on_plain_http_send_each_event_once(page, live_server):
    def pass_to_the_live_server(route):
        headers = route.request.all_headers() | {"host": "lampsite.test"}
        url = route.request.url.replace("http://lampsite.test", live_server.url)
        route.fulfill(response=route.fetch(url=url, headers=headers))

    page.context.route("http://lampsite.test/**", pass_to_the_live_server)
    events = Events(page)
    tabs = [page, page.context.new_page(), page.context.new_page()]
    for tab in tabs:
        tab.goto("http://lampsite.test/privacy/")
        assert tab.evaluate("[isSecureContext, 'locks' in navigator]") == [False, False]
        tab.evaluate(RACE)
    page.evaluate("new BroadcastChannel('race').postMessage('go')")
    for tab in tabs:
        tab.evaluate("finished")
    assert events.take() == {"set-done": 30}
    assert {request.response().status for request in events.requests} == {204}


@pytest.mark.parametrize(("back_at", "counted"), [(None, 1), (TUESDAY, 0)])
def test_an_event_made_offline_is_sent_later_if_its_day_lasts(page, clock, back_at, counted):
    page.goto("/")
    checks.switch_network(page, "offline")
    make(page, moves_to_win(page)[0])
    unsent = "() => Object.keys(localStorage).some(key => key.includes('unsent'))"
    page.wait_for_function(unsent)
    if back_at:
        clock.move_to(back_at)
    events = Events(page)
    checks.switch_network(page, "online")
    page.wait_for_function(f"() => !({unsent})()")
    page.reload()
    assert events.take()["lamp-start"] == counted


def test_an_event_outlives_a_page_that_is_left_at_once(page):
    page.add_init_script("indexedDB.open = () => ({})  // too slow ever to answer")
    page.goto("/?shared")
    page.goto("/privacy/")
    assert wait_until(lambda: Tally.objects.filter(name="lamp-arrive"), "it arrives")[0].count == 1


@pytest.mark.parametrize("hindrance", ["counting is off", "storage is blocked"])
def test_the_game_plays_on_and_sends_nothing(page, events, settings, hindrance):
    if hindrance == "counting is off":
        settings.LAMPSITE_TALLIES = False
    else:
        page.add_init_script(
            """for (const name of ["localStorage", "indexedDB"])
                Object.defineProperty(window, name, { get() { throw new DOMException("") } });"""
        )
    page.goto("/?shared")
    win(page)
    page.wait_for_load_state("networkidle")
    assert events.requests == []
