import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzles.engine.board import Labelled
from puzzles.games.lamps.engine.formats import FORMATS
from tests.games.lamps.formats.test_reading import CROSS, PZPR, ROWS, SMALL

LINK = "https://puzz.link/p?akari/3/3/jeh"


@pytest.mark.parametrize("board", [ROWS, "3 4\n" + ROWS, "4x3:1dB0dB", PZPR])
@pytest.mark.parametrize(
    ("heading", "title", "author"),
    [
        ("First light", "First light", ""),
        ("# First light\n", "First light", ""),
        ('"First light, again",,,', "First light, again", ""),
        ("First light, by Zoë", "First light", "Zoë"),
        ("First light\nBy Zoë", "First light", "Zoë"),
        ("Stand by me", "Stand by me", ""),
        ("Author: Zoë\nTitle: 12", "12", "Zoë"),
        ("Autumn boards\n\nFirst light", "First light", ""),
        ("Source: https://example.org/3.html", "", ""),
        ("Lamps² for №5…", "Lamps² for №5…", ""),
    ],
)
def test_a_board_keeps_the_words_above_it(board, heading, title, author):
    assert FORMATS.read(f"{heading}\n{board}") == [Labelled(SMALL, title, author)]


def test_a_title_belongs_to_one_board():
    assert FORMATS.read(f"First\n{LINK}\n{LINK}\n\nThird\n{ROWS}\n{ROWS}") == [
        Labelled(CROSS, "First"),
        Labelled(CROSS),
        Labelled(SMALL, "Third"),
        Labelled(SMALL),
    ]


def test_a_label_does_not_hide_a_link_on_its_line():
    assert [found.board for found in FORMATS.read(f"By: Zoë {LINK}\n{ROWS}")] == [CROSS, SMALL]


def test_a_pzpr_file_names_its_author():
    assert FORMATS.read(PZPR + 'info:{"metadata": {"author": "Zoë"}}') == [
        Labelled(SMALL, "", "Zoë")
    ]


AWKWARD = ["", "12", "3 4", "....", LINK, "3x3:d4d", "pzprv3", "columns", '"a"', "by me", "a, b,"]
WORDS = st.sampled_from(AWKWARD) | st.text('ab1é²#.,:/"-*x', max_size=8)


@pytest.mark.parametrize("name", FORMATS.writers)
@settings(max_examples=60)
@given(st.lists(st.builds(Labelled, st.just(SMALL), WORDS, WORDS, WORDS), min_size=1, max_size=3))
def test_any_title_author_and_licence_read_back(name, boards):
    assert FORMATS.read(FORMATS.write(boards, name)) == boards
