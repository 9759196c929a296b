"""A day's set as a page, as data and as images."""

import json
from datetime import timedelta
from io import StringIO

import pytest
from bs4 import BeautifulSoup
from django.core.management import call_command

from puzzles.game.registry import game_named
from puzzles.models import DailyBoard, DayNote
from tests.contract.samples import sample_of
from tests.puzzles.desk.samples import MIDNIGHT, TODAY, TUESDAY

NOTE = "<i>Tea</i> & biscuits"


@pytest.fixture(autouse=True)
def _three_days(db, clock, settings):
    settings.LAMPSITE_GAMES = ["picture", "lamps"]
    for day in (TODAY - timedelta(1), TODAY, TUESDAY):
        sample_of(game_named("lamps"), seed=day.day).store(day)
    DayNote.objects.create(day=TUESDAY, text=NOTE)


def test_the_data_has_each_game_in_order_and_nothing_that_gives_an_answer_away(client):
    sample_of(game_named("picture")).store(TODAY)
    picture, lamps = (DailyBoard.objects.get(game=slug, day=TODAY) for slug in ("picture", "lamps"))
    reply = client.get("/day/today.json")
    assert reply.json() == client.get("/day/2026-11-02.json").json()
    first, second = reply.json()["puzzles"]
    assert reply.json() == {"date": "2026-11-02", "note": "", "puzzles": [first, second]}
    assert second == {
        "game": "lamps",
        "name": "Lamps",
        "number": 10,
        "level": "easy",
        "title": "",
        "credit": "",
        "board": lamps.grid,
        "url": "http://testserver/lamps/2026-11-02/",
        "image": "http://testserver/lamps/2026-11-02/board.png",
    }
    assert picture.full_title
    assert (first["title"], first["board"]) == ("", picture.grid.split()[0])
    assert "Twemoji" in first["credit"]


def test_any_origin_may_read_the_data_and_no_page(client, settings):
    settings.LAMPSITE_GAMES = ["lamps"]
    first = client.get("/day/today.json")
    again = client.get("/day/today.json", headers={"If-None-Match": first["ETag"]})
    replies = first, again, client.get("/day/2026-11-03.json"), client.get("/day/2026-11-02/")
    assert [(one.status_code, one.get("Access-Control-Allow-Origin")) for one in replies] == [
        (200, "*"),
        (304, "*"),
        (404, "*"),
        (200, None),
    ]


@pytest.mark.parametrize(
    "path", ["/day/2026-11-03/", "/day/2026-11-03.json", "/embed/?day=2026-11-03"]
)
def test_a_day_and_its_note_appear_at_midnight(client, clock, settings, path):
    settings.LAMPSITE_GAMES = ["lamps"]
    assert client.get(path).status_code == 404
    for public in (path, "/today/", "/feed.xml", "/embed/", "/day/today.json"):
        assert "biscuits" not in client.get(public).text
    clock.move_to(MIDNIGHT)
    assert "biscuits" in client.get(path).text


def test_a_past_days_page_leads_to_its_boards_and_a_corrected_note_shows_at_once(client):
    assert "Tea" not in client.get("/day/2026-11-01/").text
    DayNote.objects.create(day=TODAY - timedelta(1), text=NOTE)
    page = BeautifulSoup(client.get("/day/2026-11-01/").text, "html.parser")
    assert NOTE in page.main.text
    links = [link["href"] for link in page.select("[data-puzzle]")]
    assert links == ["/picture/2026-11-01/", "/lamps/2026-11-01/"]


def test_todays_image_turns_at_midnight(client, clock):
    monday = client.get("/lamps/today/board.png")
    assert monday.content == client.get("/lamps/2026-11-02/board.png").content
    assert monday["Cache-Control"] == "no-cache, max-age=0"
    clock.move_to(MIDNIGHT)
    tuesday = client.get("/lamps/today/board.png", headers={"If-None-Match": monday["ETag"]})
    assert tuesday.content == client.get("/lamps/2026-11-03/board.png").content != monday.content


@pytest.mark.parametrize("kind", ["png", "svg"])
def test_an_answer_appears_once_its_day_is_over(client, clock, kind):
    early = client.get(f"/lamps/2026-11-02/answer.{kind}")
    assert (early.status_code, early["Cache-Control"]) == (404, "no-store")
    clock.move_to(MIDNIGHT)
    board, answer = (client.get(f"/lamps/2026-11-02/{one}.{kind}") for one in ("board", "answer"))
    assert (answer.status_code, answer["Content-Type"]) == (200, board["Content-Type"])
    assert answer.content != board.content


def test_the_export_is_the_data_with_answers_and_has_the_future_only_on_request(client, settings):
    def export(*options):
        call_command("export_boards", "--format=json", *options, stdout=(out := StringIO()))
        return json.loads(out.getvalue())

    settings.SITE_ORIGIN = "https://example.org"
    served = client.get("/day/today.json").json()
    for puzzle in served["puzzles"]:
        daily = DailyBoard.objects.get(game=puzzle["game"], day=TODAY)
        puzzle |= {"title": daily.full_title, "answer": daily.answer}
    assert export("--start=2026-11-02") == [served]
    assert [one["note"] for one in export("--include-future", "--game=lamps")] == ["", "", NOTE]
