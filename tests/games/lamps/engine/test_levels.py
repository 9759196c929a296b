from collections import Counter
from datetime import date

from puzzles.engine.budget import Budget
from puzzles.engine.levels import Level, level_for
from puzzles.games.lamps.engine.board import Board
from puzzles.games.lamps.game import GAME
from tests.games.lamps.engine.naive import Naive
from tests.games.lamps.engine.samples import (
    EXAMPLE,
    boards_of_all_levels,
    explain,
    grade,
    sparse_boards,
    turns_and_reflections,
)


def test_the_example_is_easy():
    assert grade(EXAMPLE) is Level.EASY


def test_the_week_from_monday_to_sunday():
    week = [level_for(date(2026, 11, day)) for day in range(2, 9)]
    assert week == ["easy", "easy", "middle", "middle", "hard", "hard", "sunday"]
    assert [GAME.maker.daily_sizes[level] for level in week] == [7, 7, 8, 8, 9, 9, 9]


def test_grades_agree_with_the_plain_rules():
    levels = Counter()
    for board in boards_of_all_levels():
        assert grade(board) == explain(board).level == Naive(board.rows).level(), board
        levels[grade(board)] += 1
    assert set(levels) == set(Level)


def test_a_level_does_not_depend_on_the_order_of_steps():
    """Turning a board changes the order in which the solver meets its squares."""
    for board in boards_of_all_levels() + sparse_boards(12, 11):
        assert len({grade(turned) for turned in turns_and_reflections(board)}) == 1


def test_a_board_without_one_answer_is_beyond():
    for line in ("../..", "0.", "1", ".1./1.1"):
        assert GAME.judge(Board.from_line(line), Budget.for_request()).level is Level.BEYOND
