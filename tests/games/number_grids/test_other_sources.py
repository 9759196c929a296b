"""Boards that are not ours: published ones, and those of Simon Tatham's generators."""

import pytest

from puzzles.engine.budget import Budget
from puzzles.engine.deduction.effort import effort
from tests.games import tatham
from tests.games.number_grids import samples

SETTINGS = {"boxes": ["7x7", "12x9e0.5"], "bridges": ["7x7m2d0", "12x9i30e10m2d2"]}
# `make bench` explains them all, and checks every step.
EXPLAINED_UP_TO_SQUARES = 100


def test_no_count_and_no_step_contradicts_a_published_answer(game):
    if not (published := samples.published(game)):
        pytest.skip(samples.no_published_boards(game))
    for board, known in published:
        [answer] = game.find_answers(board, Budget.for_request())
        assert samples.as_places(game, board, answer) == known, game.notation.write(board)
        assert effort(samples.solver_of(game, board, answer), game.play.start(board)) > 0
        if len(board.squares) <= EXPLAINED_UP_TO_SQUARES:
            _level, steps, solved = samples.explain(game, board, answer)
            assert (solved, samples.wrong_steps(game, board, steps, known)) == (True, [])


def test_tathams_boards_are_read_written_back_and_solved(game):
    for settings in SETTINGS[game.slug]:
        printed = tatham.generate(game.slug, 10, f"{settings}#1")
        found = game.formats.read(printed)
        assert game.formats.write(found, "tatham") == printed
        assert {game.judge(one.board, Budget.for_request()).problem for one in found} == {""}
