import random
from collections import deque
from datetime import date, timedelta

import pytest

from puzzles.engine.board import GenerationError
from puzzles.engine.budget import Budget, OutOfBudget
from puzzles.engine.levels import Level, level_for
from puzzles.engine.words.lists import scowl_sizes
from puzzles.engine.words.vocabulary import STANDARD
from puzzles.games.slide.engine import generator
from puzzles.games.slide.engine.board import Board, Position, push, solvable
from puzzles.games.slide.engine.generator import generate, scramble
from puzzles.games.slide.engine.search import shortest_way
from puzzles.games.slide.game import GAME
from tests.games.slide.plain import after, fewest_slides, slides_from

GOALS = ["calmdog.", "calmtubedog.", "lostviewdumpcry."]
LEVELS = {"easy": (3, 8), "middle": (3, 14), "hard": (4, 18), "sunday": (4, 24)}


def make(level, rng, resting=frozenset()):
    return generate(Level(level), rng, Budget.for_command(), STANDARD, resting)


def shuffled(goal, rng):
    while not solvable(tray := "".join(rng.sample(goal, len(goal))), goal):
        pass
    return tray


def test_the_documented_example():
    assert shortest_way("cal.tubmdoge", "calmtubedog.", Budget.for_request()) == "me"


def test_every_two_row_tray_agrees_with_a_plain_search():
    rng, goal = random.Random(1), GOALS[0]
    slides = slides_from(goal, 40)
    assert len(slides) == 20160
    for _ in range(200):
        tray = "".join(rng.sample(goal, len(goal)))
        assert solvable(tray, goal) == (tray in slides)
        if tray in slides:
            way = shortest_way(tray, goal, Budget.for_command())
            assert (len(way), after(tray, way)) == (slides[tray], goal)


@pytest.mark.parametrize("level", LEVELS)
def test_a_generated_slide_has_the_par_of_a_plain_search(level):
    rng, (_, least) = random.Random(level), LEVELS[level]
    for _ in range(4):
        start, goal, _clues = make(level, rng)
        way = shortest_way(start, goal, Budget.for_request())
        assert after(start, way) == goal
        assert len(way) == fewest_slides(start, goal, least + 2)


def test_a_year_meets_its_levels_and_rests_its_words():
    rng, recent = random.Random(1), deque(maxlen=60)
    for day in range(365):
        level, resting = level_for(date(2027, 1, 1) + timedelta(day)), frozenset().union(*recent)
        board, (rows, least) = make(level, rng, resting), LEVELS[level]
        recent.append(board.words)
        assert resting.isdisjoint(board.words)
        assert set(board.words) <= STANDARD.everyday
        assert len(set(board.goal)) == len(board.start) == rows * 4
        assert (
            least <= len(shortest_way(board.start, board.goal, Budget.for_request())) <= least + 2
        )
        assert (
            sum(a != b for a, b in zip(board.start, board.goal, strict=True) if a != ".")
            >= rows * 2
        )
        start_rows = {board.start[at : at + 4].replace(".", "") for at in range(0, rows * 4, 4)}
        assert start_rows.isdisjoint({*board.words, *STANDARD.avoided})


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("goal", GOALS)
def test_any_tray_can_be_scrambled_to_any_level(goal, level):
    board = scramble(goal, Level(level), random.Random(1), Budget.for_request(), STANDARD)
    assert len(shortest_way(board.start, board.goal, Budget.for_request())) - LEVELS[level][1] in (
        0,
        1,
        2,
    )


def test_words_that_cannot_be_scrambled_are_dropped_for_others(monkeypatch):
    doomed = "glowdivehat."  # Every way into it spells "hate", "die" or "ova".
    assert scramble(doomed, Level.EASY, random.Random(1), Budget.for_request(), STANDARD) is None
    goals = iter([doomed, GOALS[1]])
    monkeypatch.setattr(generator, "_draw_goal", lambda *_: next(goals))
    assert make("easy", random.Random(1)).goal == GOALS[1]


def test_the_generator_gives_up_plainly():
    with pytest.raises(GenerationError, match="No easy Slide"):
        make("easy", random.Random(1), frozenset(scowl_sizes()))


def test_a_deep_tray_spends_the_budget():
    with pytest.raises(OutOfBudget):
        shortest_way(shuffled(GOALS[2], random.Random(1)), GOALS[2], Budget(10_000))


def test_the_search_never_costs_more_one_slide_further_on():
    rng, goal = random.Random(3), GOALS[1]
    for _ in range(5):
        tray, left = shuffled(goal, rng), 0
        while tray != goal:
            budget = Budget.for_command()
            tray = after(tray, shortest_way(tray, goal, budget)[0])
            assert budget.left >= left
            left = budget.left


@pytest.mark.parametrize("work", [0, 2_000])
@pytest.mark.parametrize("goal", GOALS)
def test_hints_finish_from_anywhere_whatever_the_budget(goal, work):
    rng = random.Random(work)
    for _ in range(10):
        board, hints = Board(shuffled(goal, rng), goal), 1
        position = Position(board.start)
        while position.tray != goal:
            hint = GAME.hint(board, position, Position(goal), Budget(work), hints)
            position, hints = GAME.play.read(board, hint.applied), hints + 1
            assert hints < 200


def test_a_push_moves_every_tile_in_line_and_counts_each():
    start = Position("cal.tubmdoge", 5)
    assert push(start, 11, GOALS[1]) == Position("calmtubedog.", 7)
    assert push(start, 0, GOALS[1]) == Position(".caltubmdoge", 8, "lac")
    assert push(start, 4, GOALS[1]) is None
    assert push(start, 3, GOALS[1]) is None


def test_slides_straight_back_come_off_the_count_one_by_one():
    position, counts = Position("cal.tubmdoge"), []
    for square in (0, 4, 0, 2, 3):
        position = push(position, square, GOALS[1])
        counts.append(position.slides)
    assert (counts, position) == ([3, 4, 3, 1, 0], Position("cal.tubmdoge"))


def test_no_wandering_counts_less_than_the_shortest_way_or_writes_marks_that_cannot_be_read():
    rng, board = random.Random(4), Board("cal.dogm", GOALS[0])
    position, fewest = Position(board.start), slides_from(board.start, 40)
    for _ in range(1000):
        position = push(position, rng.randrange(8), board.goal) or position
        assert position.slides >= fewest[position.tray]
        assert GAME.play.read(board, GAME.play.write(board, position)) == position
