import random

import pytest

from puzzles.engine.budget import Budget
from puzzles.engine.levels import Level
from puzzles.game.replies import MoveRefusedError
from puzzles.games.bridges.engine.board import chart_of
from puzzles.games.bridges.game import GAME
from tests.contract.samples import lessons_of

# 3 . 2 . .    Its links, in order: the top row; the first column's upper half; the third
# . . . . .    column; the middle row; the first column's lower half; the last column; and the
# 4 . . . 3    bottom row's two halves. The third and the fourth cross.
# . . . . .
# 2 . 1 . 1
BOARD = GAME.notation.read("5x5m2:3a2g4c3e2a1a1")
START = GAME.play.start(BOARD)
ANSWER = GAME.play.read(BOARD, "21-2111-")


def at(marks):
    return GAME.play.read(BOARD, marks)


@pytest.mark.parametrize(
    ("before", "form", "after"),
    [
        ("--------", {"square": "1,2"}, "1-------"),
        ("1-------", {"square": "1,2"}, "2-------"),
        ("2-------", {"square": "1,2"}, "--------"),
        ("x-------", {"square": "1,2"}, "1-------"),
        ("2-------", {"square": "1,2", "closing": "on"}, "x-------"),
        ("x-------", {"square": "1,2", "closing": "on"}, "--------"),
        ("--------", {"square": "1,3"}, "--------"),
        ("--------", {"square": "1,3", "picked": "1,3"}, "--------"),
        ("--------", {"square": "5,3", "picked": "1,3"}, "--1-----"),
        ("--------", {"square": "3,3", "picked": "3,5"}, "---1----"),
        ("---1----", {"square": "3,3"}, "---2----"),
    ],
)
def test_a_press_in_a_plain_form(before, form, after):
    assert GAME.play.move(BOARD, at(before), form) == at(after)


@pytest.mark.parametrize(
    ("form", "cause"),
    [
        ({"square": "3,3"}, "Two links cross here"),
        ({"square": "2,2"}, "runs straight"),
        ({"square": "5,1", "picked": "1,1"}, "to the next"),
    ],
)
def test_a_press_that_names_no_one_link_is_explained(form, cause):
    with pytest.raises(MoveRefusedError, match=cause):
        GAME.play.move(BOARD, START, form)


@pytest.mark.parametrize(
    ("marks", "sentence"),
    [
        ("22------", "The 3 in row 1, column 1 has too many bridges."),
        ("--11----", "Bridges cross in row 3, column 3."),
        ("-------1", "The group with the 1 in row 5, column 3 is full, and cut off from the rest."),
        ("2122---2", "The 2 in row 1, column 3 has too many bridges. Bridges cross in row 3, "),
    ],
)
def test_clashes_are_named_and_check_is_free_while_there_is_one(marks, sentence):
    assert GAME.play.describe(BOARD, at(marks)).text.startswith(sentence)
    assert not GAME.check(BOARD, at(marks), ANSWER).helped


def test_notes_never_decide_a_win():
    assert GAME.play.describe(BOARD, at("21x2111x")).solved


def test_one_bridge_of_two_is_not_wrong_but_a_closed_link_that_needs_one_is():
    assert GAME.check(BOARD, at("1-x1----"), ANSWER).text == "No wrong bridges or notes so far."
    assert GAME.check(BOARD, at("x2------"), ANSWER).text == "2 links have a wrong bridge or note."


@pytest.mark.parametrize(("marks", "applied"), [("x-------", "--------"), ("-2------", "-1------")])
def test_hint_takes_a_wrong_mark_away_before_it_reasons(marks, applied):
    hint = GAME.hint(BOARD, at(marks), ANSWER, Budget.for_request(), 0)
    assert (hint.title, hint.applied) == ("Hint · A wrong mark", applied)


def test_a_hint_spells_its_counts_out():
    board, position = lessons_of(GAME)["count"]
    answer = GAME.judge(board, Budget.for_request()).answer
    [(step, _)] = GAME.solver(board, answer, Budget.for_request()).way_on(position)
    assert GAME.wording.say(step.reason) == (
        "The 3 in row 1, column 1 still needs three bridges, and its neighbours can take just "
        "three, so each gets all that it can."
    )


def test_an_editor_is_told_when_the_total_is_odd():
    assert (
        "add up to 7"
        in GAME.judge(GAME.notation.read("4x3m2:3b2d2c"), Budget.for_request()).problem
    )


def test_solve_gives_each_link_with_a_bridge_even_between_islands_that_touch():
    report = GAME.report(GAME.notation.read("3x2m2:3a21b"), Budget.for_request(), count_only=True)
    assert report.json == {"solutions": 1, "answer": [(1, 1, 1, 3, 2), (1, 1, 2, 1, 1)]}
    assert "1 | 3 = 2\n  2 | 1 . .\nBetween islands that touch: (1,1)-(2,1)." in report.text()


def test_generated_islands_are_many_apart_and_on_all_four_edges():
    rng = random.Random(0)
    for size in [6, 7, 8, 9, 10, 14] * 8:
        board = GAME.maker.generate(Level.EASY, size, rng, Budget.for_command(), frozenset()).board
        rows, columns = zip(*map(board.place, board.numbers), strict=True)
        assert 5 * len(board.numbers) >= size**2
        assert all(link.water for link in chart_of(board).links)
        assert (min(rows), max(rows), min(columns), max(columns)) == (1, size, 1, size)
