"""Games whose browser code finds a shortest way by itself."""

from playwright.sync_api import expect

from lightsout.engine.algebra import shortest_solution
from tests.browser.offline.saving import save_everything, saved_paths, serve
from tests.browser.playing import button, message, square
from tests.browser.switch import lights_on
from tests.services.processes import wait_until
from tests.services.site import Site


def expect_a_win_after(page, hints):
    for _ in range(hints):
        button(page, "Hint").tap()
        expect(message(page)).not_to_contain_text("connection")
        button(page, "Apply").tap()
    expect(page.locator("[data-game][data-solved]")).to_be_visible()


def test_with_no_network_hints_take_a_shortest_way_after_stray_moves(phone, tmp_path):
    site = Site(tmp_path, days_old=1, LAMPSITE_GAMES="hanoi,switch", LAMPSITE_WEB_PROCESSES=1)
    tower = "/hanoi/board/321-0-0-to-0-0-321/"
    with serve(site) as server:
        page = phone(server)
        save_everything(page)
        page.goto("/hanoi/?size=3")
        wait_until(lambda: f"{tower}path/" in saved_paths(page), "the tower is saved")

    page.goto(tower)
    page.keyboard.type("1213")
    expect_a_win_after(page, 7)

    page.goto("/switch/today/")
    for place in [(1, 1), (2, 3), (1, 1)]:
        square(page, *place).tap()
    expect_a_win_after(page, len(shortest_solution(lights_on(page))))
