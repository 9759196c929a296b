import random
from datetime import date, timedelta

import pytest
from puzzles.games.picture.engine.levels import DAILY_SIZE, FEWEST_SWEEPS, sweep

from puzzles.engine.board import GenerationError
from puzzles.engine.budget import Budget
from puzzles.engine.levels import Level, level_for
from puzzles.games.picture.engine.generator import generate
from puzzles.games.picture.engine.tracing import trace
from puzzles.games.picture.game import GAME
from puzzles.games.picture.subjects import SUBJECTS, subjects_for
from tests.games.picture.engine.oracle import sat_answers

HEART = 0xF004


def test_there_are_subjects_to_spare_each_with_a_title_of_its_own():
    assert len({str(one.title) for one in SUBJECTS.values()}) == len(SUBJECTS) >= 300
    days = [level_for(date(2026, 1, 1) + timedelta(day)) for day in range(GAME.maker.rest_days + 1)]
    for level in DAILY_SIZE:
        assert len(subjects_for(level)) > 2 * days.count(level)


def test_a_symmetric_icon_is_traced_symmetric_and_not_always_alike():
    rng = random.Random(0)
    hearts = {tuple(picture) for _ in range(20) if (picture := trace(chr(HEART), 10, rng))}
    assert len(hearts) > 3
    for heart in hearts:
        assert all(row == row[::-1] for row in heart)
        assert "#" * 10 in heart
        top, *_, tip = (row for row in heart if "#" in row)
        assert (top[4:6], tip[4:6], tip[:3]) == ("..", "##", "...")


@pytest.mark.parametrize("level", DAILY_SIZE)
def test_subjects_reach_the_levels_that_they_are_listed_for(level):
    rng, size = random.Random(0), DAILY_SIZE[level]
    for subject in rng.sample(subjects_for(level), 15):
        board = generate(level, size, [subject], rng, Budget.for_request())
        assert (board.subject, board.height, board.width) == (subject, size, size)
        assert sweep(board).sweeps >= FEWEST_SWEEPS[level]
        assert len(sat_answers(board.rows, board.columns)) == 1


def test_the_one_subject_that_is_left_is_used_and_titled():
    avoid = frozenset(str(subject) for subject in SUBJECTS if subject != HEART)
    found = GAME.maker.generate(Level.EASY, 10, random.Random(0), Budget.for_request(), avoid)
    assert (found.title, GAME.maker.themes(found.board)) == ("Heart", {str(HEART)})
    assert GAME.notation.title_of(GAME.notation.read(GAME.notation.write(found.board))) == "Heart"
    assert (
        GAME.notation.title_of(GAME.notation.decode(GAME.notation.encode(found.board))) == "Heart"
    )


@pytest.mark.parametrize(
    ("level", "size", "subjects", "cause"),
    [
        (Level.BEYOND, 10, [HEART], "level must be one of"),
        (Level.SUNDAY, 10, [HEART], "15×15"),
        (Level.EASY, 10, [], "Every subject"),
        (Level.SUNDAY, 15, [0xF0C8], "work budget"),  # A square.
    ],
)
def test_an_impossible_request_says_why(level, size, subjects, cause):
    with pytest.raises(GenerationError, match=cause):
        generate(level, size, subjects, random.Random(0), Budget(20_000))
