"""One line at a time, and sweeps of them, against trying every way."""

import random
from collections import defaultdict
from functools import cache, reduce
from itertools import product
from operator import and_, or_

import pytest

from puzzles.engine.bits import set_of
from puzzles.engine.budget import Budget
from puzzles.games.picture.engine.board import Board, runs_in
from puzzles.games.picture.engine.ideas import MarkedLine
from puzzles.games.picture.engine.placing import Marks, fits, place
from puzzles.games.picture.engine.rules import IDEAS, LineRules
from tests.games.picture.engine.samples import filled_in, on_board, on_line, random_picture, sweep


@cache
def ways_by_clue(length):
    ways = defaultdict(list)
    for line in map("".join, product("#.", repeat=length)):
        ways[runs_in(line)].append(filled_in([line]))
    return ways


def agreed(clue, length, filled, crossed):
    ways = [w for w in ways_by_clue(length)[clue] if w & filled == filled and not w & crossed]
    return Marks(reduce(and_, ways), (1 << length) - 1 & ~reduce(or_, ways)) if ways else None


def ideas_for(clue, length, marks, placing):
    line = MarkedLine(clue, length, marks, placing)
    return (finding for idea in IDEAS for finding in line.findings(idea))


def marks_in(text):
    return Marks(*(set_of(at for at, one in enumerate(text) if one == mark) for mark in "#x"))


@pytest.mark.parametrize("length", [1, 2, 3, 6])
def test_a_line_settles_what_every_way_agrees_on_and_no_idea_claims_more(length):
    for clue, text in product(ways_by_clue(length), product("#x.", repeat=length)):
        marks = marks_in(text)
        placing, expected = place(clue, length, *marks), agreed(clue, length, *marks)
        assert (placing and placing.settled) == expected, (clue, text)
        assert fits(clue, length, *marks) == (expected is not None), (clue, text)
        if placing:
            ideas = list(ideas_for(clue, length, marks, placing))
            assert bool(ideas) == (expected != marks)
            for idea in ideas:
                assert Marks(*map(or_, (idea.filled, idea.crossed), expected)) == expected, (
                    clue,
                    text,
                    idea,
                )


@pytest.mark.parametrize(
    ("clue", "before", "code", "gained"),
    [
        ((), ".....", "blank", "xxxxx"),
        ((2,), ".##..", "finished", "x..xx"),
        ((3, 1), ".....", "exact", "###x#"),
        ((3,), "xx#....", "edge-first", "...##x."),
        ((1, 2), "......#", "edge-last", "....x#."),
        ((4,), "......", "overlap-one", "..##.."),
        ((3, 2), ".......", "overlap", ".##..#."),
        ((1, 2, 1), "....##....", "longest", "...x..x..."),
        ((3,), "..x.......", "gap", "xx........"),
        ((4,), "...#.#....", "join", "....#....."),
        ((2,), "...#...", "too-far", "xx...xx"),
        ((3, 1), ".#........", "near-first", "..#......."),
    ],
)
def test_the_easiest_idea_is_named(clue, before, code, gained):
    marks, length = marks_in(before), len(before)
    idea = next(ideas_for(clue, length, marks, place(clue, length, *marks)))
    assert (idea.code, idea.filled, idea.crossed) == (code, *marks_in(gained))


def sweep_plainly(board):
    filled = crossed = sweeps = 0
    while True:
        before = filled, crossed
        for line in board.lines:
            marks = agreed(line.clue, len(line.squares), *on_line(line, before))
            filled, crossed = filled | on_board(line, marks[0]), crossed | on_board(line, marks[1])
        if (filled, crossed) == before:
            undecided = (1 << board.area) - 1 & ~filled & ~crossed
            return None if undecided else sweeps, undecided
        sweeps += 1


def test_a_sweep_sees_only_what_the_last_one_left():
    rng = random.Random(2)
    boards = [Board.of_picture(random_picture(rng, 6, 7, 0.55)) for _ in range(60)]
    swept = [sweep(board) for board in boards]
    assert swept == [sweep_plainly(board) for board in boards]
    assert {None, 3, 6} <= {sweeps for sweeps, _ in swept}


@pytest.mark.parametrize(
    ("size", "sweeps", "level"),
    [
        (10, 9, "easy"),
        (12, 3, "easy"),
        (12, 4, "middle"),
        (12, 5, "middle"),
        (12, 6, "hard"),
        (15, 6, "hard"),
        (15, 7, "sunday"),
        (15, None, "beyond"),
    ],
)
def test_a_level_needs_both_its_size_and_its_sweeps(size, sweeps, level):
    assert (
        LineRules(Board.of_picture(["#" * size] * size), Budget.for_request()).level_by(sweeps)
        == level
    )
