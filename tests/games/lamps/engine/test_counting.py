import random
from collections import Counter

import pytest

from puzzles.engine.bits import members
from puzzles.games.lamps.engine.board import Board
from tests.games.lamps.engine.naive import Naive
from tests.games.lamps.engine.oracle import sat_answers
from tests.games.lamps.engine.samples import (
    EXAMPLE,
    EXAMPLE_LAMPS,
    answers_of,
    random_board,
    sparse_boards,
)


def counted(board):
    """The number of answers, once the oracle and the plain rules have agreed with it."""
    found = [frozenset(members(answer)) for answer in answers_of(board)]
    assert len(set(found)) == len(found) == len(sat_answers(board.rows)), board
    naive = Naive(board.rows)
    for lamps in found:
        assert not naive.dark(lamps)
        assert not naive.broken((lamps, frozenset()))
        assert all(naive.sight[lamp] & lamps == {lamp} for lamp in lamps)
    return len(found)


def test_the_example_has_its_known_answer():
    (answer,) = answers_of(EXAMPLE)
    assert [EXAMPLE.place(lamp) for lamp in members(answer)] == EXAMPLE_LAMPS


def test_small_boards_agree_with_the_sat_oracle():
    rng = random.Random(2)
    boards = [
        random_board(rng, rng.randint(1, 7), rng.randint(1, 7), shown=rng.random(), wrong=0.2)
        for _ in range(1500)
    ]
    counts = Counter(map(counted, boards))
    assert min(counts[0], counts[1], counts[2]) > 100


def test_boards_that_need_deep_search_agree_with_the_sat_oracle():
    """One change to a board with no spare number leaves it barely solvable, or barely not."""
    counts = Counter()
    for board in sparse_boards(12, 11):
        counts[counted(board)] += 1
        line = str(board)
        for at in (at for at, symbol in enumerate(line) if symbol.isdigit()):
            for symbol in ("#", (int(line[at]) + 1) % 4):
                counts[counted(Board.from_line(f"{line[:at]}{symbol}{line[at + 1 :]}"))] += 1
    assert min(counts[0], counts[1], counts[2]) >= 12


@pytest.mark.parametrize(
    ("line", "answers"),
    [(".", [1]), ("#", [0]), ("0", [0]), ("1", []), ("0.", []), ("#1/##", []), (".2.", [0b101])],
)
def test_the_smallest_boards(line, answers):
    assert answers_of(Board.from_line(line)) == answers
