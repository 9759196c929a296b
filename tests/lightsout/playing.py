"""Light Switch in a browser, as a player sees it."""

from playwright.sync_api import expect

from lightsout.engine.algebra import shortest_solution
from lightsout.engine.pattern import Pattern


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def cell(page, row, column):
    return page.locator(f'[data-row="{row}"][data-col="{column}"]')


def lights_on(page):
    states = page.get_by_role("gridcell").evaluate_all("all => all.map(cell => cell.dataset.on)")
    lit = (index for index, state in enumerate(states) if state == "true")
    return Pattern.of(round(len(states) ** 0.5), lit)


def solution(page):
    presses = shortest_solution(lights_on(page))
    return [presses.place(press) for press in presses]


def tap_all(page, places):
    for place in places:
        cell(page, *place).tap()


def expect_counters(page, *, clicks, lights, hints):
    counters = f"Clicks {clicks} Lights on {lights} Hints used {hints}"
    expect(page.locator(".counters")).to_have_text(counters)


def expect_result(page, *, clicks, minimum):
    expect(
        page.get_by_text(f"Your clicks {clicks} · Minimum {minimum}", exact=True)
    ).to_be_visible()
