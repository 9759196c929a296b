"""Picture's strokes, tools and title, and the browser's judge against the engine."""

import random
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from puzzles.games.picture.engine.board import Board, Position
from puzzles.games.picture.game import GAME
from puzzles.games.picture.play import assess
from tests.browser.conftest import DESKTOP
from tests.browser.playing import button, centre, hold_and_drag, square, stop_the_clock, swipe, win
from tests.contract.samples import TODAY, sample_of
from tests.games.picture.engine.samples import filled_in, random_picture

pytestmark = pytest.mark.usefixtures("transactional_db", "clock")

LINK = GAME.link_to(Board.of_picture(["..#..", ".###.", "#####", ".#.#.", ".###."]))
JUDGE = """async (turns) => {
  const { runs } = await import("/static/play/kinds/runs.js");
  const valuesOf = (marks) => [...marks].map((mark) => "x-o".indexOf(mark) - 1);
  return turns.map(([lines, marks]) => lines.map((line) => runs(line, valuesOf(marks)).state));
}"""
FOCUS_IS_ON_TOP = """() => {
  const {left, top} = document.activeElement.getBoundingClientRect();
  return document.elementFromPoint(left + 3, top + 3) === document.activeElement;
}"""


def marks(page):
    names = page.locator("[data-mark]").evaluate_all("all => all.map(one => one.dataset.mark)")
    text = "".join({"empty": "-", "filled": "o", "crossed": "x"}[name] for name in names)
    return " ".join(text[start : start + 5] for start in range(0, 25, 5))


def clue(page, kind, number):
    return page.locator(f"[data-clues={kind}] li").nth(number - 1)


def test_a_drag_keeps_to_its_line_shows_its_length_and_spares_other_marks(new_page):
    page = new_page(**DESKTOP)
    page.goto(LINK)
    square(page, 3, 2).click(button="right")
    page.mouse.move(*centre(page, 3, 1))
    page.mouse.down()
    page.mouse.move(*centre(page, 4, 4))
    expect(square(page, 3, 4)).to_have_attribute("data-length", "4")
    expect(page.locator("li[data-current]")).to_have_text(["4", "5"])
    page.mouse.up()
    assert marks(page) == "----- ----- oxoo- ----- -----"
    expect(page.locator("[data-length]")).to_have_count(0)
    expect(clue(page, "row", 3)).to_have_attribute("data-state", "clashing")
    expect(clue(page, "column", 1)).to_have_attribute("data-state", "finished")
    button(page, "Undo").click()
    assert marks(page) == "----- ----- -x--- ----- -----"
    square(page, 1, 1).press("Shift+Space")
    square(page, 3, 2).press("Space")
    assert marks(page) == "x---- ----- -o--- ----- -----"


def test_a_finger_draws_down_the_board_with_either_tool_and_clears_again(page):
    page.goto(LINK)
    swipe(page, [centre(page, row, 2) for row in (2, 3, 4, 5)])
    page.get_by_role("radio", name="Cross").tap()
    swipe(page, [centre(page, 4, column) for column in (1, 2, 3)])
    assert marks(page) == "----- -o--- -o--- xox-- -o---"
    swipe(page, [centre(page, 4, column) for column in (3, 2, 1)])
    assert marks(page) == "----- -o--- -o--- -o--- -o---"


def test_the_title_is_nowhere_until_the_win(page):
    sample = sample_of(GAME)
    sample.store(TODAY)
    page.goto("/picture/today/")
    assert sample.found.title not in page.content()
    expect(page.get_by_role("link", name="Font Awesome Free")).to_be_visible()
    win(page)
    expect(page.get_by_text(sample.found.title, exact=True)).to_be_in_viewport()


def test_the_browser_judges_every_line_as_the_engine_does(page):
    rng, turns, expected = random.Random(0), [], []
    for _ in range(300):
        picture = random_picture(rng, rng.randint(1, 9), rng.randint(1, 9), rng.random())
        board = Board.of_picture(picture)
        slips = sum(1 << rng.randrange(board.area) for _ in range(rng.randrange(2)))
        filled, made = filled_in(picture) ^ slips, rng.getrandbits(board.area)
        position = Position(filled & (made | rng.choice([0, filled])), ~filled & made)
        finished, clashing, _solved = assess(board, position)
        states = dict.fromkeys(finished, "met") | dict.fromkeys(clashing, "broken")
        expected.append([states.get(line, "open") for line in board.lines])
        lines = [line for group in GAME.play.constraints(board).values() for line in group]
        turns.append([lines, GAME.play.write(board, position)])
    page.goto(LINK)
    assert page.evaluate(JUDGE, turns) == expected
    assert {state for states in expected for state in states} == {"met", "open", "broken"}


def test_a_held_drag_makes_the_chosen_mark_and_a_long_press_the_other(page):
    page.goto(LINK)
    stop_the_clock(page)
    hold_and_drag(page, *(centre(page, row, 2) for row in (2, 3, 4)))
    hold_and_drag(page, centre(page, 1, 1))
    page.get_by_role("radio", name="Cross").tap()
    hold_and_drag(page, *(centre(page, row, 5) for row in (4, 5)))
    assert marks(page) == "x---- -o--- -o--- -o--x ----x"
    expect(page.get_by_role("radio", name="Cross")).to_be_focused()
    page.keyboard.press("Control+z")
    assert marks(page) == "x---- -o--- -o--- -o--- -----"


def test_on_a_short_phone_a_sunday_takes_the_width_and_shows_with_its_hint(new_page):
    page = new_page(viewport={"width": 375, "height": 553})
    sample_of(GAME, list(GAME.levels)[-1]).store(TODAY)
    page.goto("/picture/today/")
    assert page.locator(".nonogram").bounding_box()["width"] > 320
    assert square(page, 1, 1).bounding_box()["width"] >= 18
    button(page, "Hint").tap()
    for part in (".message p", ".nonogram", ".picture-tools", "[data-playing] .controls"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("font", [16, 32])
def test_the_largest_boards_clues_stand_apart_and_zoomed_hide_no_focus(page, font):
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": font}})
    rows = ["#" * 25] * 22 + ["." * 25, "#.#.#.#.#.#.#.#.#.#.#.#.#", "#" * 25]
    page.goto(GAME.link_to(Board.of_picture(rows)))
    for _zoom in range(2):
        spans = page.locator("[data-clues=column] b:first-child").evaluate_all(
            "all => all.map(one => one.getBoundingClientRect().toJSON())"
        )
        assert min(b["left"] - a["right"] for a, b in pairwise(spans)) > spans[0]["width"] / 4
        button(page, "Zoom").tap()
    button(page, "Zoom").tap()
    square(page, 25, 25).focus()
    for key in ["ArrowLeft", "ArrowUp"] * 9 + ["Control+Home"]:
        page.keyboard.press(key)
        assert page.evaluate(FOCUS_IS_ON_TOP), key
    stop_the_clock(page)
    hold_and_drag(page, centre(page, 1, 1), centre(page, 2, 1))
    expect(page.locator("[data-mark=filled]")).to_have_count(2)
