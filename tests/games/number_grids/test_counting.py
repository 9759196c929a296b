import random
from collections import Counter

import pytest

from puzzles.engine.budget import Budget, OutOfBudget
from puzzles.engine.grids import NumberGrid
from tests.games.number_grids.samples import as_places, drafts, oracle, with_numbers_swapped


def test_the_count_agrees_with_a_sat_solver(game):
    rng, counts = random.Random(0), Counter()
    boards = [*drafts(game, 120, 7), *drafts(game, 30, 9)]
    for board in [*boards, *(with_numbers_swapped(board, rng) for board in boards)]:
        ours = [as_places(game, board, a) for a in game.find_answers(board, Budget.for_command())]
        theirs = oracle(game).sat_answers(board.rows, limit=500)
        assert len(set(map(frozenset, ours))) == len(ours) == min(2, len(theirs)), (
            game.notation.write(board)
        )
        assert all(answer in theirs for answer in ours), game.notation.write(board)
        counts[len(ours)] += 1
    assert min(counts[0], counts[1], counts[2]) > 30


def test_it_agrees_on_tiny_crowded_boards_too(game):
    rng, answered = random.Random(0), 0
    for _ in range(600):
        width, height = rng.randint(1, 3), rng.randint(1, 3)
        squares = rng.choices([0, 0, 0, 1, 2, 2, 3], k=width * height)
        board = NumberGrid(width, height, tuple(squares))
        count = len(game.find_answers(board, Budget.for_command()))
        assert count == len(oracle(game).sat_answers(board.rows)), game.notation.write(board)
        verdict = game.judge(board, Budget.for_command())
        assert (verdict.problem == "") == (count == 1), game.notation.write(board)
        answered += count == 1
    assert answered > 20


def test_the_search_of_a_large_board_stops_with_its_budget(game):
    chequered = tuple(2 * ((square // 50 + square) % 2) for square in range(2500))
    board = NumberGrid(50, 50, chequered if game.slug == "boxes" else (2,) * 2500)
    with pytest.raises(OutOfBudget):
        game.find_answers(board, Budget(50_000))
    report = game.report(board, Budget(50_000), count_only=False)
    assert ("error" in report.json, report.json["solutions"]) == (True, None)
