import random
import subprocess

import pytest

from puzzles.engine.board import BoardError, Labelled
from puzzles.games.picture.engine.board import Board
from puzzles.games.picture.engine.formats import FORMATS
from tests import needs
from tests.games.picture.engine.samples import random_picture, sweep

BOARD = Board.of_picture(["###", "#.."])
NON = "width 3\nheight 2\n\nrows\n3\n1\n\ncolumns\n2\n1\n1\n"
WRITTEN = {
    "text": "###\n#..\n",
    "tatham": "3x2:2/1/1/3/1\n",
    "puzzlink": "https://puzz.link/p?nonogram/3/2/2113g1g\n",
    "non": NON,
}


@pytest.mark.parametrize("format", FORMATS.writers)
def test_each_format_is_written_as_its_programs_write_it(format):
    assert FORMATS.write([Labelled(BOARD)], format) == WRITTEN[format]


@pytest.mark.parametrize(
    "text",
    [
        *WRITTEN.values(),
        "xxx\nx--",
        "111\n100",
        "2 3\n1 1 1\n1 0 0",
        "x,x,x\nx,,",
        "███\n█..",
        "Try this one: 3x2:2/1/1/3/1.",
        NON + 'goal "111100"\n',
        "height 2\nwidth 3\ncolumns\n\n2\n1\n1\nunknown 7\nrows\n3\n1",
    ],
)
def test_the_forms_that_people_bring_are_read(text):
    assert FORMATS.read(text) == [Labelled(BOARD)]


@pytest.mark.parametrize(
    "text",
    [
        "4x3:1//1/1/1.2//",
        "4x3:1/0/1/1/1.2/0/0",
        "https://puzz.link/p?nonogram/4/3/1i1g1g21j",
        "width 4\nheight 3\nrows\n1,2\n\n\n\ncolumns\n1\n\n1\n1\n",
        "width 4\nheight 3\nrows\n1 2\n0\n0\ncolumns\n1\n0\n1\n1",
    ],
)
def test_runs_keep_their_order_and_a_line_may_have_none(text):
    assert FORMATS.read(text)[0].board == Board.of_picture(["#.##", "....", "...."])


@pytest.mark.parametrize("format", FORMATS.writers)
def test_boards_of_any_shape_read_back_with_their_titles(format):
    rng = random.Random(5)
    shapes = [(rng.randint(1, 7), rng.randint(1, 7), rng.random()) for _ in range(80)]
    pictures = [*(random_picture(rng, *shape) for shape in shapes), ["#" * 50] * 17]
    words = [("", ""), ('A "cat" & <dog>', "Renée"), ("12", ""), ("width 3", ""), ("Rows", "")]
    boards = [Labelled(Board.of_picture(picture), *rng.choice(words)) for picture in pictures]
    assert FORMATS.read(FORMATS.write(boards, format)) == boards


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("##.\n#x.", "Line 1: the x in row 2 may be filled or crossed out"),
        ("##.\n#2.", "Line 2: row 2, column 2: '2' is not a square"),
        ("#" * 51, "size limit is 50×50"),
        ("3x2:2/1/1/3", "found 4 clues, expected 5"),
        ("3x2:2/1/1/2.1/1", "row 1 needs 4 squares, but a row has 3"),
        ("3x2:2/1.0/1/3/1", "column 2 has a 0"),
        ("3x2:2/1/1/3..1/1", "character 8"),
        ("3x2:2/1/1/3/" + "1" * 400, "character 9"),
        ("4x3:4c2e6a", "'c', means nothing"),
        ("https://puzz.link/p?nonogram/3/2/2113g", "cut short: found 5 places"),
        ("https://puzz.link/p?nonogram/3/2/2113g1gg", "too long"),
        ("https://puzz.link/p?nonogram/3/2/2.13g1g", "hidden number"),
        ("https://puzz.link/p?shikaku/4/3/4i2k6g", "'shikaku' puzzle, not Nonogram"),
        (NON.replace("rows\n3", "rows\n2a,1b"), "Line 5: this puzzle is in colour"),
        ("color a #ff0000\n" + NON, "Line 1: this puzzle is in colour"),
        (NON.replace("rows\n3", "rows\n3?"), "Line 5: expected a clue"),
        (NON.replace("rows\n3", "rows\n3\n1"), "Line 4: found clues for 3 rows"),
        (NON.replace("rows\n3\n", "rows\n"), "Line 4: found clues for 1 rows"),
        (NON.removesuffix("1\n"), "Line 8: found clues for 2 columns"),
        (NON.partition("columns")[0], "has no columns line"),
        (NON.replace("width 3", "width 51"), "size limit is 50×50"),
        (NON + 'goal "111001"', "Line 12: the goal does not match"),
        (NON + NON, "Line 12: a second width line"),
    ],
)
def test_a_refusal_names_the_place_and_the_cause(text, message):
    with pytest.raises(BoardError) as refusal:
        FORMATS.read(text)
    assert message in str(refusal.value)


def test_tathams_boards_are_read_written_back_and_fall_to_sweeps(tmp_path):
    program = needs.program("sgt-pattern", install="apt install sgt-puzzles", path="/usr/games")
    for size in ("5x4", "10x10", "20x15"):
        ids = subprocess.check_output([program, "--generate", "8", f"{size}#1"], text=True)
        assert FORMATS.write(boards := FORMATS.read(ids), "tatham") == ids
        assert all(sweep(found.board).sweeps for found in boards)
    subprocess.check_call([program, "--generate", "1", "--save", tmp_path / "game", f"{size}#1"])
    assert FORMATS.read((tmp_path / "game0").read_bytes()) == boards[:1]
