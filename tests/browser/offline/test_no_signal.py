import socket
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.browser import checks
from tests.browser.offline.saving import save_everything, saved_paths, serve
from tests.browser.playing import button, entry, expect_stars, make, message, moves_to_win, win
from tests.contract.conftest import GAMES
from tests.services.processes import wait_until
from tests.services.site import Site

MOST_HINTS = 400
# Follows the saved hints to the end, as fast as they come.
FOLLOW_HINTS = """async most => {
  const root = document.querySelector("[data-game]");
  for (let turn = 0; turn < most * 50 && !root.hasAttribute("data-solved"); turn++) {
    (root.querySelector("[name=apply]") ?? root.querySelector("[value=hint]")).click();
    await new Promise(resolve => setTimeout(resolve, 5));
  }
}"""


def test_a_cold_start_plays_every_game_and_its_tallies_follow_once(phone, tmp_path):
    site = Site(tmp_path, days_old=1, LAMPSITE_WEB_PROCESSES=1)
    with serve(site) as server:
        first, port = phone(server), server.port
        save_everything(first)
        paths = saved_paths(first)
    assert dict(site.query("SELECT name, count FROM tallies_tally")) == {"/today/": 1}

    page = first.context.new_page()
    first.close()
    for game in GAMES:
        page.goto(f"/{game}/today/")
        win(page)
        expect_stars(page, 3)
        expect(page.locator("[data-comparison]")).to_contain_text("1-day streak")
        spares = sorted(p for p in paths if p.startswith(f"/{game}/board/") and "/path/" not in p)
        assert len(spares) == 3
        page.goto(spares[-1])
        make(page, moves_to_win(page)[-1])
        if game.has_check:
            button(page, "Nudge").tap()
            expect(page.locator("[data-hint=nudge]").first).to_be_visible()
        page.evaluate(FOLLOW_HINTS, MOST_HINTS)
        expect(page.locator("[data-game][data-solved]")).to_be_visible()
        assert "★★★" not in page.locator("[data-stars]").inner_text()
        page.goto(f"/{game}/guide/")
        expect(page.get_by_role("heading", level=1)).to_contain_text("How to play")
        examples = page.locator("[data-frames]").count()
        expect(page.locator("[data-frames] > [data-current]")).to_have_count(examples)
    page.goto("/record/")
    expect(page.locator("[data-whole-record] [data-figure=solved]")).to_have_text(str(len(GAMES)))
    page.goto("/today/")
    expect(page.get_by_text("All done for today")).to_be_visible()
    expect(page.get_by_text("Saved for offline")).to_be_visible()

    def counted():
        return dict(site.query("SELECT name, count FROM tallies_tally"))

    sent = {f"{game.tally_prefix}-{event}": 1 for game in GAMES for event in ("start", "solve")}
    with serve(site, port):
        page.reload()
        wait_until(lambda: counted().keys() >= {*sent, "set-done"}, "the events arrive")
        page.goto("/privacy/")
    assert counted().items() >= (sent | {"set-done": 1, "/today/": 2, "/privacy/": 1}).items()


def test_saved_help_points_at_a_wrong_mark_and_a_silent_network_is_not_waited_for(phone, site):
    with serve(site) as server:
        page, port = phone(server), server.port
        save_everything(page)
    with socket.create_server(("127.0.0.1", port)):  # It takes connections, and says nothing.
        page.goto("/")
        right = moves_to_win(page)
        places = page.locator("[data-mark]").evaluate_all(
            "all => all.map(({dataset}) => [+dataset.row, +dataset.col])"
        )
        row, column = next(place for place in places if tuple(place) not in right)
        make(page, right[0], right[0])
        button(page, "Check").tap()
        expect(message(page)).to_contain_text("1 mark is wrong")
        button(page, "Restart").tap()
        page.locator(f'[data-row="{row}"][data-col="{column}"]').tap()
        button(page, "Hint").tap()
        expect(message(page)).to_contain_text(f"row {row}, column {column} is wrong")
        expect(page.locator("[data-hint=mistake]")).to_have_count(1)
        button(page, "Apply").tap()
        win(page)
        assert entry(page)["result"]["stars"] == 2


def test_an_unsaved_page_and_a_new_day_offer_the_saved_boards(phone, site):
    with serve(site) as server:
        page = phone(server)
        save_everything(page)
    page.goto("/lamps/archive/")
    expect(page.get_by_text("This page is not saved")).to_be_visible()
    expect(page.locator("[data-boards] a")).to_have_count(2 * (2 + 3))
    checks.assert_accessible(page)

    page.goto("/")
    day = page.locator("[data-game]").get_attribute("data-day")
    first, *rest = moves_to_win(page)
    make(page, first)
    page.context.clock.set_system_time(
        datetime.fromisoformat(day).replace(tzinfo=UTC) + timedelta(1.1)
    )
    page.get_by_role("link", name="Play the new board").tap()
    for path in (None, "/", "/today/", "/switch/today/"):
        if path:
            page.goto(path, wait_until="commit")
        expect(page.get_by_text("Today’s puzzles have not arrived yet")).to_be_visible()
    with page.expect_navigation():
        page.locator(f'[data-boards] a[href="/lamps/{day}/"]').tap()
    expect(page.locator("[aria-current]")).to_have_count(0)
    make(page, *rest)
    assert entry(page)["result"]["onTime"]
    page.goto("/lamps/archive/")
    expect(page.locator("[data-boards] a")).to_have_count(2 * (2 + 3) - 1)
    page.goto("/privacy/")
    expect(page.get_by_role("heading", level=1)).to_have_text("Privacy")
