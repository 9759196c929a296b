"""The boards that build.py found for the rules which few dailies need."""

import random

import pytest

from puzzles.engine.budget import Budget
from puzzles.engine.levels import Level
from puzzles.game.drills import drill_in
from puzzles.games.sudoku.build import RARE, boards_for
from puzzles.games.sudoku.engine.drills import lines_for
from puzzles.games.sudoku.engine.formats import write_line
from puzzles.games.sudoku.game import GAME


@pytest.mark.parametrize("rule", RARE)
def test_every_board_is_a_drill_of_its_own(rule):
    boards = list(map(GAME.notation.read, lines_for(rule)))
    assert len(set(map(GAME.notation.canonical, boards))) == 30
    assert all(drill_in(GAME, board, rule, Budget.for_request()) for board in boards)


@pytest.mark.parametrize("rule", RARE)
def test_drills_are_more_than_one_board_in_disguise(rule):
    rng, budget = random.Random(0), Budget.for_command()
    boards = [GAME.maker.for_drill(rule, Level.SUNDAY, rng, budget) for _ in range(10)]
    assert len({len(board.numbers) for board in boards}) > 2


@pytest.mark.parametrize("rule", ["xyz-wing", "what-if"])
def test_the_file_is_what_the_script_builds(rule):
    assert write_line(next(boards_for(rule, random.Random(rule)))) == lines_for(rule)[0]
