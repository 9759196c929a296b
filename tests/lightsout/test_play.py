import random

import pytest
from lightsout.engine.play import Round

from lightsout.engine.dealing import PLAY_SIZES, deal
from lightsout.engine.pattern import Pattern
from tests.lightsout import brute_force

START = Pattern(5).after([0, 12, 24])


@pytest.mark.parametrize("size", PLAY_SIZES)
@pytest.mark.parametrize("stray_presses", [0, 3])
def test_hints_alone_finish_in_the_fewest_presses_from_any_board(size, stray_presses):
    rng = random.Random(size)
    for _ in range(50):
        game = Round.begin(deal(size, rng))
        for _ in range(stray_presses):
            game = game.press(rng.randrange(size * size))
        fewest = min(brute_force.solution_lengths(size, game.lights.bits))
        while not game.solved:
            game = game.ask_for_hint()
            game = game.press(game.hint)
        assert (game.hints, game.clicks) == (fewest, stray_presses + fewest)


def test_a_hint_that_is_still_showing_is_not_counted_again():
    game = Round.begin(START).ask_for_hint().ask_for_hint()
    assert game.hints == 1
    assert game.press(3).hint is None
    assert game.press(3).ask_for_hint().hints == 2


def test_retry_resets_the_clicks_and_keeps_the_hints():
    game = Round.begin(START).press(3).ask_for_hint().retry()
    assert (game.lights, game.clicks, game.hints, game.hint) == (START, 0, 1, None)


def test_a_dark_board_is_locked():
    game = Round.begin(START).press(1).press(1).press(0).press(12).press(24)
    assert (game.solved, game.clicks, game.minimum) == (True, 5, 3)
    assert game.press(7) == game.ask_for_hint() == game
