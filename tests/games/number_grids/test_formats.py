import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzles.engine.board import BoardError, Labelled
from puzzles.engine.grids import NumberGrid
from puzzles.game.registry import game_named

BOARDS = {
    "boxes": NumberGrid(4, 3, (4, 0, 0, 0, 2, 0, 0, 0, 0, 0, 6, 0)),
    "bridges": NumberGrid(4, 3, (3, 0, 0, 2, 0, 0, 0, 0, 1, 0, 0, 0)),
}
SAVE = (
    "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\n"
    "GAME    :7:{}\nCPARAMS :3:{}\nDESC    :6:{}"
)


@pytest.mark.parametrize(
    ("slug", "text"),
    [
        ("boxes", "4x3:4c2e6a"),
        ("boxes", "Try https://puzz.link/p?shikaku/4/3/4i2k6g."),
        ("boxes", "4 . . .\n2 . . .\n. . 6 ."),
        ("boxes", "My board\r\n3 4\r\n4 - - -\r\n2 - - -\r\n- - 6 -\r\n"),
        ("boxes", "4,,,\n2,,,\n,,6,"),
        ("boxes", "4\t\t\t\n2\t\t\t\n\t\t6.0\t"),
        ("boxes", SAVE.format("Rectangles", "4x3e0.5", "4c2e6a")),
        ("bridges", "4x3m2:3b2d1c"),
        ("bridges", "https://puzz.link/p?hashi/4/3/3h2j1i"),
        ("bridges", "http://pzv.jp/p.html?hashikake/4/3/3h2j1i"),
        ("bridges", "3..2\n....\n1..."),
        ("bridges", "3002\n0000\n1000"),
        ("bridges", "puzz.link/p?bridges/4/3/3h2j1i"),
        ("boxes", "4 0 0 0\n2 0 0 0\n0 0 6 0"),
        ("boxes", "Puzzle 4,,,\n4,0,0,0\n2,0,0,0\n0,0,6,0"),
        ("boxes", "Title: about 4,,,\n4,,,\n2,,,\n,,6,"),
        ("bridges", "3 - - 2\n- - - -\n1 - - -"),
        ("bridges", "3;;;2\n;;;\n1;;;"),
        ("bridges", SAVE.format("Bridges", "4x3i30e10m2d1", "3b2d1c")),
    ],
)
def test_each_spelling_is_the_same_board(slug, text):
    assert [found.board for found in game_named(slug).formats.read(text)] == [BOARDS[slug]]


@pytest.mark.parametrize(
    ("slug", "text", "cause"),
    [
        ("boxes", "4x3:4c2e6", "cut short"),
        ("boxes", "4x3:4c0e6a", "row 2, column 1"),
        ("boxes", "4x3:4c22222e6a", "no number"),
        ("boxes", "4x3m2:3b2d1c", "another game"),
        ("boxes", "https://puzz.link/p?shikaku/4/3/.i2k6g", "hidden number"),
        ("boxes", "https://puzz.link/p?hashi/4/3/3h2j1i", "hashi"),
        ("boxes", "4...\n2...\n..6.", "spaces between"),
        ("boxes", "4 . . .\n2 . .\n. . 6 .", "row 2"),
        ("boxes", "51x1:zy", "50×50"),
        ("bridges", "4x3m3:3b2d1c", "variant"),
        ("bridges", "4x3m2L:3b2d1c", "4x3m2L"),
        ("bridges", "4x3:4c2e6a", "another game"),
        ("bridges", "4x3m2:9b2d1c", "row 1, column 1"),
        ("bridges", "https://puzz.link/p?hashi/4/3/3haj1i", "row 1, column 4"),
        ("bridges", "3..2\n..9.\n1...", "row 2, column 3"),
    ],
)
def test_a_refusal_names_the_cause(slug, text, cause):
    with pytest.raises(BoardError, match=cause):
        game_named(slug).formats.read(text)


@st.composite
def boards(draw, numbers):
    width, height = draw(st.integers(1, 5)), draw(st.integers(1, 4))
    size = width * height
    squares = draw(st.lists(st.sampled_from([0, *numbers]), min_size=size, max_size=size))
    return NumberGrid(width, height, tuple(squares))


@pytest.mark.parametrize(
    ("slug", "numbers"), [("boxes", [0, 1, 2, 3, 15, 16, 256]), ("bridges", [0, 1, 2, 3, 8])]
)
@settings(max_examples=60)
@given(data=st.data())
def test_any_boards_come_back_from_every_format(slug, numbers, data):
    game = game_named(slug)
    found = [
        Labelled(board) for board in data.draw(st.lists(boards(numbers), min_size=1, max_size=3))
    ]
    for format in game.formats.writers:
        assert game.formats.read(game.formats.write(found, format)) == found
