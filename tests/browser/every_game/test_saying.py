"""The page says what is happening: the rules, what help costs, and what the network does."""

import re

from playwright.sync_api import expect

from tests.browser import checks
from tests.browser.every_game.conftest import for_games
from tests.browser.playing import button, entry, expect_stars, make, message, moves_made

LOGIN_PAGE = "<html><body><h1>Airport Wi-Fi</h1><form><input name=room></form></body></html>"


def test_a_newcomer_sees_the_essentials_beside_the_board_and_more_behind_a_question_mark(
    today, game
):
    expect(today.get_by_text("costs one star")).to_be_in_viewport()
    expect(today.get_by_role("dialog")).to_be_hidden()
    button(today, "? How to play").tap()
    expect(today.get_by_role("dialog")).to_contain_text(
        "three stars" if game.has_check else "a star for par"
    )
    checks.assert_accessible(today)
    button(today, "Close").tap()
    expect(today.get_by_role("dialog")).to_be_hidden()


@for_games("lamps")
def test_each_kind_of_trouble_is_named_and_the_hint_still_comes(today):
    next_held = checks.hold_moves(today)
    button(today, "Hint").tap()
    expect(message(today)).to_contain_text("Looking for a hint")

    for trouble, words in [
        (lambda route: route.fulfill(status=500, body="Oh dear"), "The site has a fault"),
        (lambda route: route.fulfill(content_type="text/html", body=LOGIN_PAGE), "Wi-Fi login"),
        (lambda route: route.abort(), "No connection"),
    ]:
        trouble(next_held())
        expect(message(today)).to_contain_text(words)
        expect(today.get_by_text("Airport")).to_have_count(0)
        assert entry(today) is None
        today.clock.fast_forward(8000)
    next_held().continue_()
    expect(message(today).locator(".note-head")).to_contain_text("Hint")
    assert (entry(today)["helped"], entry(today)["hints"]) == (True, 1)


@for_games("boxes", "ladder")
def test_quick_moves_on_a_slow_network_are_all_kept_in_every_tab(today, game, moves):
    other = today.context.new_page()
    other.goto(f"/{game}/today/")
    checks.add_latency(today)
    make(today, *moves[:-1])
    assert moves_made(today) == len(moves) - 1
    other.reload()
    make(other, moves[-1])
    expect_stars(today, 3)


def test_the_guide_is_accessible_and_fits_a_narrow_phone(page, game):
    page.goto(f"/{game}/guide/")
    checks.assert_accessible(page)
    checks.assert_fits_320(page)
    assert page.evaluate("localStorage.length") == 0


@for_games("ladder", "slide")
def test_one_word_names_the_count_and_translators_leave_the_letters_alone(today, moves):
    make(today, *moves)
    expect(today.locator(".game-line")).to_contain_text(f"Moves {len(moves)}")
    expect(today.locator("[data-summary]")).to_contain_text(f"{len(moves)} moves")
    letters = today.locator(".game-board").get_by_text(re.compile(r"^[a-z]$", re.IGNORECASE))
    assert set(letters.evaluate_all("all => all.map(one => one.translate)")) == {False}
