import pytest

from puzzles.engine.bits import set_of
from puzzles.engine.budget import Budget
from puzzles.games.lamps.engine.board import Board, Position
from puzzles.games.lamps.game import GAME
from tests.games.lamps.engine.samples import NO_PUBLISHED_BOARDS, published


@pytest.mark.skipif(not published(), reason=NO_PUBLISHED_BOARDS)
def test_counting_and_reasoning_both_reach_each_published_answer():
    for row in published():
        board = Board(tuple(row["grid"]))
        answer = Position(set_of(board.square_at(*lamp) for lamp in row["lamps"]))
        playable = max(board.width, board.height) <= 25
        budget = Budget.for_request() if playable else Budget.for_command()
        assert GAME.find_answers(board, budget) == [answer], row["source"]
        _level, steps, solved = GAME.solver(board, answer, budget).explain(Position())
        end = GAME.play.with_marks(board, Position(), (m for step in steps for m in step.draws))
        assert solved, row["source"]
        assert (end.lamps, end.dots & answer.lamps) == (answer.lamps, 0), row["source"]
