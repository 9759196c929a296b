import random
from datetime import date, timedelta

import pytest

from lightsout.engine.algebra import shortest_solution
from lightsout.engine.dealing import PLAY_SIZES, daily, deal
from lightsout.engine.pattern import Pattern
from tests.lightsout import brute_force


class Loaded(random.Random):
    """Gives these draws in turn."""

    def __init__(self, draws):
        self.draws = iter(draws)

    def getrandbits(self, bits):
        return next(self.draws)


@pytest.mark.parametrize("size", PLAY_SIZES)
def test_deals_are_solvable_and_need_three_presses(size):
    rng = random.Random(1)
    for _ in range(200):
        assert min(brute_force.solution_lengths(size, deal(size, rng).bits)) >= 3


def test_a_deal_passes_over_easy_boards_and_the_one_just_given():
    given = Pattern(4).after([0, 1, 2])
    rng = Loaded([0, 0b1, 0b11, 0b111, 0b1011])
    assert deal(4, rng, unlike=given) == Pattern(4).after([0, 1, 3])


@pytest.mark.parametrize(
    ("day", "board"),
    [
        ("2026-10-24", "010100-111010-011110-100011-110011-101101"),
        ("2026-11-02", "0111-1010-0110-0011"),
        ("2026-11-03", "1110-1101-0010-1000"),
        ("2026-11-04", "00101-11110-01011-10100-00000"),
        ("2026-11-08", "101001-010111-000010-111111-100100-111011"),
        ("2028-02-29", "0101-0000-1000-1111"),
        ("2036-12-31", "11001-00010-01100-00001-01110"),
    ],
)
def test_dailies_never_change(day, board):
    assert str(daily(date.fromisoformat(day))) == board


def test_dailies_grow_through_the_week_and_are_never_trivial():
    monday = date(2026, 11, 2)
    boards = [daily(monday + timedelta(days)) for days in range(7 * 100)]
    assert [board.size for board in boards] == [4, 4, 5, 5, 5, 6, 6] * 100
    assert all(len(shortest_solution(board)) >= board.size for board in boards)
