"""What people bring to `solve` and to "Play your own", for every game."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.http import QueryDict
from django.utils.datastructures import MultiValueDict

from puzzles.engine.board import BoardError
from puzzles.files import read_brought
from puzzles.forms import OwnBoardForm
from puzzles.game.registry import game_named

LAMPS = game_named("lamps")
CROSS = LAMPS.notation.read(".../.4./...")


def own(text="", file=None, game=LAMPS):
    data = QueryDict(mutable=True)
    data["text"] = text
    files = {"file": [SimpleUploadedFile("board.txt", file)]} if file else {}
    return OwnBoardForm(game, data, MultiValueDict(files))


@pytest.mark.parametrize(
    "text",
    [
        "https://puzzles.example/lamps/board/3x3-d4d/",
        "/lamps/board/3x3-d4d",
        "Try https://puzzles.example/lamps/board/3x3-d4d/.",
        "Try puzzles.example/lamps/board/3x3-d4d!",
        "Lamps, easy\nhttp://localhost:8000/lamps/board/3x3-d4d/?from=mail#top",
        "https://puzzles.example/lamps/daily/lamps/board/3x3-d4d/replay/",
        "\t\t\n\t4\t\n\t\t",
    ],
)
def test_play_your_own_takes(text):
    for form in (own(text), own(file=text.encode("utf-16"))):
        assert not form.errors
        assert form.cleaned_data["board"] == CROSS


@pytest.mark.parametrize(
    ("form", "message"),
    [
        (
            ("https://puzzles.example/lamps/board/3x3-d4/",),
            "Line 1: this link is damaged. The link is cut short",
        ),
        (("https://puzzles.example/lamps/board/26x26-z/",), "the size limit is 25×25"),
        (("https://puzzles.example/lamps/archive/",), "this link holds no board"),
        (("3x3:d4d\n/lamps/board/3x3-d4d/",), "That is 2 boards"),
        (("   \n 4 \n   ",), "spaces cannot stand for empty squares"),
        (("3x3:d4d", b"3x3:d4d"), "but not both"),
        (("",), "No board was found"),
    ],
)
def test_play_your_own_refuses(form, message):
    assert message in own(*form).non_field_errors()[0]


def test_what_was_typed_stays_text_in_a_refusal():
    assert "&lt;b&gt;" in str(own("1,<b>,\n,,").non_field_errors())


def test_a_link_beside_a_damaged_grid_does_not_hide_it():
    with pytest.raises(BoardError, match="Line 4: row 2 has 2 squares"):
        read_brought(LAMPS, "https://puzzles.example/lamps/board/3x3-d4d/\n\n...\n..\n...")


def test_a_link_that_credits_a_grid_is_no_second_board():
    [found] = read_brought(LAMPS, "Source: https://puzzles.example/lamps/board/1x1-a/\n3x3:d4d")
    assert found.board == CROSS


@pytest.mark.parametrize(
    "page", ["pattern/010-111-010", "pattern/010/111/010", "board/010-111-010"]
)
def test_a_game_may_have_a_link_of_its_own(page):
    [found] = read_brought(game_named("switch"), f"https://puzzles.example/switch/{page}/")
    assert str(found.board) == "010-111-010"


@pytest.mark.django_db
def test_the_page_plays_a_link_or_points_to_the_page_that_does(client):
    link = "https://puzzles.example/lamps/board/3x3-d4d/"
    assert client.post("/lamps/more/", {"text": link}).url == "/lamps/board/3x3-d4d/"
    page = client.post("/switch/more/", {"text": link}).text
    assert "this link holds a board of Lamps, not Light Switch." in page
    assert 'If it is a board of Lamps, <a href="/lamps/more/#own">' in page


def test_a_long_paste_is_refused_without_asking_the_other_games():
    switch = game_named("switch")
    assert len(own("3x3:d4d", game=switch).non_field_errors()) > 1
    assert len(own("3x3:d4d" + "\n" * 5000, game=switch).non_field_errors()) == 1
