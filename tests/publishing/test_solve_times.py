from datetime import date

import pytest
from bs4 import BeautifulSoup

from tallies.models import Tally


@pytest.fixture(autouse=True)
def _on(settings, db, clock):
    settings.LAMPSITE_SOLVE_TIMES = True


def store(day, **counts):
    for band, count in counts.items():
        name = f"lamp-time{band.replace('_', '-')}"
        Tally.objects.create(day=date.fromisoformat(day), name=name, count=count)


def test_off_it_takes_lists_and_tells_nothing(client, settings):
    settings.LAMPSITE_SOLVE_TIMES = False
    assert client.post("/tally/lamp-time-0-30/").status_code == 404
    assert client.get("/lamps/times/").status_code == 404
    assert "-time-" not in client.get("/privacy/").text
    assert "times.js" not in client.get("/").text


def test_just_the_names_on_the_privacy_page_are_counted(client, settings):
    settings.LAMPSITE_GAMES = ["lamps"]
    page = BeautifulSoup(client.get("/privacy/").text, "html.parser")
    listed = page.select_one("details p").text.split(", ")
    for name in [*listed, "lamp-time-0-31", "lamp-time", "switch-time-0-30"]:
        client.post(f"/tally/{name}/")
    assert len(listed) == 24
    assert set(Tally.objects.values_list("name", flat=True)) == {*listed, "/privacy/"}


def test_todays_times_are_told_from_the_twentieth_solve(client):
    store("2026-11-01", _0_30=50)
    store("2026-11-02", _30_60=10, _30_60_helped=9)
    assert client.get("/lamps/times/").json() == {"counts": []}
    store("2026-11-02", _3600_up=1)
    assert client.get("/lamps/times/").json() == {"counts": [0, 19, *[0] * 9, 1]}


def test_the_report_has_each_weekdays_usual_time_and_share_helped(admin_client):
    store("2026-10-26", _60_90=2, _120_180_helped=2)
    store("2026-11-02", _120_180=4)
    store("2026-11-01", _0_30=1, _3600_up_helped=3)
    page = BeautifulSoup(admin_client.get("/admin/tallies/tally/").text, "html.parser")
    [table] = [one.find_next("tbody") for one in page.select("h2") if "Solve times" in one.text]
    rows = [row.text.split() for row in table.select("tr")]
    assert rows[0] == ["Monday", "8", "2:20", "25%"]
    assert rows[1] == ["Tuesday", "0", "–", "–"]
    assert rows[6] == ["Sunday", "4", "over", "60:00", "75%"]
