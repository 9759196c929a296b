import random

import pytest
from playwright.sync_api import expect

from puzzles.engine.budget import Budget
from puzzles.games.hanoi.engine.board import Board, Position
from puzzles.games.hanoi.game import GAME
from tests.browser import checks
from tests.browser.conftest import DESKTOP
from tests.browser.players import Tap
from tests.browser.players.hanoi import peg
from tests.browser.playing import button, centre, expect_stars, make, message, swipe, win

pytestmark = pytest.mark.django_db(transaction=True)

THREE = "/hanoi/board/321-0-0-to-0-0-321/"
PAR_OF_THREE = "13123213212313"
# Each peg's discs from the bottom up, by where they are drawn.
SEEN = """() => [...document.querySelectorAll("[data-peg]")].map(peg => {
  const {left, right} = peg.getBoundingClientRect();
  return [...document.querySelectorAll(".pegs [data-disc]")]
    .map(disc => [disc.dataset.disc, disc.getBoundingClientRect()])
    .filter(([, box]) => left < box.left && box.right < right)
    .sort(([, one], [, other]) => other.top - one.top)
    .map(([disc]) => disc).join("") || "-";
}).join("/")"""
EXPLAIN = """async ([goal, pegs, layouts]) => {
  const script = document.querySelector("script[src*='hanoi/game']").src;
  const {waysTo} = await import(new URL("search.js", script));
  const {explain} = await import(new URL("wording.js", script));
  const wayFrom = waysTo(goal, pegs);
  return layouts.map(layout => explain(wayFrom(layout), layout, goal, pegs));
}"""


def tap(page, pegs):
    make(page, *(Tap(peg(number)) for number in pegs))


def expect_discs(page, layout, moves):
    page.wait_for_function(f"layout => ({SEEN})() === layout", arg=layout)
    expect(page.locator("[data-moves]")).to_have_text(str(moves))


@pytest.mark.animated
def test_discs_glide_and_no_quick_tap_is_lost(page):
    page.goto(THREE)
    checks.add_latency(page)
    gliding = page.evaluate("""() => {
      for (const peg of [1, 3]) document.querySelector(`[data-peg="${peg}"]`).click();
      return document.querySelector(".pegs [data-disc='1']").getAnimations().length;
    }""")
    assert gliding == 1
    tap(page, PAR_OF_THREE[2:])
    expect_discs(page, "-/-/321", 7)
    expect_stars(page, 3)


def test_a_finger_drags_a_disc_and_a_tap_that_slides_is_a_tap(page):
    page.goto(THREE)
    first, second, third = (centre(page, peg(number)) for number in "123")
    swipe(page, [first, second, third])
    expect_discs(page, "32/-/1", 1)
    for x, y in (first, second):
        swipe(page, [(x, y), (x + 12, y), (x + 25, y)])
    expect_discs(page, "3/2/1", 2)


def test_a_refused_move_and_a_disc_put_back_cost_nothing(page):
    page.goto(THREE)
    tap(page, "2")
    expect(message(page)).to_contain_text("no disc to lift")
    tap(page, "111313")
    expect(message(page)).to_contain_text("The 2 cannot go on the smaller 1.")
    expect_discs(page, "32/-/1", 1)
    tap(page, "1")
    button(page, "Undo").tap()
    expect_discs(page, "321/-/-", 0)
    expect(page.locator("[data-peg][aria-pressed=true]")).to_have_count(0)


def test_the_pegs_numbers_play_and_escape_puts_a_disc_back(new_page):
    page = new_page(**DESKTOP)
    page.goto(THREE)
    page.keyboard.press("1")
    expect(button(page, "Peg 1, from the bottom: 3, 2, 1.")).to_have_attribute(
        "aria-pressed", "true"
    )
    page.keyboard.press("Escape")
    page.keyboard.type(f"49{PAR_OF_THREE}")
    expect_stars(page, 3)


def test_a_disc_lifted_before_the_script_arrives_stays_lifted(page):
    page.route("**/game.js", lambda route: route.abort(), times=1)
    page.goto(THREE)
    with page.expect_navigation():
        page.locator(peg(1)).tap()
    tap(page, "3")
    expect_discs(page, "32/-/1", 1)


def test_free_play_comes_back_to_the_last_tower_and_never_to_another_board(page):
    page.goto("/hanoi/")
    for name, line in [("4 pegs", "4321/-/-/-"), ("3", "321/-/-/-")]:
        button(page, name).tap()
        page.wait_for_url(f"**/board/{line.replace('-', '0').replace('/', '-')}-to-*/")
    tap(page, "12")
    page.goto("/hanoi/board/31-0-2-to-2-1-3/")
    win(page)
    page.goto("/hanoi/")
    page.wait_for_url("**/board/**")
    expect_discs(page, "32/1/-/-", 1)
    checks.assert_accessible(page)


def test_the_browser_gives_the_servers_hint_from_any_position(page):
    page.goto(THREE)
    rng = random.Random(0)
    for discs, pegs in [(4, 3), (9, 3), (4, 4), (8, 4)]:
        goal, *layouts = dict.fromkeys(tuple(rng.choices(range(pegs), k=discs)) for _ in range(60))
        board = Board(goal, goal, pegs)
        hints = [GAME.hint(board, Position(at), Position(goal), Budget(0), 0) for at in layouts]
        said = page.evaluate(EXPLAIN, [list(goal), pegs, list(map(list, layouts))])
        assert said == [hint.text for hint in hints]
