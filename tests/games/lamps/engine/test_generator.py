import random
from io import StringIO
from statistics import mean

import pytest
from django.core.management import CommandError, call_command

from puzzles.engine.bits import members
from puzzles.engine.board import GenerationError
from puzzles.engine.budget import Budget
from puzzles.engine.formats import read_boards
from puzzles.engine.levels import PLAYABLE_LEVELS, Level
from puzzles.games.lamps.engine import generator
from puzzles.games.lamps.game import GAME
from tests.contract.samples import generate
from tests.games.lamps.engine.naive import Naive
from tests.games.lamps.engine.oracle import sat_answers
from tests.games.lamps.engine.samples import EXAMPLE, answers_of, explain, grade


def boards(level, size, count, seed=0):
    out = StringIO()
    call_command("generate", level=str(level), size=size, count=count, seed=seed, stdout=out)
    return read_boards(out.getvalue())


@pytest.mark.parametrize("level", PLAYABLE_LEVELS)
def test_every_size_is_made_within_a_request(level):
    for size in GAME.maker.sizes(level):
        board = generate(GAME, level, size, size=size, budget=Budget.for_request()).board
        assert (board.width, board.height) == (size, size)
        assert grade(board) == explain(board).level == level
        assert sat_answers(board.rows) == [set(members(*answers_of(board)))]
        walls = [symbol != "." for symbol in board.symbols]
        assert walls == walls[::-1]


@pytest.mark.parametrize("level", PLAYABLE_LEVELS)
def test_a_level_is_a_floor_and_a_ceiling(level):
    for board in boards(level, GAME.maker.daily_sizes[level], 12) + boards(level, 5, 12):
        assert Naive(board.rows).level() == level, board


@pytest.mark.parametrize(
    ("level", "walls", "lamps"),
    [("easy", 13, 10), ("middle", 16, 13), ("hard", 18, 15), ("sunday", 18, 15)],
)
def test_dailies_have_about_the_usual_walls_and_lamps(level, walls, lamps):
    made = boards(level, GAME.maker.daily_sizes[level], 80)
    assert mean(len(one.symbols.replace(".", "")) for one in made) == pytest.approx(walls, abs=1)
    assert mean(answers_of(one)[0].bit_count() for one in made) == pytest.approx(lamps, abs=1.5)
    assert len({board.white for board in made}) > 75


def test_the_seed_decides_the_boards():
    assert boards(Level.SUNDAY, 7, 3) == boards(Level.SUNDAY, 7, 3)
    assert boards(Level.SUNDAY, 7, 3) != boards(Level.SUNDAY, 7, 3, seed=1)


def test_twins_are_left_out_even_among_the_smallest_boards():
    assert len(set(map(GAME.notation.canonical, boards(Level.EASY, 5, 1500)))) == 1500


def test_running_out_of_different_boards_is_an_error(monkeypatch):
    monkeypatch.setattr(generator, "generate", lambda *_: EXAMPLE)
    with pytest.raises(CommandError, match="Only 1 different"):
        boards(Level.EASY, 7, 2)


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
        GAME.maker.generate(level, size, random.Random(0), Budget(work), frozenset())
