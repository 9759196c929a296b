"""What Picture says and shows, beyond the contract of every game."""

from itertools import groupby
from operator import itemgetter

import pytest

from puzzles.engine.budget import Budget
from puzzles.game.diagram import Text, Tone
from puzzles.game.squares import Scene
from puzzles.games.picture.engine.board import Board, Position
from puzzles.games.picture.game import GAME
from tests.contract.forms import parse
from tests.contract.samples import lessons_of, sample_of
from tests.games.picture.engine.samples import filled_in, solver_for

DRAWING = ["###.", "#..#", ".###"]
BOARD, ANSWER = Board.of_picture(DRAWING), Position(filled_in(DRAWING))


def position(marks):
    return GAME.play.read(BOARD, marks.replace(" ", ""))


def judge(board):
    return GAME.judge(board, Budget.for_request())


def test_a_win_needs_no_crosses():
    assert GAME.play.describe(BOARD, position("ooo- o--o -ooo")).solved


@pytest.mark.parametrize(
    ("marks", "sentence"),
    [
        ("ooo- ---- ----", ""),
        ("-x-- ---- ----", "The clue “3” no longer fits in row 1. There is 1 more clash."),
        ("---- x--- ----", "The clue “2” no longer fits in column 1."),
    ],
)
def test_a_line_that_cannot_fit_its_clue_clashes(marks, sentence):
    assert GAME.play.describe(BOARD, position(marks)).text == sentence


def test_check_counts_wrong_marks_and_hint_points_at_one():
    wrong = position("x--- ---- ---x")
    assert GAME.check(BOARD, wrong, ANSWER).text == "2 squares are wrongly filled or crossed out."
    hint = GAME.hint(BOARD, wrong, ANSWER, Budget.for_request(), 0)
    assert (hint.looks, hint.applied) == ({0: {"hint": "mistake"}}, "-----------x")


@pytest.mark.parametrize(
    ("tool", "before", "after"),
    [("fill", "-", "o"), ("fill", "o", "-"), ("fill", "x", "o"), ("cross", "o", "x")],
)
def test_a_plain_form_makes_its_tools_mark_or_clears_it(tool, before, after):
    moved = GAME.play.move(BOARD, position(before + "-" * 11), {"square": "1,1", "tool": tool})
    assert GAME.play.write(BOARD, moved) == after + "-" * 11


def test_clues_and_squares_tell_how_their_lines_stand():
    page = parse(GAME.display.draw(BOARD, position("ooo- x--- ----"), Scene()))
    rows = [(clue.text, clue["data-state"]) for clue in page.select('[data-clues="row"] li')]
    assert rows == [("3", "finished"), ("1 1", "open"), ("3", "open")]
    assert page.select_one('[data-row="1"][data-col="1"]')["aria-label"] == (
        "Row 1, column 1: filled, row clue 3, finished, column clue 2, clashing"
    )


@pytest.mark.parametrize(
    ("row", "marks", "faded"),
    [
        ("##.#.##...", "oo--------", [True, False, False]),
        ("##.#.##...", "o---------", [False, False, False]),
        ("##.##.....", "---oo-----", [False, False]),  # It could be either.
        ("##.##.....", "---ooxxxxx", [False, True]),
        ("#...###..#", "----ooo---", [False, True, False]),
        ("##.#......", "ooo-------", [False, False]),  # A clash.
    ],
)
def test_a_number_fades_once_the_players_marks_make_its_run_certain(row, marks, faded):
    board = Board.of_picture([row])
    page = parse(GAME.display.draw(board, GAME.play.read(board, marks), Scene()))
    assert [b.has_attr("data-certain") for b in page.select('[data-clues="row"] b')] == faded


def test_colours_are_drawn_only_at_the_win_with_no_script():
    board = sample_of(GAME).board
    answer = judge(board).answer
    nearly = Position(answer.filled & answer.filled - 1)
    assert not parse(GAME.display.draw(board, nearly, Scene())).select("svg")
    paths = parse(GAME.display.draw(board, answer, Scene())).select("svg.colours path")
    assert len(paths) > 1
    assert sum(path["d"].count("M") for path in paths) == board.area


@pytest.mark.parametrize("rule", GAME.wording.titles)
def test_each_lesson_opens_at_its_idea(rule):
    board, start = lessons_of(GAME)[rule.replace("-", "_")]
    easiest = solver_for(board, judge(board).answer).offers(start)[0]
    assert easiest.step.rule == rule


def test_a_board_that_needs_a_what_if_can_be_played_but_is_no_daily():
    board = lessons_of(GAME)["what_if"][0]
    verdict = judge(board)
    assert (verdict.level, GAME.play.describe(board, verdict.answer).solved) == ("beyond", True)
    assert "may not need a what-if" in verdict.problem
    json = GAME.report(board, Budget.for_request(), count_only=False).json
    assert (json["solutions"], json["sweeps"], json["answer"][0]) == (1, None, "..###..")


def test_an_editor_sees_which_squares_the_clues_leave_undecided():
    board = Board.of_picture(["#...", ".#..", "....", "####"])
    verdict, tool = judge(board), GAME.drawing_tool
    assert verdict.problem.startswith("Several answers")
    assert list(tool.undecided(board, verdict)) == [0, 1, 4, 5]
    assert Board.of_picture(tool.sketch(board, verdict)) == board


@pytest.mark.parametrize(
    ("line", "problem"),
    [("2x2:1/1/2/1", "add up to 3, but the columns’ to 2"), ("2x2:///", "nothing to fill")],
)
def test_a_verdict_names_the_plainest_fault(line, problem):
    assert problem in judge(GAME.notation.read(line)).problem


def test_a_diagram_has_each_clue_in_order_beside_its_line_and_nothing_filled():
    board = Board.of_picture(["#.##", "....", "#..."])
    shapes = GAME.display.diagram(board, GAME.play.start(board)).shapes
    numbers = sorted((one.y, one.x, one.text) for one in shapes if isinstance(one, Text))
    lines = ["".join(text for *_, text in line) for _, line in groupby(numbers, itemgetter(0))]
    assert lines == ["1", "1011", "12", "0", "1"]
    assert not [one for one in shapes if getattr(one, "fill", None) is Tone.INK]
