import json
from io import StringIO

import pytest
from django.core.management import call_command

from puzzles.engine.board import BoardError
from puzzles.engine.budget import Budget
from puzzles.game.replies import MoveRefusedError, PositionError
from puzzles.game.squares import Scene
from puzzles.games.slide.engine.board import Board, Position
from puzzles.games.slide.game import GAME
from tests.contract.samples import sample_of

LINE = "cal./tubm/doge calm/tube/dog."
BOARD = Board("cal.tubmdoge", "calmtubedog.")
DEEP = ".yrc/pmud/weiv/tsol lost/view/dump/cry."


def solve(*arguments):
    call_command("solve", "--game=slide", *arguments, stdout=(output := StringIO()))
    return output.getvalue()


def read(text):
    [found] = GAME.formats.read(text, 25)
    return found.board


def judge(text):
    return GAME.judge(read(text), Budget(50_000))


@pytest.mark.parametrize("arguments", [[LINE], LINE.split()])
def test_solve_prints_the_documented_line(arguments):
    assert json.loads(solve("--json", *arguments)) == {
        "start": ["cal.", "tubm", "doge"],
        "goal": ["calm", "tube", "dog."],
        "par": 2,
        "answer": ["m", "e"],
        "clues": ["“Keep ___ and carry on”", "Toothpaste holder", "Pet that barks"],
    }


def test_solve_says_when_a_tray_cannot_be_solved():
    swapped = LINE.replace("cal.", "cla.")
    assert json.loads(solve("--json", swapped))["par"] is None
    assert "cannot be solved" in solve(swapped)


def test_solve_takes_any_letters_and_names_what_is_no_word():
    printed = solve("abcd/ef.g abcd/efg.")
    assert "par 1" in printed
    assert "Not in the word list: abcd." in printed


def test_a_slide_too_deep_for_the_budget_says_so():
    report = GAME.report(read(DEEP), Budget(10_000), count_only=False)
    assert report.json["par"] is None
    for said in (report.json["error"], report.text(), judge(DEEP).problem):
        assert "budget ran out" in said


@pytest.mark.parametrize(
    "text",
    [
        LINE.upper(),
        "cal_/tubm/doge, calm/tube/dog",
        'Start,Goal\n"cal-/tubm/doge","calm/tube/dog-"',
    ],
)
def test_a_line_is_read_as_people_type_it(text):
    assert read(text) == BOARD


@pytest.mark.parametrize("text", ["Calm, tube, dog", "calm/tube/dog.", "calm\ntube\r\n\ndog\n"])
def test_rows_of_words_always_get_the_same_scramble(text):
    assert read(text) == read("calm tube dog")
    assert read(text).goal == BOARD.goal


@pytest.mark.parametrize(
    ("text", "level"),
    [
        ("calm tube dog", "easy"),
        ("calm tube dog sunday", "sunday"),
        ("lost view dump cry", "hard"),
        ("lost view dump cry easy 7", "easy"),
    ],
)
def test_rows_of_words_are_scrambled_to_a_level(text, level):
    assert (judge(text).problem, judge(text).level) == ("", level)


def test_a_number_gives_another_scramble():
    assert len({read(f"calm tube dog middle {number}") for number in range(3)}) == 3


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("calm tuba dog", "repeats 'a'"),
        ("calm tube dogs", "then a three-letter one"),
        ("dog calm tube", "2 to 4 rows"),
        ("calm tubes dog", "'tubes' is not four tiles"),
        ("calm tube dog soon", "only a level and a number"),
        ("slut name dog", "'slut', a word to avoid"),
        ("glow dive hat", "every scramble tried"),
        ("cal./tubm/dogs calm/tube/dog.", "has 's', and the goal has not"),
        ("calm/tube/dogs calm/tube/dog.", "exactly one gap"),
        ("cal./dogm calm/tube/dog.", "different numbers of rows"),
        ("lost view dump cry sunday\n" * 400, "too many Slides"),
    ],
    ids=lambda text: text[:30],
)
def test_what_is_no_slide_is_refused_by_name(text, cause):
    with pytest.raises(BoardError, match=cause):
        GAME.formats.read(text, 25)


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("calm/tube/dog. calm/tube/dog.", "already the goal"),
        ("cla./tubm/doge calm/tube/dog.", "cannot be solved"),
        ("calm tubx dog", "“tubx” is not in the word list"),
        ("shit/do.g this/dog.", "holds “shit”"),
    ],
)
def test_the_desk_refuses(text, problem):
    assert problem in judge(text).problem


def test_the_desk_shows_the_words_and_a_par_solution():
    start, goal = judge(LINE).exhibits()
    assert "slides M, E." in start.caption
    assert goal.caption.endswith("tube (Toothpaste holder), dog (Pet that barks).")


def test_an_operators_word_is_not_offered(settings):
    settings.LAMPSITE_AVOID_WORDS = frozenset({"tube"})
    assert "holds “tube”" in judge(LINE).problem


@pytest.mark.parametrize("level", GAME.levels)
def test_the_address_and_the_labels_spoil_nothing(level):
    sample = sample_of(GAME, level)
    address = GAME.notation.encode(sample.board)
    drawing = GAME.display.draw(sample.board, sample.start, Scene())
    for word in sample.board.words:
        assert word not in address
        assert word.upper() not in drawing


def test_the_first_hint_names_the_words_and_later_ones_a_slide():
    first, second = (
        GAME.hint(BOARD, GAME.play.start(BOARD), Position(BOARD.goal, 2), Budget(1000), earlier)
        for earlier in (0, 1)
    )
    assert "CALM, TUBE, DOG" in first.text
    assert (first.applied, first.looks) == ("", {})
    assert second.text.startswith("Slide M up.")
    assert second.applied == "calmtub.doge:1:m"
    assert second.looks == {7: {"hint": "target", "towards": "up"}}


def test_a_tile_out_of_line_with_the_gap_stays():
    with pytest.raises(MoveRefusedError):
        GAME.play.move(BOARD, GAME.play.start(BOARD), {"square": "2,1"})


@pytest.mark.parametrize("marks", ["cal.tubmdoge", "cal.tubmdoge:0:m", "cal.tubmdoge:2:"])
def test_marks_need_a_count_that_covers_their_trail(marks):
    with pytest.raises(PositionError):
        GAME.play.read(BOARD, marks)


def test_the_par_star_allows_half_as_many_again():
    assert [GAME.play.most_moves(par) for par in (8, 9, 25)] == [12, 13, 37]


def test_a_tray_that_no_slides_reach_is_no_position():
    with pytest.raises(PositionError, match="No slides lead"):
        GAME.play.read(BOARD, "cla.tubmdoge:4")


@pytest.mark.parametrize(
    ("tray", "is_told"),
    [
        ("wearfoldpit.", True),
        ("wearfold.pit", True),
        ("wearfoldpi.t", False),
        ("waerfoldpit.", False),
    ],
)
def test_rows_of_other_words_are_told_that_they_are_not_the_hidden_ones(tray, is_told):
    reply = GAME.play.describe(Board("wearfol.pitd", "fearwildtop."), Position(tray))
    assert ("not the hidden answer" in reply.text, reply.solved) == (is_told, False)
