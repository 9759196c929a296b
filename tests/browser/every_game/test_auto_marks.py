"""The marks that a game makes by itself, where the player has asked for them."""

from playwright.sync_api import expect

from tests.browser.every_game.conftest import for_games, for_games_that
from tests.browser.playing import button, entry, expect_stars, make, turn_on


@for_games_that(lambda game: game.auto_marks)
def test_they_are_undone_with_their_move_and_cost_no_star(today, game, moves):
    turn_on(today, str(game.auto_marks))
    make(today, *moves[:-2])
    before = entry(today)["marks"]
    make(today, moves[-2])
    button(today, "Undo").tap()
    assert entry(today)["marks"] == before
    make(today, *moves[-2:])
    expect_stars(today, 3)


@for_games("picture")
def test_a_finished_line_is_crossed_out(today, moves):
    turn_on(today, "Cross out finished lines")
    make(today, *moves[:-1])
    finished = today.locator("[data-row][aria-label*=finished]")
    expect(finished.and_(today.locator("[data-mark=crossed]")).first).to_be_visible()
    expect(finished.and_(today.locator("[data-mark=empty]"))).to_have_count(0)
