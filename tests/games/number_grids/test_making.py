import random

import pytest

from puzzles.engine.board import GenerationError
from puzzles.engine.budget import Budget
from tests.games.number_grids.samples import graded, oracle


def test_every_level_can_be_made_and_has_one_answer_for_a_sat_solver(game):
    rng = random.Random(0)
    for level in game.levels:
        for size in (6, 8, 11):
            board = game.maker.generate(level, size, rng, Budget.for_command(), frozenset()).board
            assert (game.maker.size_of(board), graded(game, board)) == (size, level)
            assert len(oracle(game).sat_answers(board.rows)) == 1


@pytest.mark.parametrize(
    ("level", "size", "work", "cause"),
    [
        ("easy", 5, 10**6, "from 6 to 14, not 5"),
        ("easy", 15, 10**6, "from 6 to 14, not 15"),
        ("beyond", 7, 10**6, "level must be"),
        ("sunday", 14, 500, "No sunday 14×14 board was found within the work budget"),
    ],
)
def test_an_impossible_request_is_refused(game, level, size, work, cause):
    with pytest.raises(GenerationError, match=cause):
        game.maker.generate(level, size, random.Random(0), Budget(work), frozenset())
