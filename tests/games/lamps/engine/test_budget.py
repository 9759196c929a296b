import pytest

from puzzles.engine.budget import Budget, OutOfBudget
from puzzles.games.lamps.engine.board import Board, Position
from puzzles.games.lamps.engine.counting import find_answers
from puzzles.games.lamps.engine.reasoning import LampSolver
from tests.games.lamps.engine.samples import CROWDED, EXAMPLE, grade

EMPTY = Board(("." * 100,) * 100)


def solver(board, budget):
    return LampSolver(board, find_answers(board, Budget.for_command())[0], budget)


def explain(board, budget):
    return solver(board, budget).explain(Position())


def hint(board, budget):
    return solver(board, budget).way_on(Position())


@pytest.mark.parametrize("work", [find_answers, grade, explain, hint])
def test_the_same_board_always_costs_the_same(work):
    generous = Budget(10**6)
    result = work(EXAMPLE, generous)
    cost = 10**6 - generous.left
    assert work(EXAMPLE, Budget(cost)) == result
    with pytest.raises(OutOfBudget, match="work budget"):
        work(EXAMPLE, Budget(cost - 1))


@pytest.mark.parametrize("work", [grade, explain, hint])
def test_reasoning_about_a_huge_empty_board_stops(work):
    with pytest.raises(OutOfBudget):
        work(EMPTY, Budget(200_000))


def test_a_search_that_would_take_ages_stops():
    with pytest.raises(OutOfBudget):
        find_answers(CROWDED, Budget(200_000))


@pytest.mark.parametrize("board", [EMPTY, Board(("..#" * 33, "#" * 99) * 50)])
def test_a_search_can_be_deeper_than_the_call_stack(board):
    assert len(find_answers(board, Budget.for_request())) == 2
