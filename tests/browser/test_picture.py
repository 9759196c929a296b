"""Picture's strokes, tools and title, and the browser's judge against the engine."""

import random
from itertools import count, pairwise

import pytest
from playwright.sync_api import expect

from puzzles.games.picture.display import in_colour
from puzzles.games.picture.engine.board import Board, Position
from puzzles.games.picture.game import GAME
from puzzles.games.picture.play import assess, certain_runs
from puzzles.models import DailyBoard
from tests.browser import checks
from tests.browser.conftest import DESKTOP
from tests.browser.desk import log_in
from tests.browser.playing import (
    button,
    centre,
    hold_and_drag,
    put_record,
    restart_button,
    result,
    square,
    stop_the_clock,
    swipe,
    win,
)
from tests.contract.forms import parse
from tests.contract.samples import TODAY, sample_of
from tests.games.picture.engine.samples import crest, filled_in, random_picture
from tests.puzzles.desk.samples import make_editor, url

pytestmark = pytest.mark.usefixtures("transactional_db", "clock")

LINK = GAME.link_to(Board.of_picture(["..#..", ".###.", "#####", ".#.#.", ".###."]))
JUDGE = """async (turns) => {
  const { runs } = await import("/static/play/kinds/runs.js");
  const valuesOf = (marks) => [...marks].map((mark) => "x-o".indexOf(mark) - 1);
  return turns.map(([lines, marks]) => lines.map((line) => runs(line, valuesOf(marks)).state));
}"""
CERTAIN = """async (lines) => {
  const { certainRuns } = await import("/static/picture/clues.js");
  return lines.map(([marks, runs]) => certainRuns(marks, runs));
}"""
PATHS = """() => [...document.querySelectorAll(".colours path")]
  .map((path) => [path.getAttribute("fill"), path.getAttribute("d")]).sort()"""
FOCUS_IS_ON_TOP = """() => {
  const {left, top} = document.activeElement.getBoundingClientRect();
  return document.elementFromPoint(left + 3, top + 3) === document.activeElement;
}"""


def paths_of(board):
    return sorted([path["fill"], path["d"]] for path in parse(in_colour(board)).select("path"))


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


def test_the_title_and_the_colours_come_with_the_win_offline_and_stay_in_the_gallery(page):
    sample = sample_of(GAME)
    sample.store(TODAY)
    page.goto("/picture/today/")
    assert sample.found.title not in page.content()
    expect(page.get_by_role("link", name="Twemoji")).to_be_visible()
    expect(page.locator(".colours")).to_have_count(0)
    checks.switch_network(page, "offline")
    win(page)
    expect(page.locator(".pixels .colours")).to_be_visible()
    assert page.evaluate(PATHS) == paths_of(sample.board)
    expect(page.get_by_text(sample.found.title, exact=True)).to_be_in_viewport()

    checks.switch_network(page, "online")
    page.goto("/record/")
    expect(page.locator(".picture-gallery figcaption")).to_have_text([sample.found.title])
    assert page.evaluate(PATHS) == paths_of(sample.board)


def test_a_practice_link_has_its_colours_and_a_drawing_is_kept_in_black(page):
    board = sample_of(GAME).board
    page.goto(GAME.link_to(board))
    win(page)
    assert page.evaluate(PATHS) == paths_of(board)
    page.goto(LINK)
    win(page)
    expect(page.locator(".colours")).to_have_count(0)
    put_record(page, f"picture:{TODAY}", size="2×2", marks="o-oo", solved=True, result=result())
    page.goto("/record/")
    expect(page.locator(".picture-gallery figure")).to_have_count(3)
    ink = [path.count("M") for fill, path in page.evaluate(PATHS) if fill == "#1d1b17"]
    assert sorted(ink) == [3, 14]


def test_a_number_fades_by_itself_or_is_ticked_off_until_a_restart(page):
    page.goto(LINK)
    first, second = (clue(page, "row", 4).locator("b").nth(index) for index in (0, 1))
    square(page, 4, 2).tap()
    expect(first).to_have_attribute("data-certain", "")
    expect(second).not_to_have_attribute("data-certain", "")
    for number in (first, second, first):
        number.tap()
    page.reload()
    expect(page.locator("[data-ticked]")).to_have_count(1)
    expect(second).to_have_attribute("data-ticked", "")
    restart_button(page).tap()
    expect(page.locator("[data-ticked], [data-certain]")).to_have_count(0)


