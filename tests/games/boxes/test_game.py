import random

import pytest

from puzzles.engine.budget import Budget
from puzzles.engine.levels import Level
from puzzles.game.replies import PositionError
from puzzles.game.squares import Scene
from puzzles.games.boxes.engine.board import Box
from puzzles.games.boxes.game import GAME
from tests.contract.forms import parse
from tests.contract.samples import lessons_of

# 4 . . .
# 2 . . .
# . . 6 .
BOARD = GAME.notation.read("4x3:4c2e6a")
ANSWER = frozenset([Box(1, 1, 1, 4), Box(2, 1, 3, 1), Box(2, 2, 3, 4)])


def press(position, *places):
    """As a browser with no script would: each page's hidden field goes with the next press."""
    picked = {}
    for place in places:
        form = {"square": place, "marks": GAME.play.write(BOARD, position), **picked}
        position = GAME.play.move(BOARD, position, form)
        fields = parse(GAME.display.draw(BOARD, position, Scene(form=form))).select("input")
        picked = {field["name"]: field["value"] for field in fields}
    return position


def test_two_corners_make_a_box_which_replaces_those_that_it_overlaps():
    assert press(frozenset(), "3,4", "2,2", "1,1", "1,4", "2,1", "3,1") == ANSWER
    assert press(ANSWER - {Box(2, 1, 3, 1)}, "2,1", "2,2") == {Box(1, 1, 1, 4), Box(2, 1, 2, 2)}


def test_a_press_removes_a_box_or_lets_go_of_a_corner_and_picks_nothing():
    assert press(ANSWER, "3,3", "2,2") == ANSWER - {Box(2, 2, 3, 4)}
    assert press(frozenset(), "1,1", "1,1", "2,1", "3,1") == {Box(2, 1, 3, 1)}


def test_a_1_takes_a_box_of_one_square():
    board = GAME.notation.read("3x1:1_2a")
    assert GAME.play.move(board, frozenset(), {"square": "1,1", "picked": "1,1"}) == {
        Box(1, 1, 1, 1)
    }


@pytest.mark.parametrize(
    "marks", ["t-----------", "---ot-------", "ot--l-------", "ot--lxx-----", "-o--ot--lx-l"]
)
def test_marks_that_are_no_whole_boxes_are_refused(marks):
    with pytest.raises(PositionError, match="whole box"):
        GAME.play.read(BOARD, marks)


@pytest.mark.parametrize(
    ("boxes", "sentence"),
    [
        ([(1, 1, 1, 3)], "The 4 in row 1, column 1 is in a box of 3 squares."),
        ([(1, 1, 2, 2)], "The box that starts in row 1, column 1 holds more than one number."),
        (
            [(1, 3, 2, 4), (2, 1, 2, 1)],
            "The box that starts in row 1, column 3 holds no number. There is 1 more clash.",
        ),
    ],
)
def test_clashes_are_named_and_check_is_free_while_there_is_one(boxes, sentence):
    position = frozenset(Box(*box) for box in boxes)
    assert GAME.play.describe(BOARD, position).text == sentence
    assert not GAME.check(BOARD, position, ANSWER).helped


def test_check_counts_a_wrong_box_and_hint_takes_it_away():
    position = frozenset([Box(1, 1, 1, 4), Box(2, 1, 2, 2)])
    assert GAME.check(BOARD, position, ANSWER).text == "You have 1 wrong box."
    hint = GAME.hint(BOARD, position, ANSWER, Budget.for_request(), 0)
    assert (hint.title, hint.applied) == ("Hint · A wrong mark", "ottt--------")
    assert {square: look["hint"] for square, look in hint.looks.items()} == {
        4: "mistake",
        5: "mistake",
    }


def test_a_hint_names_its_idea_and_draws_what_it_rules_out():
    board, position = lessons_of(GAME)["overlap"]
    answer = GAME.judge(board, Budget.for_request()).answer
    hint = GAME.hint(board, position, answer, Budget.for_request(), 0)
    [overlap] = hint.chain
    assert hint.title == "Hint · Overlap"
    assert overlap.text == (
        "Every box that the 6 in row 1, column 3 could take covers row 2, column 3, "
        "so no other number can have that square."
    )
    assert overlap.looks[2]["shapes"] == "7,44,claimed"
    assert overlap.looks[5]["shapes"] == "12,37,ruled-out"
    assert hint.looks[5]["shapes"] == "16,44,target"


def test_an_editor_is_told_when_the_numbers_do_not_add_up():
    problem = GAME.judge(GAME.notation.read("4x3:4c2e5a"), Budget.for_request()).problem
    assert problem == "No answer: the numbers add up to 11, but the board’s area is 12."


def test_solve_gives_the_answer_as_corners_and_as_a_drawing():
    report = GAME.report(BOARD, Budget.for_request(), count_only=True)
    assert report.json == {"solutions": 1, "answer": [(1, 1, 1, 4), (2, 1, 3, 1), (2, 2, 3, 4)]}
    assert report.text().splitlines()[3:] == [
        "     +---------------+",
        "   1 | 4   .   .   . |",
        "     +---+-----------+",
        "   2 | 2 | .   .   . |",
        "     |   |           |",
        "   3 | . | .   6   . |",
        "     +---+-----------+",
    ]


def test_generated_boards_have_no_1_and_boxes_of_4_squares_on_average():
    rng = random.Random(0)
    for size in [6, 7, 8, 9, 10] * 10:
        board = GAME.maker.generate(Level.HARD, size, rng, Budget.for_command(), frozenset()).board
        assert 1 not in board.squares
        assert size**2 / len(board.numbers) >= 4
