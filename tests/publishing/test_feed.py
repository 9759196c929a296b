from datetime import UTC, datetime
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup

from puzzles.models import DayNote

pytestmark = pytest.mark.usefixtures("db")

ATOM = {"": "http://www.w3.org/2005/Atom"}


def entries(client):
    return ElementTree.fromstring(client.get("/feed.xml").content).findall("entry", ATOM)


def test_an_entry_for_each_published_day_from_the_zones_midnight(client, settings, clock):
    settings.TIME_ZONE, settings.SITE_ORIGIN = "Europe/Berlin", "https://example.org"
    settings.LAMPSITE_GAMES = ["switch", "lamps"]
    newest, *_, second, first = found = entries(client)
    assert len({entry.findtext("id", "", ATOM) for entry in found}) == len(found) == 10
    assert newest.findtext("title", "", ATOM) == "Puzzles No. 10, Monday 2 November 2026"
    assert newest.findtext("updated", "", ATOM) == "2026-11-02T00:00:00+01:00"
    assert second.findtext("updated", "", ATOM) == "2026-10-25T00:00:00+02:00"
    links = BeautifulSoup(first.findtext("summary", "", ATOM), "html.parser").select("a")
    assert [link["href"] for link in links] == [
        "https://example.org/switch/2026-10-24/",
        "https://example.org/lamps/2026-10-24/",
    ]


@pytest.mark.parametrize(("year", "count"), [(2025, 0), (2036, 30)])
def test_the_feed_is_empty_before_the_first_day_and_bounded_after(client, clock, year, count):
    clock.move_to(datetime(year, 1, 1, tzinfo=UTC))
    assert len(entries(client)) == count


def test_a_reader_revalidates_and_gets_no_cookie(client, clock):
    reply = client.get("/feed.xml")
    assert reply["Content-Type"] == "application/atom+xml; charset=utf-8"
    assert (reply["Cache-Control"], reply.cookies) == ("no-cache", {})
    assert client.get("/feed.xml", headers={"If-None-Match": reply["ETag"]}).status_code == 304


def test_ids_keep_the_first_address_when_the_site_moves(client, clock, settings):
    settings.SITE_ORIGIN = "https://old.example.org"
    before = [entry.findtext("id", "", ATOM) for entry in entries(client)]
    assert before[0] == "https://old.example.org/today/#2026-11-02"
    settings.SITE_ORIGIN = "https://new.example.org"
    clock.move_to(datetime(2026, 11, 3, tzinfo=UTC))
    newest, *others = entries(client)
    assert [entry.findtext("id", "", ATOM) for entry in others] == before
    assert newest.find("link", ATOM).get("href") == "https://new.example.org/day/2026-11-03/"


def test_an_entry_shows_its_boards_and_its_note_as_text(client, clock, settings):
    settings.LAMPSITE_GAMES = ["switch"]
    DayNote.objects.create(day="2026-11-02", text="<b>Mind</b> & enjoy")
    entry = BeautifulSoup(entries(client)[0].findtext("summary", "", ATOM), "html.parser")
    assert entry.p.text == "<b>Mind</b> & enjoy"
    assert entry.img["src"] == "http://testserver/switch/2026-11-02/board.png"
