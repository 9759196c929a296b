import pytest
from puzzles.games.lamps.engine.analysis import analyse

from puzzles.engine.bits import set_of
from puzzles.engine.budget import Budget
from puzzles.games.lamps.engine.board import Board
from tests.games.lamps.engine.samples import NO_PUBLISHED_BOARDS, published


@pytest.mark.skipif(not published(), reason=NO_PUBLISHED_BOARDS)
def test_counting_and_reasoning_both_reach_each_published_answer():
    for row in published():
        board = Board(tuple(row["grid"]))
        answer = set_of(board.square_at(*lamp) for lamp in row["lamps"])
        playable = max(board.width, board.height) <= 25
        analysis = analyse(board, Budget.for_request() if playable else Budget.for_command())
        assert analysis.answers == [answer], row["source"]
        assert analysis.explanation.solved, row["source"]
        assert analysis.explanation.position.lamps == answer
        assert not analysis.explanation.position.dots & answer
