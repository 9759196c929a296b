"""The browser judges at once, and a result outlasts whatever follows it."""

import random
from contextlib import suppress
from datetime import UTC, datetime

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from puzzles.engine.budget import Budget
from puzzles.game.replies import MoveRefusedError, PositionError
from puzzles.game.squares import Scene
from tests.browser import checks
from tests.browser.every_game.conftest import for_games
from tests.browser.playing import button, entry, expect_stars, make, restart_button
from tests.contract.samples import TODAY, sample_of

# As a hint's Apply would, this sets each position. It reads the page with no frame in between.
JUDGE = """positions => positions.map(marks => {
  const root = document.querySelector("[data-game]");
  root.querySelector("[value=restart]").click();
  const apply = {type: "button", name: "apply", value: marks, hidden: true};
  root.appendChild(Object.assign(document.createElement("button"), apply)).click();
  const labels = [...root.querySelectorAll("[data-row][aria-label]")].map(each => each.ariaLabel);
  return [root.hasAttribute("data-solved"), labels.sort()];
})"""
WATCH_FOR_DELIGHT = """() => document.querySelector(".game-board").addEventListener(
  "animationstart", ({currentTarget}) => currentTarget.dataset.delighted = ""
)"""


def test_a_win_with_no_network_has_the_time_and_day_of_its_last_move(today, game, moves, clock):
    checks.switch_network(today, "offline")
    make(today, *moves[:-1])
    assert today.locator("[data-game][data-solved]").count() == 0
    today.clock.fast_forward("05:00")
    make(today, moves[-1])
    assert today.locator("[data-game][data-solved]").count() == 1
    expect_stars(today, 3)
    won = entry(today)["result"]
    assert won["onTime"]
    assert 300 <= won["seconds"] < 400

    today.close()
    today.context.set_offline(False)
    later = today.context.new_page()  # Opened online, so it has no switch to wait for.
    checks.move_clocks(clock, later, datetime(2026, 11, 9, tzinfo=UTC))
    later.goto(f"/{game}/{TODAY}/")
    expect_stars(later, 3)
    assert entry(later)["result"] == won


@pytest.mark.animated
def test_buttons_stay_put_at_the_win_and_the_result_outlasts_a_restart(today, moves):
    def places():
        return [each.bounding_box() for each in today.locator("[data-playing] .controls > *").all()]

    make(today, *moves[:-1])
    before = places()
    today.evaluate(WATCH_FOR_DELIGHT)
    make(today, moves[-1])
    assert places() == before
    expect(today.locator(".game-board[data-delighted]")).to_have_count(1)
    won = entry(today)
    button(today, "Hint").tap(force=True)
    assert entry(today) == won
    checks.assert_accessible(today)

    button(today, "Replay").tap()
    expect(today.locator("[data-current]")).to_contain_text("Step 1")
    button(today, "Close").tap()
    restart_button(today).tap()
    expect(today.locator("[data-game][data-solved]")).to_have_count(0)
    today.reload()
    expect_stars(today, 3)
    expect(button(today, "Share result")).to_be_visible()
    assert entry(today)["result"] == won["result"]


@for_games("lamps")
def test_replay_says_what_it_needs_when_its_code_cannot_be_fetched(today, moves):
    checks.switch_network(today, "offline")
    make(today, *moves)
    button(today, "Replay").tap()
    expect(today.get_by_role("alert")).to_contain_text("Replay needs a connection")
    expect_stars(today, 3)

    checks.switch_network(today, "online")
    today.reload()
    button(today, "Replay").tap()
    expect(today.locator("[data-frames] > [data-current]")).to_contain_text("Step 1")
    expect(today.get_by_role("alert")).to_have_count(0)


def positions_near_the_way(sample, rng):
    """Each position that hints lead through, and others some stray moves away from it."""
    game, board = sample.game, sample.board
    for frame in game.replay(board, sample.answer, Budget.for_command()):
        position = game.play.read(board, frame.marks)
        yield position
        for _ in range(6):
            buttons = drawn(sample, position).select("button[name][value]")
            if not buttons or sample.is_solved(position):
                break
            pressed = rng.choice(buttons)
            with suppress(MoveRefusedError, PositionError):
                position = game.play.move(board, position, {pressed["name"]: pressed["value"]})
                yield position


def drawn(sample, position):
    return BeautifulSoup(sample.game.display.draw(sample.board, position, Scene()), "html.parser")


def test_the_browser_sees_the_clashes_and_the_win_that_the_engine_sees(today, game):
    sample = sample_of(game)
    positions = list(positions_near_the_way(sample, random.Random(0)))
    checks.switch_network(today, "offline")
    seen = today.evaluate(JUDGE, [sample.marks(position) for position in positions])
    for position, judged in zip(positions, seen, strict=True):
        squares = drawn(sample, position).select("[data-row][aria-label]")
        labels = sorted(square["aria-label"] for square in squares)
        assert judged == [sample.is_solved(position), labels], sample.marks(position)
    assert {solved for solved, _ in seen} == {True, False}
