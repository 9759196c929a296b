import random

import pytest

from puzzles.engine.bits import members
from puzzles.engine.board import BoardError
from puzzles.games.lamps.engine.board import Board
from puzzles.games.lamps.game import GAME
from tests.games.lamps.engine.naive import Naive
from tests.games.lamps.engine.samples import EXAMPLE, random_board, turns_and_reflections


def test_sight_and_sides_match_a_walk_across_the_board():
    rng = random.Random(1)
    for _ in range(200):
        board = random_board(rng, rng.randint(1, 6), rng.randint(1, 6))
        naive = Naive(board.rows)
        assert {s: set(members(board.sight[s])) for s in members(board.white)} == naive.sight
        sides = {w: (n, set(members(board.sides[w]))) for w, n in board.numbers.items()}
        assert sides == naive.numbers


def test_turns_and_reflections_share_one_canonical_line():
    canonical = GAME.notation.canonical
    assert len(set(turns_and_reflections(EXAMPLE))) == 8
    assert set(map(canonical, turns_and_reflections(EXAMPLE))) == {canonical(EXAMPLE)}
    assert canonical(Board.from_line("1./..")) != canonical(Board.from_line("2./.."))


@pytest.mark.parametrize(
    ("line", "message"),
    [("", "at least one square"), ("../.", "Row 2 has 1"), ("../.5", "Row 2, column 2")],
)
def test_what_is_not_a_board_is_refused(line, message):
    with pytest.raises(BoardError, match=message):
        Board.from_line(line)
