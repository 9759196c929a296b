import random

import pytest

from lightsout.engine.dealing import PLAY_SIZES, deal
from lightsout.engine.pattern import Pattern
from lightsout.game import GAME
from puzzles.engine.budget import Budget
from tests.lightsout import brute_force


@pytest.mark.parametrize("size", PLAY_SIZES)
@pytest.mark.parametrize("stray_presses", [0, 3])
def test_hints_alone_finish_in_the_fewest_presses_from_any_board(size, stray_presses):
    rng = random.Random(size)
    for _ in range(20):
        board = deal(size, rng)
        position = GAME.play.start(board)
        for _ in range(stray_presses):
            position = position.press(rng.randrange(size * size))
        for _ in range(min(brute_force.solution_lengths(size, position.lights.bits))):
            hint = GAME.hint(board, position, position, Budget.for_request(), 0)
            [cell] = hint.looks
            position = position.press(cell)
            assert hint.applied == GAME.play.write(board, position)
        assert not position.lights


def test_a_cell_pressed_twice_changes_no_light_and_counts_twice():
    board = Pattern(5).after([0, 12, 24])
    position = GAME.play.start(board).press(1).press(1)
    assert (position.lights, position.clicks) == (board, 2)
    reply = GAME.play.describe(board, position.press(0).press(12).press(24))
    assert (reply.solved, reply.text) == (True, "All the lights are out, in 5 clicks.")
