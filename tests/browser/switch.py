"""Light Switch in a browser, as a player sees it."""

from playwright.sync_api import expect

from lightsout.engine.algebra import shortest_solution
from lightsout.engine.pattern import Pattern
from tests.browser.playing import square


def lights_on(page):
    states = page.get_by_role("gridcell").evaluate_all("all => all.map(cell => cell.dataset.on)")
    lit = (index for index, state in enumerate(states) if state == "true")
    return Pattern.of(round(len(states) ** 0.5), lit)


def solution(page):
    presses = shortest_solution(lights_on(page))
    return [presses.place(press) for press in presses]


def tap_all(page, places):
    for place in places:
        square(page, *place).tap()


def expect_counters(page, *, clicks, lights, hints):
    counters = f"Moves {clicks} Lights on {lights} Hints used {hints}"
    expect(page.locator(".game-line", has_text="Moves")).to_have_text(counters)


def expect_result(page, *, clicks, minimum):
    expect(page.locator("[data-result]")).to_contain_text(f"{clicks} moves (par {minimum})")
