import random
import re
from collections import Counter

import pytest
from puzzles.games.lamps.engine.analysis import analyse
from puzzles.games.lamps.engine.steps import Rule

from puzzles.engine.bits import members, set_of
from puzzles.games.lamps.engine.board import Board, Position
from puzzles.games.lamps.engine.counting import find_answers
from puzzles.games.lamps.engine.reasoning import explain, next_step
from puzzles.games.lamps.game import GAME
from tests.games.lamps.engine.naive import EMPTY, Naive, joined
from tests.games.lamps.engine.samples import EXAMPLE, boards_of_all_levels, sparse_boards


def marks_of(step):
    return frozenset(members(step.lamps)), frozenset(members(step.dots))


def check_step(board, naive, marks, step):
    """The step is allowed by its rule, no earlier rule applies, and its words fit."""
    check_words(board, step)
    if counts := set(naive.count_steps(marks)):
        assert (step.rule, marks_of(step) in counts) == (Rule.COUNT, True)
    elif lights := set(naive.only_light_steps(marks)):
        assert (step.rule, marks_of(step) in lights) == (Rule.ONLY_LIGHT, True)
    elif dots := naive.diagonal_dots(marks):
        assert (step.rule, step.lamps) == (Rule.DIAGONAL, 0)
        assert marks_of(step)[1] <= dots
        assert naive.broken(joined(marks, marks_of(step)[::-1])) & set(members(step.causes))
    else:
        assert step.rule == Rule.WHAT_IF
        check_chain(board, naive, marks, step)
        assert next(naive.what_ifs(marks, min(len(step.chain) - 1, 4)), None) is None


def check_chain(board, naive, marks, step):
    assert step.supposed == (step.dots, step.lamps)
    state = joined(marks, marks_of(step.supposed))
    for link in step.chain:
        check_words(board, link)
        assert not naive.broken(state)
        steps = naive.count_steps if link.rule == Rule.COUNT else naive.only_light_steps
        assert marks_of(link) in steps(state)
        state = joined(state, marks_of(link))
    assert step.broken.bit_length() - 1 in naive.broken(state)

    for left_out in step.chain:
        state = joined(marks, marks_of(step.supposed))
        for link in step.chain:
            if link is not left_out and marks_of(link) in naive.simple_steps(state):
                state = joined(state, marks_of(link))
        assert not naive.broken(state)


def check_words(board, step):
    words = GAME.wording.say(step.reason)
    assert re.fullmatch(r"[A-Z][^.]{20,158}\.", words)
    places = re.findall(r"[Rr]ow (\d+), column (\d+)", words)
    named = set_of(board.square_at(int(row), int(column)) for row, column in places)
    target = step.lamps | step.dots
    assert named & step.causes
    assert not named & ~(step.causes | target)
    assert named & target or target.bit_count() > 1


def test_each_step_of_an_explanation_follows_the_rules():
    rules, lengths = Counter(), set()
    for board in boards_of_all_levels():
        naive, marks = Naive(board.rows), EMPTY
        explanation = explain(board)
        for step in explanation.steps:
            check_step(board, naive, marks, step)
            marks = joined(marks, marks_of(step))
            rules[step.rule] += 1
            lengths.add(min(len(step.chain), 5))
        assert marks_of(explanation.position) == marks
        assert explanation.solved == (find_answers(board) == [explanation.position.lamps])
    assert set(rules) == set(Rule)
    assert lengths == {0, 1, 2, 3, 4, 5}


def test_hints_finish_a_board_from_any_right_marks():
    rng = random.Random(3)
    for board in boards_of_all_levels():
        (answer,), naive, share = find_answers(board), Naive(board.rows), rng.random() / 3
        marked = set_of(square for square in members(board.white) if rng.random() < share)
        position = Position(marked & answer, marked & ~answer)
        while step := next_step(board, position):
            check_step(board, naive, marks_of(position), step)
            position = Position(position.lamps | step.lamps, position.dots | step.dots)
        assert position.lamps == answer or not explain(board).solved


def test_remembering_what_ifs_between_stalls_loses_no_short_chain():
    for board in sparse_boards(12, 11):
        position = Position()
        for step in explain(board).steps:
            afresh = next_step(board, position)
            assert (afresh.rule, min(len(afresh.chain), 5)) == (step.rule, min(len(step.chain), 5))
            position = Position(position.lamps | step.lamps, position.dots | step.dots)
        assert next_step(board, position) is None


def test_knowing_the_answer_changes_no_step():
    for board in sparse_boards(12, 11):
        assert analyse(board).explanation == explain(board)


def test_the_first_step_of_the_example():
    step = next_step(EXAMPLE, Position())
    assert step.causes == 1 << EXAMPLE.square_at(3, 2)
    assert GAME.wording.say(step.reason) == (
        "The 0 in row 3, column 2 allows no lamp beside it, so its three open sides get dots."
    )


@pytest.mark.parametrize("line", ["../..", "0.", "4.", "1"])
def test_a_board_without_one_answer_is_not_solved(line):
    board = Board.from_line(line)
    assert not explain(board).solved
    assert analyse(board).level is analyse(board).explanation is None
