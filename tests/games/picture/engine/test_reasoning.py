import random

import pytest

from puzzles.games.picture.engine.board import Board, Position
from puzzles.games.picture.engine.counting import find_answers
from puzzles.games.picture.engine.formats import read_file
from puzzles.games.picture.engine.placing import place
from puzzles.games.picture.engine.reasoning import after, explain, next_step
from puzzles.games.picture.game import GAME
from puzzles.games.picture.play import assess, wrong_marks
from tests.games.picture.engine.samples import (
    NO_PUBLISHED_BOARDS,
    filled_in,
    published,
    random_picture,
)


@pytest.fixture(scope="module")
def puzzles():
    """Boards with one answer, each with that answer and its steps."""
    rng = random.Random(3)
    boards = [Board.of_picture(random_picture(rng, 8, 9, 0.48)) for _ in range(200)]
    counted = [(board, find_answers(board)) for board in boards]
    return [(board, one[0], explain(board).steps) for board, one in counted if len(one) == 1]


def settled(line, position):
    return place(line.clue, len(line.squares), *map(line.pick, position))


def test_the_steps_are_right_and_finish_the_board(puzzles):
    for board, answer, steps in puzzles:
        position = Position()
        for step in steps:
            assert not (step.marks.filled | step.marks.crossed) & sum(position)
            position = after(position, step)
        assert not any(wrong_marks(position, answer))
        assert assess(board, position).solved


def test_every_sentence_is_used_and_has_its_parts(puzzles):
    steps = [link for *_, steps in puzzles for step in steps for link in (step, *step.chain)]
    assert all("%" not in GAME.wording.say(step.reason) for step in steps)
    ideas = {code.partition("-")[2] for code in GAME.wording.reasons}
    assert {step.reason.code.partition("-")[2] for step in steps} == ideas
    assert set(GAME.wording.reasons) == {
        f"{kind}-{idea}" for kind in ("row", "column") for idea in ideas
    }


def test_a_what_if_is_a_last_resort_and_its_chain_leads_to_its_contradiction(puzzles):
    checked = 0
    for board, _answer, steps in puzzles:
        position = Position()
        for step in steps:
            if step.supposed:
                for line in board.lines:
                    assert settled(line, position).settled == tuple(map(line.pick, position))
                trial = Position(*map(int.__or__, position, step.supposed))
                for link in step.chain:
                    given = map(link.line.spread, settled(link.line, trial).settled)
                    assert tuple(map(int.__and__, given, link.marks)) == link.marks
                    trial = after(trial, link)
                assert settled(step.line, trial) is None
                checked += 1
            position = after(position, step)
    assert checked > 5


def test_a_step_follows_from_any_right_marks(puzzles):
    rng = random.Random(4)
    for board, answer, _steps in puzzles:
        marked = rng.getrandbits(board.area) & rng.getrandbits(board.area)
        step = next_step(board, Position(marked & answer, marked & ~answer))
        assert sum(step.marks) & ~marked == sum(step.marks) != 0
        assert not any(wrong_marks(step.marks, answer))


@pytest.mark.slow
@pytest.mark.skipif(not published(), reason=NO_PUBLISHED_BOARDS)
def test_published_boards_have_their_answer_and_no_step_contradicts_it():
    for number, row in enumerate(published()):
        board, answer = read_file(row["id"])[0].board, filled_in(row["answer"])
        assert find_answers(board) == [answer], row["source"]
        if number % 10 == 0:  # The benchmark explains them all.
            assert not any(wrong_marks(explain(board).position, answer)), row["source"]
