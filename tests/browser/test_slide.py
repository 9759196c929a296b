"""What Slide alone must do in a browser. every_game/ has the rest."""

import re

import pytest
from playwright.sync_api import expect

from puzzles.games.slide.game import GAME
from tests.browser.players import Tap
from tests.browser.playing import (
    button,
    centre,
    entry,
    expect_stars,
    make,
    message,
    middle_of,
    put_record,
    square,
    swipe,
)

pytestmark = pytest.mark.animated
BOARD = GAME.notation.read("cwrm/a.in/foly warm/coin/fly.")
# Holds every glide at its first frame, and counts them.
FREEZE_GLIDES = """() => {
  const { animate } = Element.prototype;
  window.glides = 0;
  Element.prototype.animate = function (...how) { glides++; animate.apply(this, how).pause(); };
}"""


@pytest.fixture
def tray(page):
    page.goto(GAME.link_to(BOARD))
    return page


def marks(page):
    """Without their trail."""
    return entry(page, f"slide:board:{GAME.notation.encode(BOARD)}")["marks"].rsplit(":", 1)[0]


def test_taps_are_not_lost_to_a_glide_and_each_tile_counts(tray):
    tray.evaluate(FREEZE_GLIDES)
    make(tray, Tap(2, 4), Tap(3, 4), Tap(3, 3))
    assert (marks(tray), tray.evaluate("glides")) == ("cwrmainyfo.l:4", 4)
    button(tray, "Undo").tap()
    expect(tray.locator("[data-moves]")).to_have_text("3")


def test_a_letter_fills_its_tile(tray):
    face = square(tray, 1, 1).locator("span")
    size = face.evaluate("face => parseFloat(getComputedStyle(face).fontSize)")
    assert size > face.bounding_box()["height"] / 3


def test_nothing_glides_under_reduced_motion(tray):
    tray.emulate_media(reduced_motion="reduce")
    tray.evaluate(FREEZE_GLIDES)
    make(tray, Tap(2, 4))
    assert (marks(tray), tray.evaluate("glides")) == ("cwrmain.foly:2", 0)


def test_a_swipe_slides_only_towards_the_gap(tray):
    swipe(tray, [centre(tray, 2, 3), centre(tray, 2, 4)])
    swipe(tray, [centre(tray, 1, 1), centre(tray, 1, 2)])
    swipe(tray, [centre(tray, 3, 2), centre(tray, 2, 2)])
    assert marks(tray) == "cwrmaoinf.ly:1"


def test_arrows_slide_but_never_round_an_edge_and_shift_only_looks(tray):
    for key in ("ArrowRight", "ArrowRight", "ArrowDown", "ArrowDown"):
        tray.keyboard.press(key)
    assert marks(tray) == ".wrmcainfoly:2"
    expect(square(tray, 2, 1)).to_be_focused()
    expect(square(tray, 2, 1)).to_have_accessible_name("Row 2, column 1: C, in its place")
    tray.keyboard.press("Shift+ArrowRight")
    expect(square(tray, 2, 2)).to_be_focused()
    tray.keyboard.press("Enter")
    expect(message(tray)).to_contain_text("Only a tile in the gap’s row or column")
    assert marks(tray) == ".wrmcainfoly:2"


def test_the_words_stay_on_show_until_the_next_hint(tray):
    button(tray, "Hint").tap()
    expect(message(tray)).to_contain_text("WARM, COIN, FLY")
    make(tray, Tap(2, 1))
    expect(message(tray)).to_contain_text("WARM, COIN, FLY")
    button(tray, "Hint").tap()
    expect(message(tray)).to_contain_text("Slide C down.")
    expect(square(tray, 1, 1)).to_have_attribute("data-hint", "target")


def test_a_short_swipe_inside_a_tile_goes_by_its_direction(tray):
    x, y = centre(tray, 2, 3)
    swipe(tray, [(x - 20, y), (x, y), (x + 20, y)])
    expect(tray.locator("[data-moves]")).to_have_text("0")
    swipe(tray, [(x + 20, y), (x, y), (x - 20, y)])
    assert marks(tray) == "cwrmai.nfoly:1"


def test_in_the_guide_a_swipe_up_towards_the_gap_slides(page):
    page.goto("/slide/guide/")
    lesson = page.locator("[data-game]").first
    lesson.evaluate("lesson => lesson.scrollIntoView({block: 'center'})")
    top, (x, y) = page.evaluate("scrollY"), middle_of(lesson.locator("[data-letter=m]"))
    swipe(page, [(x, y - 20 * step) for step in range(4)])
    expect(lesson.locator("[data-letter=m]")).to_have_attribute("data-row", "1")
    assert page.evaluate("scrollY") == top


def test_rows_of_other_words_get_a_message(page):
    page.goto(GAME.link_to(GAME.notation.read("wear/fold/pi.t fear/wild/pot.")))
    make(page, Tap(3, 4))
    expect(message(page)).to_contain_text("These rows are words, but not the hidden answer.")


def test_sliding_straight_back_is_free_even_after_a_reload(tray):
    make(tray, Tap(2, 4), Tap(3, 4))
    tray.reload()
    make(tray, Tap(2, 4), Tap(2, 1))
    assert marks(tray) == "cwrm.ainfoly:1"


@pytest.mark.parametrize(
    ("slides", "stars", "verdict"),
    [(0, 3, "Par exactly"), (1, 3, "Near enough"), (2, 2, "^Your first")],
)
def test_the_par_star_has_a_margin(page, slides, stars, verdict):
    board = GAME.notation.read("cal./tubm/doge calm/tube/dog.")
    page.goto(GAME.link_to(board))
    # As an earlier release saved it, with no trail.
    put_record(page, f"slide:board:{GAME.notation.encode(board)}", marks=f"{board.start}:{slides}")
    page.reload()
    make(page, Tap(3, 4))
    expect_stars(page, stars)
    expect(page.locator("[data-comparison]")).to_have_text(re.compile(verdict))


@pytest.mark.parametrize(("width", "height"), [(375, 667), (667, 375)])
@pytest.mark.parametrize("clue", ["", " | lost: " + "Wandering about, " * 3])
def test_four_rows_fit_a_small_phone_with_their_clues(new_page, width, height, clue):
    page = new_page(viewport={"width": width, "height": height})
    board = GAME.notation.read(f"lost/view/dum./cryp lost/view/dump/cry.{clue}")
    page.goto(GAME.link_to(board))
    expect(page.get_by_role("group", name="Clues").get_by_role("listitem")).to_have_count(4)
    for part in (".slide", ".clues", "[value=hint]", "[data-playing] .note"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    assert square(page, 1, 1).bounding_box()["width"] >= (24 if clue else 44)
