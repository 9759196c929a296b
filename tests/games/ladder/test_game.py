import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from puzzles.engine.board import BoardError, Labelled
from puzzles.engine.budget import Budget
from puzzles.game.replies import MoveRefusedError, PositionError
from puzzles.game.squares import Scene
from puzzles.games.ladder.engine.board import Board
from puzzles.games.ladder.engine.graph import neighbours
from puzzles.games.ladder.game import GAME
from tests.contract.forms import parse

BOARD = Board("cold", "warm")
ANSWER = ("cold", "cord", "card", "ward", "warm")


def solve(*arguments):
    call_command("solve", "--game=ladder", *arguments, stdout=(output := StringIO()))
    return output.getvalue()


def judge(line):
    return GAME.judge(GAME.notation.read(line), Budget.for_request())


@pytest.mark.parametrize("arguments", [["cold warm"], ["cold", "warm"]])
def test_solve_prints_the_documented_line(arguments):
    expected = {"start": "cold", "goal": "warm", "par": 4, "answer": list(ANSWER)}
    assert json.loads(solve("--json", *arguments)) == expected


def test_solve_says_when_there_is_no_ladder():
    assert json.loads(solve("--json", "cold envy"))["par"] is None
    assert "no ladder joins" in solve("cold envy")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("cold wxrm", "'wxrm' is not in the word list"),
        ("cold warmer", "differ in length"),
        ("colder warmer", "3 to 5 letters"),
        ("cold cord warm", "two words on one line"),
        ("cold warm " * 30, "too long"),
    ],
)
def test_solve_names_what_is_wrong_with_a_line(line, cause):
    with pytest.raises(CommandError, match=f"Line 2: .*{cause}"):
        solve(f"head tail\n{line}")


@pytest.mark.parametrize(
    "text",
    [
        "  COLD\tWarm ",
        "cold -> warm",
        "cold → warm",
        "cold - warm",
        "Cold to warm",
        'start;goal\n"cold";"warm";;',
        "# For January\ncold warm  # Carroll would approve",
    ],
)
def test_a_line_is_read_as_people_type_it(text):
    assert GAME.formats.read(text) == [Labelled(BOARD)]


def test_titles_and_credits_stay_with_their_boards():
    boards = [Labelled(BOARD, "cold warm #1", "A, B"), Labelled(Board("head", "tail"))]
    assert GAME.formats.read(GAME.formats.write(boards, "text")) == boards


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("cold cold", "already the goal"),
        ("cold envy", "No ladder leads"),
        ("kill warm", "holds “kill”"),
    ],
)
def test_the_desk_refuses(line, problem):
    assert problem in judge(line).problem


def test_the_desk_shows_a_par_ladder_and_what_is_unusual():
    [usual], [odd] = judge("cold warm").exhibits(), judge("sea sky").exhibits()
    assert usual.caption == "A par ladder: cold, cord, card, ward, warm."
    assert "rare word, such as “ska”" in odd.caption
    assert "same place" in odd.caption


def test_an_operators_word_is_accepted_but_never_shown(settings):
    settings.LAMPSITE_AVOID_WORDS = frozenset({"cord"})
    assert GAME.play.move(BOARD, ("cold",), {"word": "cord"}) == ("cold", "cord")
    assert "cord" not in judge("cold warm").answer
    assert "cord" not in GAME.hint(BOARD, ("cold",), ANSWER, Budget(0), 0).applied


def test_a_ladder_that_needs_an_avoided_word_is_refused_and_its_par_ladder_hidden(settings):
    settings.LAMPSITE_AVOID_WORDS = frozenset(neighbours(4)["warm"])
    assert "Every par ladder needs" in judge("cold warm").problem
    assert not parse(GAME.display.draw(BOARD, ANSWER, Scene())).select(".par")


def test_a_word_may_have_any_case_and_stray_spaces():
    assert GAME.play.move(BOARD, ("cold",), {"word": " Co RD\u00a0"}) == ("cold", "cord")


def test_a_refused_word_stays_in_a_plain_form():
    form = {"word": '"><b', "add": ""}
    with pytest.raises(MoveRefusedError, match="not one letter away from COLD"):
        GAME.play.move(BOARD, ("cold",), form)
    page = parse(GAME.display.draw(BOARD, ("cold",), Scene(form=form | {"refused": True})))
    assert page.input["value"] == form["word"]
    assert page.input.has_attr("autofocus")


@pytest.mark.parametrize("marks", ["cord", "cold,card", "cold,colx", ",".join([*ANSWER, "worm"])])
def test_marks_that_break_the_rules_are_no_position(marks):
    with pytest.raises(PositionError):
        GAME.play.read(BOARD, marks)


def test_only_a_win_spells_the_par_ladder():
    assert "card" not in GAME.display.draw(BOARD, ("cold",), Scene())
    won = parse(GAME.display.draw(BOARD, ("cold", "wold", "word", "worm", "warm"), Scene()))
    assert tuple(word.text for word in won.select(".par .unseen")) == ANSWER


def test_a_hint_owns_up_to_a_rare_word():
    hint = GAME.hint(Board("sea", "sky"), ("sea",), ("sea", "ska", "sky"), Budget(0), 0)
    assert "SKA: it is rare" in hint.text


def test_a_link_with_an_unknown_word_names_it():
    with pytest.raises(BoardError, match="'wxrm' is not in"):
        GAME.notation.decode("cold-wxrm")


def test_a_stored_par_outlasts_a_shortcut_until_the_player_takes_it():
    stored = ("safer", "saver", "saves", "caves", "cares", "cures", "curls", "curly")
    board = GAME.as_stored(Board("safer", "curly"), stored)
    assert judge("safer curly").figures["par"] == 6
    assert GAME.replay(board, stored, Budget(0))[-1].marks == ",".join(stored)
    assert GAME.display.diagram(board, stored[:1]).height == 8
    assert "6 moves to the goal" in GAME.hint(board, stored[:1], stored, Budget(0), 0).text
    taken = ("safer", "safes", "cafes")
    assert "3 moves to the goal" in GAME.hint(board, taken, stored, Budget(0), 0).text
    assert GAME.as_stored(BOARD, ANSWER) == BOARD


def test_a_hint_does_not_call_a_modern_word_rare():
    hint = GAME.hint(Board("coop", "camp"), ("coop",), ("coop", "comp", "camp"), Budget(0), 0)
    assert hint.text.startswith("The next word is COMP.")
