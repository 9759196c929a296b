import random

import pytest

from puzzles.engine.budget import Budget
from puzzles.games.picture.engine.board import Board, Position
from puzzles.games.picture.engine.counting import find_answers
from puzzles.games.picture.engine.formats import FORMATS
from puzzles.games.picture.engine.placing import place
from puzzles.games.picture.game import GAME
from puzzles.games.picture.play import assess
from tests.games.picture.engine.samples import (
    NO_PUBLISHED_BOARDS,
    filled_in,
    on_board,
    on_line,
    published,
    random_picture,
    solver_for,
)

wrong_marks = GAME.play.wrong_marks


@pytest.fixture(scope="module")
def puzzles():
    """Boards with one answer, each with that answer and its steps."""
    rng = random.Random(3)
    boards = [Board.of_picture(random_picture(rng, 8, 9, 0.48)) for _ in range(200)]
    counted = [(board, find_answers(board, Budget.for_command())) for board in boards]
    return [(board, one[0], steps_of(board, one[0])) for board, one in counted if len(one) == 1]


def steps_of(board, answer):
    return solver_for(board, answer).explain(Position()).steps


def after(board, position, *steps):
    return GAME.play.with_marks(board, position, [mark for step in steps for mark in step.draws])


def settled(line, position):
    return place(line.clue, len(line.squares), *on_line(line, position))


def line_of(board, squares):
    return next(line for line in board.lines if tuple(line.squares) == squares)


def test_the_steps_are_right_and_finish_the_board(puzzles):
    for board, answer, steps in puzzles:
        position = Position()
        for step in steps:
            assert not sum(after(board, Position(), step)) & sum(position)
            position = after(board, position, step)
        assert not wrong_marks(position, answer)
        assert assess(board, position).solved


def test_every_sentence_is_used_and_has_its_parts(puzzles):
    wording, steps = GAME.wording, [step for *_, steps in puzzles for step in steps]
    steps += [link for step in steps if step.supposed for link in (step.supposed, *step.chain)]
    for step in steps:
        assert "%" not in wording.say(step.reason) + wording.point(step.reason)
    codes = {code for code in wording.reasons if not code.startswith(("wrong-", "reveal-"))}
    assert codes == set(wording.pointing)
    ideas = {step.reason.code.removeprefix("row-").removeprefix("column-") for step in steps}
    supposing = {"suppose-filled", "suppose-empty"}
    assert codes == supposing | {
        f"{kind}-{idea}" for kind in ("row", "column") for idea in ideas - supposing
    }


def test_help_for_eyes_names_no_row_or_column_and_every_rule_has_a_nudge():
    wording = GAME.wording
    assert wording.nudges.keys() == wording.titles.keys()
    for sentence in (*wording.pointing.values(), *wording.nudges.values()):
        assert not {"row", "column"} & set(sentence.lower().split())


def test_a_what_if_is_a_last_resort_and_its_chain_leads_to_its_contradiction(puzzles):
    checked = 0
    for board, _answer, steps in puzzles:
        position = Position()
        for step in steps:
            if step.supposed:
                for line in board.lines:
                    assert settled(line, position).settled == on_line(line, position)
                trial = after(board, position, step.supposed)
                for link in step.chain:
                    line, marks = line_of(board, link.causes), after(board, Position(), link)
                    given = (on_board(line, places) for places in settled(line, trial).settled)
                    assert tuple(map(int.__and__, given, marks)) == marks
                    trial = after(board, trial, link)
                assert settled(line_of(board, step.broken), trial) is None
                checked += 1
            position = after(board, position, step)
    assert checked > 5


def test_a_step_follows_from_any_right_marks(puzzles):
    rng = random.Random(4)
    for board, answer, _steps in puzzles:
        marked = rng.getrandbits(board.area) & rng.getrandbits(board.area)
        position = Position(marked & answer.filled, marked & ~answer.filled)
        way = solver_for(board, answer).way_on(position)
        marks = after(board, Position(), *(offer.step for offer in way))
        assert sum(marks) & ~marked == sum(marks) != 0
        assert not wrong_marks(marks, answer)


@pytest.mark.slow
@pytest.mark.skipif(not published(), reason=NO_PUBLISHED_BOARDS)
def test_published_boards_have_their_answer_and_no_step_contradicts_it():
    for number, row in enumerate(published()):
        board, answer = FORMATS.read(row["id"])[0].board, Position(filled_in(row["answer"]))
        assert find_answers(board, Budget.for_command()) == [answer], row["source"]
        if number % 10 == 0:  # The benchmark explains them all.
            position = after(board, Position(), *steps_of(board, answer))
            assert not wrong_marks(position, answer), row["source"]
