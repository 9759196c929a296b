"""The reasoning, the count and the generator, against naive rules, CaDiCaL and others' boards."""

import random
from collections import Counter

import pytest

from puzzles.engine.bits import set_of
from puzzles.engine.budget import Budget
from puzzles.engine.deduction.effort import effort
from puzzles.engine.levels import PLAYABLE_LEVELS
from puzzles.games.sudoku.engine.board import Position, board_of
from puzzles.games.sudoku.engine.counting import find_answers
from puzzles.games.sudoku.engine.formats import FORMATS
from puzzles.games.sudoku.engine.generator import disguised, generate
from puzzles.games.sudoku.engine.options import left_by, option_of
from puzzles.games.sudoku.engine.reasoning import SudokuSolver
from puzzles.games.sudoku.engine.rules import SudokuRules
from puzzles.games.sudoku.lessons import LESSONS
from puzzles.games.sudoku.wording import WORDING
from tests.games import tatham
from tests.games.published import rows_named_by
from tests.games.sudoku import naive
from tests.games.sudoku.oracle import sat_answers


def read(line):
    return FORMATS.read(line)[0].board


def solver_of(board):
    [answer] = find_answers(board, Budget.for_request())
    return SudokuSolver(board, answer, Budget.for_request())


def explain(board):
    """Every step is checked against the answer, and against the naive rule that it names."""
    explanation = solver_of(board).explain(Position(board.squares))
    [answer] = find_answers(board, Budget.for_request())
    right, live = set(enumerate(answer.digits)), naive.candidates(board.squares)
    for step in explanation.steps:
        assert set(step.draws) <= right - set(step.rules_out)
        assert right.isdisjoint(step.rules_out)
        assert all(WORDING.say(s.reason) and WORDING.point(s.reason) for s in (step, *step.chain))
        if step.draws:
            assert step.draws[0] in naive.singles(live)
            live = naive.after_placing(live, *step.draws[0])
        elif step.rule != "what-if":
            assert set(step.rules_out) <= naive.strikes(step.rule, live)
        live -= set(step.rules_out)
    assert explanation.solved == (not live)
    return explanation


@pytest.mark.parametrize("level", PLAYABLE_LEVELS)
def test_a_made_board_is_symmetric_and_has_one_answer_and_exactly_its_level(level):
    rng = random.Random(0)
    for _ in range(3):
        board = generate(level, rng, Budget.for_request())
        assert {80 - square for square in board.numbers} == set(board.numbers)
        assert len(sat_answers(board.squares)) == 1
        assert explain(board).level == naive.level(board.squares) == level


@pytest.mark.parametrize("rule", LESSONS)
def test_a_lesson_begins_with_its_rule_in_any_disguise(rule):
    board = read(LESSONS[rule])
    way = solver_of(board).way_on(Position(board.squares))
    assert way[0].step.rule == rule
    assert len(way) <= 2
    twin = disguised(board, random.Random(rule))
    assert explain(twin).level == explain(board).level == naive.level(board.squares)


@pytest.mark.parametrize("difficulty", ["db", "di", "da", "de"])
def test_tathams_boards_are_read_and_graded_as_by_the_naive_rules(difficulty):
    for found in FORMATS.read(tatham.generate("sudoku", 2, f"3x3{difficulty}#1")):
        explanation = explain(found.board)
        assert (explanation.solved, explanation.level) == (True, naive.level(found.board.squares))


def test_counts_agree_with_a_sat_solver():
    rng, counts = random.Random(0), Counter()
    for _ in range(40):
        digits = list(generate(PLAYABLE_LEVELS[0], rng, Budget.for_request()).squares)
        for square in rng.sample(range(81), rng.choice([0, 3, 30, 60])):
            digits[square] = 0
        if rng.random() < 0.5:
            square, digit = rng.choice(sorted(naive.candidates(digits)))
            digits[square] = digit
        ours = [answer.digits for answer in find_answers(board_of(digits), Budget.for_request())]
        theirs = sat_answers(digits)
        assert len(set(ours)) == len(theirs)
        assert all(sat_answers(answer) == [answer] for answer in ours)
        assert len(ours) != 1 or ours == theirs
        counts[len(ours)] += 1
    assert min(counts[0], counts[1], counts[2]) >= 3


def test_effort_is_the_same_each_time_and_falls_as_digits_are_given():
    board = read(LESSONS["hidden-single"])
    [answer] = find_answers(board, Budget.for_request())
    fuller = board_of([*answer.digits[:40], *board.squares[40:]])
    figures = [effort(solver_of(one), Position(one.squares)) for one in (board, board, fuller)]
    assert figures[0] == figures[1] > 2 * figures[2] > 0


def test_the_effort_of_one_square_is_one_over_the_ways_to_see_it():
    [answer] = find_answers(read(LESSONS["pointing"]), Budget.for_request())
    board = board_of([0, *answer.digits[1:]])
    assert effort(solver_of(board), Position(board.squares)) == round(1 / (1 + 0.7 + 0.7 + 0.1), 1)


def test_each_published_case_of_a_rule_is_found():
    if not (cases := rows_named_by("SUDOKU_RULE_CASES")):
        pytest.skip("SUDOKU_RULE_CASES names no file")
    for case in cases:
        board, rules = read(case["grid"]), SudokuRules(Budget.for_request())
        struck, removes = (
            set_of(option_of(board.square_at(row, column), d) for row, column, d in case[name])
            for name in ("struck", "removes")
        )
        due = rules.due(rules.techniques, left_by(board.squares) & ~struck, rules.options)
        assert (case["rule"], removes) in {(one.kind, one.lost) for one in due}, case


def test_published_boards_are_explained():
    if not (rows := rows_named_by("PUBLISHED_SUDOKU")):
        pytest.skip("PUBLISHED_SUDOKU names no file")
    solved = 0
    for row in rows:
        [answer] = find_answers(board := read(row["id"]), Budget.for_request())
        assert answer.digits == read(row["answer"]).squares
        solved += explain(board).solved
    assert solved >= 0.99 * len(rows)
