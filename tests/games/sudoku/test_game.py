"""Notes, plain forms and help."""

import pytest

from puzzles.engine.budget import Budget
from puzzles.game.replies import MoveRefusedError, PositionError
from puzzles.games.sudoku.game import GAME
from puzzles.games.sudoku.lessons import LESSONS
from tests.games.sudoku import naive

PLAY = GAME.play
BOARD = GAME.notation.read(LESSONS["pointing"])
START = PLAY.start(BOARD)
[ANSWER] = GAME.find_answers(BOARD, Budget.for_request())


def noted(position):
    notes = enumerate(position.notes)
    return {(at, digit) for at, own in notes for digit in range(1, 10) if own >> digit - 1 & 1}


def press(position, **form):
    return PLAY.read(BOARD, PLAY.write(BOARD, PLAY.move(BOARD, position, form)))


def test_notes_are_filled_and_a_digit_takes_itself_off_them():
    full = press(START, fill="notes")
    assert noted(full) == naive.candidates(BOARD.squares)
    assert noted(press(full, square="9,3", digit="4")) == naive.after_placing(noted(full), 74, 4)


def test_filling_keeps_the_players_own_notes():
    one = press(START, square="1,3", digit="9", noting="on")
    assert {note for note in noted(press(one, fill="notes")) if note[0] == 2} == {(2, 9)}


@pytest.mark.parametrize("digit", ["4", "0"])
def test_the_same_digit_or_erase_empties_a_square(digit):
    assert press(press(START, square="9,3", digit="4"), square="9,3", digit=digit) == START


def test_a_given_cannot_be_changed():
    with pytest.raises(MoveRefusedError):
        press(START, square="1,1", digit="0")
    with pytest.raises(PositionError, match="given"):
        PLAY.read(BOARD, "00" + PLAY.write(BOARD, START)[2:])


def test_a_clash_is_named():
    reply = PLAY.describe(BOARD, press(START, square="1,4", digit="8"))
    assert reply.has_clash
    assert reply.text.startswith("The 8 in row 1, column 4 clashes with the one in row 1, column 9")


@pytest.mark.parametrize(
    "position",
    [START, press(START, fill="notes"), press(START, square="9,3", digit="9", noting="on")],
    ids=["no notes", "all notes", "the right note missing"],
)
def test_a_hint_shows_its_candidates_and_ends_in_a_digit_whatever_the_notes(position):
    assert not PLAY.wrong_marks(position, ANSWER)
    hint = GAME.hint(BOARD, position, ANSWER, Budget.for_request(), 0)
    pointing, single = hint.steps
    assert {at for at, look in pointing.looks.items() if look.get("used") == "4"} == {3, 4}
    assert {at for at, look in pointing.looks.items() if look.get("struck") == "4"} == {2, 6}
    assert "4" in single.looks[2]["barred"]
    assert PLAY.read(BOARD, hint.applied).digits[74] == 4


def test_a_board_with_its_digits_renamed_is_a_twin():
    twin = GAME.notation.read(LESSONS["pointing"][::-1].translate(str.maketrans("123", "231")))
    assert GAME.notation.canonical(twin) == GAME.notation.canonical(BOARD)
