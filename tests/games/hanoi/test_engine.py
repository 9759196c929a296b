import random
from collections import Counter
from itertools import product

import pytest

from puzzles.engine.board import BoardError
from puzzles.engine.budget import Budget
from puzzles.games.hanoi.engine.board import Board
from puzzles.games.hanoi.engine.formats import FORMATS
from puzzles.games.hanoi.engine.generator import generate
from puzzles.games.hanoi.engine.search import fewest_moves, shortest_way
from tests.games.hanoi import plain


def read(text):
    [found] = FORMATS.read(text)
    return found.board


def played_out(board):
    """The engine's way, which must be legal and reach the goal."""
    start, goal = map(plain.stacks_of, str(board).split())
    way = list(shortest_way(board, board.start))
    for move in way:
        assert start[move.source][-1] == str(move.disc)
        start = plain.moved(start, move.source, move.target)
    assert start == goal
    return way


@pytest.mark.parametrize(("discs", "pegs"), [(4, 3), (3, 4)])
def test_every_small_board_has_the_par_of_a_plain_search(discs, pegs):
    layouts, moves_of_the_largest = list(product(range(pegs), repeat=discs)), Counter()
    for goal in layouts:
        distances = plain.distances_from(Board(goal, goal, pegs).spell(goal))
        for board in (Board(start, goal, pegs) for start in layouts):
            way = played_out(board)
            assert len(way) == distances[plain.stacks_of(board.spell(board.start))]
            moves_of_the_largest[sum(move.disc == discs for move in way)] += 1
    assert moves_of_the_largest[2]


def test_the_largest_disc_moves_twice_where_that_is_shorter():
    assert [move.disc for move in played_out(read("3/21/- 21/3/-"))] == [3, 1, 2, 1, 3]


def test_towers_take_the_known_number_of_moves():
    assert [len(played_out(Board.tower(n, 3))) for n in range(1, 10)] == [
        2**n - 1 for n in range(1, 10)
    ]
    # OEIS A007664
    assert [fewest_moves(Board.tower(n, 4)) for n in range(1, 9)] == [1, 3, 5, 9, 13, 17, 25, 33]


@pytest.mark.parametrize(
    ("level", "discs", "pegs", "least", "most"),
    [
        ("easy", 4, 3, 10, 13),
        ("middle", 5, 3, 18, 24),
        ("hard", 6, 4, 12, 14),
        ("sunday", 7, 4, 16, 18),
    ],
)
def test_a_daily_is_scattered_and_has_its_levels_par(level, discs, pegs, least, most):
    rng = random.Random(0)
    boards = [generate(level, rng, Budget.for_command(), frozenset()) for _ in range(20)]
    for board in boards:
        assert (board.size, board.pegs) == (discs, pegs)
        assert min(len(set(board.start)), len(set(board.goal))) > 1
        assert board.start[-1] != board.goal[-1]
        assert least <= len(played_out(board)) <= most
    start, goal = str(boards[0]).split()
    assert plain.distances_from(start)[plain.stacks_of(goal)] == fewest_moves(boards[0])


def test_there_are_easy_boards_enough_for_a_year_on_each_side_of_a_day():
    rng, seen = random.Random(0), set()
    for _ in range(2 * 105 + 1):
        seen.add(generate("easy", rng, Budget.for_command(), frozenset(seen)).canonical())
    assert len(seen) == 211


def test_the_same_puzzle_on_other_pegs_is_a_twin():
    assert read("31/-/2 2/1/3").canonical() == read("2/31/- 3/2/1").canonical()
    assert read("31/-/2 2/1/3").canonical() != read("31/-/2 1/2/3").canonical()


@pytest.mark.parametrize(
    "text",
    [
        "21/-/- to -/-/21",
        "21/-/- -> -/-/21  # classic",
        'start,goal\r\n"21/-/-","-/-/21"',
        "21/–/– —/—/21",
        "\uff12\uff11/-/-\t-/-/21",
    ],
)
def test_a_board_reads_as_people_type_it(text):
    assert read(text) == Board.tower(2, 3)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("12/-/- -/-/21", "in the start, peg 1 has disc 2 on the smaller disc 1."),
        ("21/-/- -/1/21", "in the goal, disc 1 appears twice."),
        ("31/-/- -/-/31", "in the start, disc 2 is missing."),
        ("-/-/- -/-/-", "in the start, disc 1 is missing."),
        ("21/-/- -/-/321", "disc 3 is in only one"),
        ("21/-/- -/-/-/21", "the start has 3 pegs, but the goal has 4."),
        ("21/- -/21", "in the start, the count of pegs is 2."),
        ("21/-/-/ -/-/21/", "in the start, peg 4 holds ''."),
        ("21/-/- -/x/21", "in the goal, peg 2 holds 'x'."),
        ("987654321/-/-/- -/-/-/987654321", "4 pegs take 8 at most."),
        ("21/-/-", "its start, a space and its goal"),
    ],
)
def test_damage_is_named_with_its_place(text, message):
    with pytest.raises(BoardError, match=r"^Line 2: ") as refusal:
        FORMATS.read(f"21/-/- -/-/21\n{text}")
    assert message in str(refusal.value)
