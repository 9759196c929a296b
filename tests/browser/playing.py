"""Playing any game in a browser, from what its page shows."""

import json
import time

from playwright.sync_api import expect

from puzzles.engine.budget import Budget
from puzzles.game.registry import game_named
from tests.browser.players import Drag, Fill, Tap, selector, winning_moves

# One call, where a locator's `bounding_box` makes three.
CENTRE = """selector => {
  const {x, y, width, height} = document.querySelector(selector).getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""


def square(page, row, column):
    return page.locator(selector(row, column))


def _open_menu_with(page, button_selector):
    for summary in page.locator(f".menu:not([open]):has({button_selector}) > summary").all()[:1]:
        summary.click()


def button(page, name):
    _open_menu_with(page, f"[name=action]:text-is({json.dumps(name, ensure_ascii=False)})")
    return page.get_by_role("button", name=name, exact=True)


def restart_button(page):
    _open_menu_with(page, "[value=restart]")
    return page.locator("[name=action][value=restart]")


def message(page):
    return page.locator(".message")


def centre(page, *place):
    return tuple(page.evaluate(CENTRE, selector(*place)))


def touch(page, *frames):
    """Each frame has a point for each finger. With their own times, they are always quick."""
    session = page.context.new_cdp_session(page)
    start, fingers = time.time(), 0
    for number, points in enumerate(frames):
        kind = "touchStart" if len(points) > fingers else "touchMove" if points else "touchEnd"
        fingers = len(points)
        at = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        event = {"type": kind, "touchPoints": at, "timestamp": start + 0.012 * number}
        session.send("Input.dispatchTouchEvent", event)


def swipe(page, *paths):
    """One finger along each path."""
    touch(page, *zip(*paths, strict=True), ())


def stop_the_clock(page):
    """Taps on one square are then a double tap, and no press is long, until `clock.run_for`."""
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)


def hold_and_drag(page, *points):
    """With the clock stopped."""
    session = page.context.new_cdp_session(page)
    for number, (x, y) in enumerate(points):
        kind = "touchMove" if number else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
        page.evaluate("0")  # The page has the touch before its time passes.
        page.clock.run_for(500)
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def overlap(page, first, second, *, first_lifts_first=True):
    """Two thumbs tap, and the second lands before the first has lifted."""
    session = page.context.new_cdp_session(page)
    one, other = ({"x": x, "y": y, "id": n} for n, (x, y) in enumerate((first, second)))
    lifted = one if first_lifts_first else other
    for kind, points in [("Start", [one]), ("Start", [one, other]), ("End", [lifted]), ("End", [])]:
        session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})


def draw_with_pen(page, *points):
    """A desktop's pen, which sends no touch events."""
    session = page.context.new_cdp_session(page)
    moves = [("mouseMoved", point) for point in points[1:]]
    for kind, (x, y) in [("mousePressed", points[0]), *moves, ("mouseReleased", points[-1])]:
        event = {"type": kind, "x": x, "y": y, "pointerType": "pen", "button": "left"}
        session.send("Input.dispatchMouseEvent", event | {"clickCount": 1})


def middle_of(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def moves_to_win(page):
    """From the start of the page's board."""
    root = page.locator("[data-game]")
    game = game_named(root.get_attribute("data-game"))
    board = game.notation.read(root.get_attribute("data-board"))
    return winning_moves(game, board, game.judge(board, Budget.for_command()).answer)


def make(page, *moves):
    page.bring_to_front()  # A tab behind another draws, and so takes input, once a second.
    page.locator(".game-board").scroll_into_view_if_needed()
    has_touch = page.evaluate("navigator.maxTouchPoints > 0")
    for move in moves:
        if isinstance(move, Tap):
            (page.touchscreen.tap if has_touch else page.mouse.click)(*centre(page, *move))
        elif isinstance(move, Fill):
            (page.touchscreen.tap if has_touch else page.mouse.click)(*centre(page, *move.square))
            page.keyboard.press(move.key)
        elif isinstance(move, Drag):
            page.mouse.move(*centre(page, *move.start))
            page.mouse.down()
            page.mouse.move(*centre(page, *move.end), steps=2)
            page.mouse.up()
        else:
            page.locator(".game-board").get_by_role("textbox").fill(move.text)
            page.keyboard.press("Enter")


def win(page, *, made=0):
    make(page, *moves_to_win(page)[made:])
    expect(page.locator("[data-game][data-solved]")).to_be_visible()


def entry(page, key=None):
    """What the browser has stored for a key, by default that of the page's daily board."""
    if key is None:
        root = page.locator("[data-game]")
        key = f"{root.get_attribute('data-game')}:{root.get_attribute('data-day')}"
    text = page.evaluate("key => localStorage.getItem(key)", f"lampsite:v1:{key}")
    return json.loads(text or "null")


def moves_made(page):
    return len((entry(page) or {"undo": []})["undo"])


def put_record(page, key, **record):
    stored = [f"lampsite:v1:{key}", json.dumps(record)]
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", stored)


def result(stars=3, seconds=60, on_time=True):
    return {"stars": stars, "seconds": seconds, "onTime": on_time}


def expect_stars(page, count):
    name = f"{count} star{'s' * (count != 1)} out of 3"
    expect(page.get_by_role("img", name=name)).to_be_visible()


def follow_menu(page, name):
    page.locator(".menu summary").click()
    page.locator(".menu").get_by_role("link", name=name).click()


def turn_on(page, setting):
    button(page, "Settings").tap()
    page.get_by_role("checkbox", name=setting).check()
    page.keyboard.press("Escape")


def win_todays_set(page, slugs=("lamps", "switch")):
    for slug in slugs:
        page.goto(f"/{slug}/today/")
        win(page)
    page.goto("/today/")