def test_digits_tick_off_the_numbers_of_the_row_and_with_shift_of_the_column(new_page):
    page = new_page(**DESKTOP)
    page.goto(LINK)
    square(page, 4, 2).focus()
    for key in ("1", "2", "9", "Shift+Digit1", "1"):
        page.keyboard.press(key)
    expect(page.locator("[data-ticked]")).to_have_count(2)
    expect(clue(page, "row", 4).locator("b").nth(1)).to_have_attribute("data-ticked", "")
    expect(clue(page, "column", 2).locator("b").first).to_have_attribute("data-ticked", "")


def test_nothing_moves_when_the_widest_clue_fades(page):
    def places():
        return [each.bounding_box() for each in page.locator(".pixels, [data-clues=row] b").all()]

    page.goto(GAME.link_to(Board.of_picture(["#" * 10 + ".#.#.", *["#" * 15] * 4])))
    before = places()
    for number in clue(page, "row", 1).locator("b").all():
        number.tap()
    expect(page.locator("[data-ticked]")).to_have_count(3)
    assert places() == before


def test_a_tap_stays_on_its_side_of_the_boards_edge(page):
    page.goto(GAME.link_to(Board.of_picture(["#" * 15] * 15)))
    for kind in ("row", "column"):
        clue(page, kind, 8).locator("b").tap()
    expect(page.locator("[data-ticked]")).to_have_count(2)
    expect(page.locator("[data-mark=filled]")).to_have_count(0)
    left, top = square(page, 3, 1).bounding_box(), square(page, 1, 3).bounding_box()
    page.touchscreen.tap(left["x"] + 3, left["y"] + left["height"] / 2)
    page.touchscreen.tap(top["x"] + top["width"] / 2, top["y"] + 3)
    expect(page.locator("[data-mark=filled]")).to_have_count(2)
    expect(page.locator("[data-ticked]")).to_have_count(2)


def test_an_editor_chooses_among_the_tracings_of_a_subject_or_an_image(new_page):
    make_editor("editor")
    page = log_in(new_page(**DESKTOP))
    page.goto(f"{url('add')}?game=picture")
    page.get_by_label("Search the subjects").fill("fox")
    page.keyboard.press("Enter")
    expect(page.locator("[data-choose]").first).to_contain_text("Fox")
    upload = page.get_by_label("Trace a PNG or JPEG")
    file = {"name": "crest.png", "mimeType": "image/png"}
    upload.set_input_files(file | {"buffer": bytes(5_000_001)})
    expect(page.locator("[data-trouble]")).to_have_text("crest.png: An image may be up to 5 MB.")
    upload.set_input_files(file | {"buffer": crest()})
    page.locator("[data-choose='7']").click()
    expect(page.locator("[data-choose='7']")).to_have_attribute("aria-pressed", "true")
    chosen = page.evaluate(PATHS.replace(".colours", "[aria-pressed=true]"))
    page.locator("#place").click()
    expect(page.get_by_text("Your board is now")).to_be_visible()
    assert paths_of(DailyBoard.objects.get().board) == chosen


def test_the_browser_judges_every_line_as_the_engine_does(page):
    rng, turns, expected, marked, certain = random.Random(0), [], [], [], []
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
        for line, runs in certain_runs(board, position).items():
            marked.append(["".join(turns[-1][1][at] for at in line.squares), line.clue])
            certain.append([index in runs for index in range(len(line.clue))])
    page.goto(LINK)
    assert page.evaluate(CERTAIN, marked) == certain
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
    sundays = (sample_of(GAME, list(GAME.levels)[-1], seed) for seed in count())
    usual = next(
        one
        for one in sundays
        if max(map(len, one.board.rows)) == max(map(len, one.board.columns)) == 4
    )
    usual.store(TODAY)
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
