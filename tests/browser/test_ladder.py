"""What Ladder alone must do in a browser. every_game/ has the rest."""

import random

import pytest
from playwright.sync_api import expect

from puzzles.game.replies import MoveRefusedError
from puzzles.games.ladder.engine.board import Board
from puzzles.games.ladder.engine.graph import neighbours
from puzzles.games.ladder.game import GAME
from tests.browser import checks
from tests.browser.players import Type
from tests.browser.playing import button, expect_stars, make, message

ADDRESS = "/ladder/board/cold-warm/"
LONG_WAY = ["bold", "bolt", "belt", "melt", "malt", "mart", "wart", "warm"]
# Submits each word at the start, and gives the refusal.
TRY_WORDS = """words => words.map(word => {
  document.querySelector("[name=word]").value = word;
  document.querySelector("[name=add]").click();
  const isRefused = document.querySelector("[name=word]").value !== "";
  const refusal = isRefused ? document.querySelector(".message").textContent : "";
  document.querySelector("[value=restart]").click();
  return refusal;
})"""


@pytest.fixture
def offline(page):
    page.goto(ADDRESS)
    checks.switch_network(page, "offline")
    return page


def words_in(page, name):
    return page.get_by_role("group", name=name).locator(".unseen").all_text_contents()


def test_a_refused_word_stays_and_a_win_shows_par_beside_the_players_ladder(offline):
    make(offline, Type("bolx"))
    expect(offline.get_by_role("textbox")).to_have_value("bolx")
    expect(message(offline)).to_have_text("BOLX is not one letter away from COLD.")
    make(offline, Type(" Bo LD "), *map(Type, LONG_WAY[1:]))
    expect_stars(offline, 2)
    assert words_in(offline, "Your ladder") == ["cold", *LONG_WAY]
    assert words_in(offline, "A par ladder") == ["cold", "cord", "card", "ward", "warm"]


def test_the_browser_accepts_and_refuses_as_the_server_does(offline):
    every_change = [f"{'cold'[:at]}{new}{'cold'[at + 1 :]}" for at in range(4) for new in "abelrtz"]
    words = [
        *every_change,
        *random.Random(0).sample(sorted(neighbours(4)), 5),
        "col",
        "cöld",
        "c😀ld",
    ]

    def refusal(word):
        try:
            GAME.play.move(Board("cold", "warm"), ("cold",), {"word": word})
        except MoveRefusedError as error:
            return str(error)
        return ""

    expected = list(map(refusal, words))
    assert offline.evaluate(TRY_WORDS, words) == expected
    assert 5 < expected.count("") < 20


def test_a_keyboard_hides_neither_the_last_word_nor_the_entry_nor_the_goal(offline):
    offline.get_by_role("textbox").tap()
    offline.set_viewport_size({"width": 375, "height": 240})
    for word in [*LONG_WAY[:-1], "wzrt"]:
        offline.keyboard.type(f"{word}\n")
        for part in ("[data-rungs] li:last-child", ".entry", ".onward [data-end]"):
            expect(offline.locator(part)).to_be_in_viewport(ratio=0.95)
    expect(offline.get_by_text("Not a word we know")).to_be_in_viewport()


def test_typing_goes_on_after_undo(offline):
    make(offline, Type("bold"))
    button(offline, "Undo").click()
    offline.keyboard.type("cord\n")
    assert words_in(offline, "Your ladder") == ["cold", "cord"]


def test_enter_plays_without_javascript(new_page):
    page = new_page(java_script_enabled=False)
    page.goto(ADDRESS)
    for word in ("cord", "card", "ward", "warm"):
        with page.expect_navigation():
            page.get_by_role("textbox").fill(word)
            page.get_by_role("textbox").press("Enter")
    expect_stars(page, 3)


@pytest.mark.parametrize("name", ["Undo", "Redo"])
def test_enter_adds_the_typed_word_after_a_click_on_a_button(offline, name):
    make(offline, Type("bold"), Type("bolt"))
    offline.keyboard.type("bold" if name == "Redo" else "told")
    button(offline, name).click(force=True)
    offline.keyboard.press("Enter")
    climbed = ["bolt", "bold"] if name == "Redo" else ["told"]
    assert words_in(offline, "Your ladder") == ["cold", "bold", *climbed]


def test_enter_presses_a_button_that_was_reached_with_tab(offline):
    make(offline, Type("bold"))
    offline.keyboard.type("bolt")
    for key in ("Tab", "Tab", "Enter"):
        offline.keyboard.press(key)
    assert words_in(offline, "Your ladder") == ["cold"]


def test_a_typo_leaves_the_hint_and_restart_clears_the_typo(page):
    page.goto(ADDRESS)
    button(page, "Hint").tap()
    expect(message(page)).to_contain_text("The next word is CORD.")
    make(page, Type("colx"), Type("colz"))
    expect(message(page).locator("p")).to_contain_text(["The next word is", "COLZ is unknown"])
    expect(message(page)).not_to_contain_text("COLX")
    button(page, "Restart").tap()
    expect(page.get_by_role("textbox")).to_have_value("")
    expect(page.locator("[data-flag]")).to_be_empty()
    expect(message(page)).not_to_contain_text("COLZ")
