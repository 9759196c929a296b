"""Playing either game in a browser from what the page shows, and watching the events it sends."""

from collections import Counter
from urllib.parse import urlsplit

from playwright.sync_api import expect

from puzzles.games.lamps.engine.board import Board, squares_in
from puzzles.games.lamps.engine.counting import find_answers
from tests.browser.lamps import square
from tests.lightsout.playing import solution

ROWS = "rows => rows.map(row => [...row.children].map(s => s.dataset.wall ?? '.').join(''))"
# Notes are kept in order, so once this unknown name has been sent, every earlier event has too.
FLUSH = """async () => {
    const { tallyOnce } = await import("/static/lampsite/tally.js");
    await tallyOnce("flush", Math.random());
}"""


def lamps_to_place(page):
    board = Board.from_line("/".join(page.locator("[role=grid] [role=row]").evaluate_all(ROWS)))
    return [square(page, *board.place(lamp)) for lamp in squares_in(find_answers(board)[0])]


def solve_lamps(page):
    page.bring_to_front()  # A tab behind another draws, and so takes clicks, once a second.
    for lamp in lamps_to_place(page):
        if lamp.get_attribute("data-mark") != "lamp":
            lamp.click()
    expect(page.locator("[data-result]")).to_be_visible()


def solve_switch(page):
    page.bring_to_front()
    for place in solution(page):
        square(page, *place).click()
    expect(page.locator("[data-result]")).to_be_visible()


def solve_todays_set(page):
    page.goto("/")
    solve_lamps(page)
    page.goto("/switch/today/")
    solve_switch(page)


class Events:
    """The events that all the tabs of a page's browser send from now on."""

    def __init__(self, page):
        self.context = page.context
        self.requests = []
        self._taken = 0
        self.context.on("request", self._note)

    def _note(self, request):
        if "/tally/" in request.url and "/flush/" not in request.url:
            self.requests.append(request)

    def take(self):
        """How often each name was sent since the last call."""
        for tab in self.context.pages:
            with tab.expect_response("**/tally/flush/"):
                tab.evaluate(FLUSH)
        new, self._taken = self.requests[self._taken :], len(self.requests)
        return Counter(urlsplit(request.url).path.split("/")[2] for request in new)
