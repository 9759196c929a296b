import random
from itertools import islice
from statistics import mean

import pytest
from puzzles.games.lamps.engine.levels import DAILY_SIZE

from puzzles.engine.bits import members
from puzzles.engine.board import GenerationError
from puzzles.engine.budget import Budget
from puzzles.engine.levels import PLAYABLE_LEVELS, Level
from puzzles.games.lamps.engine import generator
from puzzles.games.lamps.engine.generator import SIZES, distinct_puzzles, generate
from tests.games.lamps.engine.naive import Naive
from tests.games.lamps.engine.oracle import sat_answers


def puzzles(level, size, count, seed=0):
    return list(islice(distinct_puzzles(level, size, random.Random(seed)), count))


@pytest.mark.parametrize("level", PLAYABLE_LEVELS)
def test_every_size_is_made_within_a_request(level):
    for size in SIZES:
        puzzle = generate(level, size, random.Random(size), Budget.for_request())
        board = puzzle.board
        assert (board.width, board.height, puzzle.level) == (size, size, level)
        assert sat_answers(board.rows) == [set(members(puzzle.answer))]
        walls = [symbol != "." for symbol in board.symbols]
        assert walls == walls[::-1]


@pytest.mark.parametrize("level", PLAYABLE_LEVELS)
def test_a_level_is_a_floor_and_a_ceiling(level):
    for puzzle in puzzles(level, DAILY_SIZE[level], 12) + puzzles(level, 5, 12):
        assert Naive(puzzle.board.rows).level() == level, puzzle.board


@pytest.mark.parametrize(
    ("level", "walls", "lamps"),
    [("easy", 13, 10), ("middle", 16, 13), ("hard", 18, 15), ("sunday", 18, 15)],
)
def test_dailies_have_about_the_usual_walls_and_lamps(level, walls, lamps):
    made = puzzles(Level(level), DAILY_SIZE[level], 80)
    assert mean(len(p.board.symbols.replace(".", "")) for p in made) == pytest.approx(walls, abs=1)
    assert mean(p.answer.bit_count() for p in made) == pytest.approx(lamps, abs=1.5)
    assert len({puzzle.board.white for puzzle in made}) > 75


def test_the_seed_decides_the_boards():
    assert puzzles(Level.SUNDAY, 7, 3) == puzzles(Level.SUNDAY, 7, 3)
    assert puzzles(Level.SUNDAY, 7, 3) != puzzles(Level.SUNDAY, 7, 3, seed=1)


def test_twins_are_left_out_even_among_the_smallest_boards():
    assert len({puzzle.board.canonical() for puzzle in puzzles(Level.EASY, 5, 1500)}) == 1500


def test_running_out_of_different_boards_is_an_error(monkeypatch):
    only = generate(Level.EASY, 5, random.Random(0))
    monkeypatch.setattr(generator, "generate", lambda *_: only)
    with pytest.raises(GenerationError, match="Only 1 different"):
        puzzles(Level.EASY, 5, 2)


@pytest.mark.parametrize(
    ("level", "size", "work", "message"),
    [
        (Level.BEYOND, 7, 10**6, "level must be one of easy"),
        (Level.EASY, 4, 10**6, "from 5 to 14, not 4"),
        (Level.EASY, 15, 10**6, "from 5 to 14, not 15"),
        (Level.SUNDAY, 14, 1000, "within the work budget"),
    ],
)
def test_an_impossible_request_is_a_clear_error(level, size, work, message):
    with pytest.raises(GenerationError, match=message):
        generate(level, size, random.Random(0), Budget(work))
