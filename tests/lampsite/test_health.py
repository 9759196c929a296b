from datetime import date

import pytest

from puzzles import schedule
from puzzles.models import DailyBoard
from puzzles.toolkit.errors import GenerationError

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]


def test_it_reports_the_database_and_the_stock_and_is_never_cached(client):
    schedule.fill(3)
    response = client.get("/healthz")
    assert response.status_code == 200
    assert response.json() == {
        "status": "ok",
        "database": "ok",
        "days_stocked": 3,
        "last_scheduled": None,
    }
    assert "no-store" in response["Cache-Control"]
    assert not response.cookies


def test_it_reports_when_scheduling_last_succeeded(client, monkeypatch):
    monkeypatch.setattr(schedule, "missing_days", lambda days=0: [])
    schedule.fill()
    assert client.get("/healthz").json()["last_scheduled"].startswith("2026-11-02T12:0")


def test_a_missing_board_for_today_is_made_rather_than_waited_for(client):
    assert client.get("/healthz").status_code == 200
    assert DailyBoard.objects.get().day == date(2026, 11, 2)


def test_it_is_a_503_when_there_can_be_no_board_today(client, monkeypatch):
    def fail(*arguments):
        raise GenerationError

    monkeypatch.setattr(schedule, "generate", fail)
    response = client.get("/healthz")
    assert (response.status_code, response.json()["status"]) == (503, "down")


def test_a_site_before_its_first_day_is_healthy_and_stores_nothing(client, settings):
    settings.LAMPSITE_FIRST_DAY = date(2026, 12, 1)
    assert client.get("/healthz").status_code == 200
    assert not DailyBoard.objects.exists()
