import random
import re
from collections import Counter

import pytest

from puzzles.engine.bits import members, set_of
from puzzles.engine.budget import Budget
from puzzles.engine.deduction.what_if import WhatIfs
from puzzles.games.lamps.engine.board import DOT, LAMP, Board, Position
from puzzles.games.lamps.game import GAME
from tests.games.lamps.engine.naive import EMPTY, Naive, joined
from tests.games.lamps.engine.samples import (
    EXAMPLE,
    answers_of,
    boards_of_all_levels,
    explain,
    solver_of,
    sparse_boards,
)

SIMPLE = ("count", "only-light")


def marks_of(step):
    return tuple(frozenset(at for at, value in step.draws if value == v) for v in (LAMP, DOT))


def position_of(marks):
    return Position(*map(set_of, marks))


def earliest_rule(naive, marks):
    if any(naive.count_steps(marks)):
        return "count"
    if any(naive.only_light_steps(marks)):
        return "only-light"
    return "diagonal" if naive.diagonal_dots(marks) else "what-if"


def check_step(board, naive, marks, step):
    """The step is allowed by its rule, and its words fit."""
    check_words(board, step)
    lamps, dots = marks_of(step)
    if step.rule == "count":
        assert (lamps, dots) in naive.count_steps(marks)
    elif step.rule == "only-light":
        assert (lamps, dots) in naive.only_light_steps(marks)
    elif step.rule == "diagonal":
        assert not lamps
        assert dots <= naive.diagonal_dots(marks)
        assert naive.broken(joined(marks, (dots, lamps))) & set(step.causes)
    else:
        assert step.rule == "what-if"
        check_chain(board, naive, marks, step)


def check_chain(board, naive, marks, step):
    assert marks_of(step.supposed) == marks_of(step)[::-1]
    state = joined(marks, marks_of(step.supposed))
    for link in step.chain:
        assert not naive.broken(state)
        assert link.rule in SIMPLE
        check_step(board, naive, state, link)
        state = joined(state, marks_of(link))
    assert set(step.broken) & naive.broken(state)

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
    named = {board.square_at(int(row), int(column)) for row, column in places}
    target = {mark.place for mark in step.draws}
    assert named & set(step.causes)
    assert named <= {*step.causes, *target}
    assert named & target or len(target) > 1


def test_each_step_of_an_explanation_takes_the_earliest_rule_and_the_shortest_chain():
    rules, lengths = Counter(), set()
    for board in boards_of_all_levels():
        naive, marks = Naive(board.rows), EMPTY
        explanation = explain(board)
        for step in explanation.steps:
            check_step(board, naive, marks, step)
            assert step.rule == earliest_rule(naive, marks)
            if step.rule == "what-if":
                assert next(naive.what_ifs(marks, min(len(step.chain) - 1, 4)), None) is None
            marks = joined(marks, marks_of(step))
            rules[step.rule] += 1
            lengths.add(min(len(step.chain), 5))
        assert explanation.solved == (answers_of(board) == [set_of(marks[0])])
    assert set(rules) == set(GAME.wording.titles)
    assert lengths == {0, 1, 2, 3, 4, 5}


def tier_needed_for_a_lamp(naive, marks):
    """0 if the simple rules lead to a lamp, 1 if they do with `diagonal`, and otherwise 2."""
    tier = 0
    while True:
        if steps := naive.simple_steps(marks):
            if any(lamps for lamps, _ in steps):
                return tier
            marks = joined(marks, steps.pop())
        elif dots := naive.diagonal_dots(marks):
            marks, tier = joined(marks, (frozenset(), dots)), 1
        else:
            return 2


def test_hints_lead_from_any_right_marks_to_the_next_lamp_by_the_easiest_rules_that_can():
    rng, tiers = random.Random(3), {"count": 0, "only-light": 0, "diagonal": 1, "what-if": 2}
    for board in boards_of_all_levels():
        answer, naive = frozenset(members(*answers_of(board))), Naive(board.rows)
        share = rng.random() / 3
        marked = frozenset(square for square in members(board.white) if rng.random() < share)
        marks = marked & answer, marked - answer
        while way := [offer.step for offer in solver_of(board).way_on(position_of(marks))]:
            assert max(tiers[step.rule] for step in way) == tier_needed_for_a_lamp(naive, marks)
            assert [step for step in way if marks_of(step)[0]] == way[-1:]
            for step in way:
                check_step(board, naive, marks, step)
                marks = joined(marks, marks_of(step))
        assert marks[0] == answer or not explain(board).solved


def test_remembering_what_ifs_between_stalls_loses_no_short_chain():
    for board in sparse_boards(12, 11):
        marks = EMPTY
        for step in explain(board).steps:
            afresh = solver_of(board).offers(position_of(marks))[0].step
            assert (afresh.rule, min(len(afresh.chain), 5)) == (step.rule, min(len(step.chain), 5))
            marks = joined(marks, marks_of(step))
        assert not solver_of(board).offers(position_of(marks))


def test_knowing_the_answer_changes_no_step():
    for board in sparse_boards(12, 11):
        unknowing = solver_of(board)
        unknowing._what_ifs = WhatIfs(unknowing.rules)
        assert unknowing.explain(Position()) == explain(board)


def test_a_first_step_of_the_example():
    zero = EXAMPLE.square_at(3, 2)
    offers = solver_of(EXAMPLE).offers(Position())
    [step] = (step for step, _ in offers if (step.rule, step.causes) == ("count", (zero,)))
    assert GAME.wording.say(step.reason) == (
        "The 0 in row 3, column 2 allows no lamp beside it, so its three open sides get dots."
    )


@pytest.mark.parametrize("line", ["../..", "0.", "4.", "1"])
def test_a_board_without_one_answer_is_not_explained(line):
    report = GAME.report(Board.from_line(line), Budget.for_request(), count_only=False)
    assert (report.json["level"], report.json["steps"]) == (None, [])
