"""Practice boards, their links, and boards that players bring."""

import pytest
from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile

from lampsite.core import limits
from puzzles.engine.budget import Budget
from puzzles.engine.formats import write_board
from puzzles.game.registry import game_named
from puzzles.games.lamps.engine.board import Board
from puzzles.games.lamps.engine.formats import FORMATS
from puzzles.models import PracticeBoard
from puzzles.play import work_limit
from puzzles.schedule import practice
from tests.puzzles.boards import EASY, LAMPS, MONDAY, SUNDAY, TINY, judged, marks, store

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]


def new_board(client, level="easy", size=7):
    response = client.get("/lamps/more/new/", {"level": level, "size": size})
    assert response.status_code == 303
    return LAMPS.notation.decode(response.url.split("/")[3])


@pytest.fixture
def no_budget(monkeypatch):
    monkeypatch.setattr(Budget, "for_request", lambda: Budget(0))
    monkeypatch.setattr(work_limit, "QUICK_WORK", 0)


def test_a_stocked_board_is_given_once(client):
    PracticeBoard.objects.create(game="lamps", grid=str(EASY), level="easy", size=7)
    assert new_board(client) == EASY
    assert new_board(client) != EASY


def test_a_stocked_board_that_became_a_daily_is_never_given(client):
    PracticeBoard.objects.create(
        game="lamps", grid=str(Board(EASY.rows[::-1])), level="easy", size=7
    )
    store(MONDAY.replace(month=12))
    assert LAMPS.notation.canonical(new_board(client)) != LAMPS.notation.canonical(EASY)


@pytest.mark.parametrize("level", ["easy", "middle", "hard", "sunday"])
def test_with_no_stock_a_sound_board_is_made_on_the_spot(client, level):
    board = new_board(client, level, 6)
    assert (judged(board).level, board.width, board.height) == (level, 6, 6)


def test_when_the_search_runs_out_the_page_says_so_and_retries(client, no_budget):
    response = client.get("/lamps/more/new/", {"level": "hard", "size": 14})
    assert (response.status_code, response["Refresh"]) == (202, "2")
    assert "try again by itself" in response.text


@pytest.mark.parametrize(
    ("query", "reason"),
    [("level=beyond&size=7", "Choose a level"), ("level=easy&size=15", "from 5 to 14")],
)
def test_an_impossible_kind_is_refused(client, query, reason):
    response = client.get(f"/lamps/more/new/?{query}")
    assert response.status_code == 400
    assert reason in response.text


@pytest.mark.parametrize("slug", settings.GAME_APPS)
def test_any_game_gives_a_board_from_stock_and_then_on_the_spot(client, slug):
    game = game_named(slug)
    kind = practice.kinds_of(game)[0]
    assert practice.add_to_stock(kind)
    stocked = game.link_to(PracticeBoard.objects.get().board)
    address = f"/{slug}/more/new/?level={kind.level}&size={kind.size}"
    assert client.get(address).url == stocked
    assert not PracticeBoard.objects.exists()
    assert client.get(address, follow=True).status_code == 200


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        ("4x3-1dB0", "damaged"),
        ("4x3-1dB0d!", "damaged"),
        ("nonsense", "damaged"),
        ("26x1-z", "25×25"),
        ("9" * 5000 + "x1-a", "damaged"),
        ("3x1-a3a", "no answer"),
        ("2x2-d", "more than one answer"),
        ("1x1-B", "all walls"),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_link_is_explained(client, code, reason):
    path = f"/lamps/board/{code}/"
    hint = {"action": "hint", "marks": "-" * {"3x1-a3a": 3, "2x2-d": 4}.get(code, 1)}
    for response in (client.get(path), client.post(f"{path}move/", hint)):
        assert response.status_code == 400
        assert reason in response.text


def test_a_link_that_needs_too_much_work_says_so(client, no_budget):
    response = client.get("/lamps/board/25x25-" + "z" * 24 + "a/")
    assert response.status_code == 400
    assert "more work than is allowed" in response.text


def test_where_reasoning_finds_no_step_a_hint_gives_a_lamp_and_says_so(client, monkeypatch):
    monkeypatch.setattr(LAMPS.solver, "way_on", lambda *_: [])
    reply = client.post(f"{LAMPS.link_to(TINY)}move/", {"marks": marks(TINY), "action": "hint"})
    assert "the answer has a lamp in row 1, column 4" in reply.text


def test_hints_on_a_linked_board_are_rate_limited_but_moves_are_not(client, monkeypatch):
    client.get(LAMPS.link_to(SUNDAY))
    monkeypatch.setattr(limits, "COSTLY_REQUESTS_PER_MINUTE", 0)
    path, position = f"{LAMPS.link_to(SUNDAY)}move/", {"marks": marks(SUNDAY)}
    assert client.post(path, position | {"action": "hint"}).status_code == 429
    assert client.post(path, position).status_code == 200
    assert client.get("/lamps/more/new/?level=easy&size=5").status_code == 429


@pytest.mark.parametrize("text", [write_board(TINY, name) for name in FORMATS.writers])
def test_a_players_own_board_opens_pasted_or_uploaded(client, text):
    upload = SimpleUploadedFile("board.txt", text.encode("utf-16"))
    for form in ({"text": text}, {"file": upload}):
        assert client.post("/lamps/more/", form).url == "/lamps/board/4x3-1dB0dB/"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "No board"),
        ("1...\n.#0\n...#", "Line 2"),
        ("..\n..", "more than one answer"),
        ("4x3:1dB0dB\n3x3:d4d", "2 boards"),
    ],
)
def test_a_refused_board_stays_in_the_box_beside_the_reason(client, text, reason):
    response = client.post("/lamps/more/", {"text": text})
    assert response.status_code == 400
    assert reason in response.text
    assert f"{text}</textarea>" in response.text
