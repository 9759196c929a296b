import random
from collections import Counter

import pytest

from puzzles.engine.bits import set_of
from puzzles.engine.budget import Budget, OutOfBudget
from puzzles.games.picture.engine.board import Board, Position
from puzzles.games.picture.engine.counting import _Search, find_answers
from tests.games.picture.engine.oracle import sat_answers
from tests.games.picture.engine.samples import random_board


def test_the_count_agrees_with_a_sat_solver():
    rng, counts = random.Random(1), Counter()
    for _ in range(300):
        board = random_board(rng, rng.randint(1, 9), rng.randint(1, 9))
        ours, theirs = (
            find_answers(board, Budget.for_command()),
            sat_answers(board.rows, board.columns),
        )
        assert len(set(ours)) == len(theirs), board
        assert len(ours) == 2 or ours == [Position(set_of(answer)) for answer in theirs]
        assert all(Board.of_picture(board.picture(answer.filled)) == board for answer in ours)
        counts[len(ours)] += 1
    assert min(counts[0], counts[1], counts[2]) > 20


def test_every_answer_is_found():
    ones = ((1,),) * 5
    answers = _Search(Board(ones, ones), Budget.for_command()).answers()
    assert len(set(map(bytes, answers))) == 120


def test_the_search_stops_at_its_budget():
    ones = ((1, 1),) * 50
    with pytest.raises(OutOfBudget):
        find_answers(Board(ones, ones), Budget(20_000))


def test_turns_and_reflections_are_twins():
    picture, forms = ["##.#", "#...", "..##"], set()
    for _ in range(4):
        picture = ["".join(column) for column in zip(*picture[::-1], strict=True)]
        forms |= {Board.of_picture(rows).canonical() for rows in (picture, picture[::-1])}
    assert len(forms) == 1
    assert Board.of_picture(["#.##", "#...", "..##"]).canonical() not in forms
