"""What /healthz says. tests/services/test_health.py has the faults that need real parts."""

import threading
from datetime import date

import pytest

from lampsite.operations.health import answering, checking
from puzzles.engine.board import GenerationError
from puzzles.game.registry import game_named
from puzzles.models import DailyBoard, SchedulingRun
from puzzles.schedule import dailies
from tests.puzzles.boards import MONDAY

# The checks have a thread and a connection of their own.
pytestmark = pytest.mark.usefixtures("transactional_db", "clock")


@pytest.fixture(autouse=True)
def _small_and_patient(settings, monkeypatch):
    settings.LAMPSITE_GAMES, settings.LAMPSITE_FIRST_DAY = ["lamps", "switch"], MONDAY
    monkeypatch.setattr(answering, "SECONDS_TO_ANSWER", 60)


def health(client, *fields):
    response = client.get("/healthz")
    return response.status_code, *(response.json()[field] for field in fields)


def test_it_reports_the_database_and_the_stock_and_is_never_cached(client):
    dailies.fill(3)
    response = client.get("/healthz")
    assert response.status_code == 200
    assert response.json() == {
        "status": "ok",
        "database": "ok",
        "days_stocked": 3,
        "last_scheduled": None,
        "games_down": [],
        "warnings": ["never-scheduled"],
    }
    assert "no-store" in response["Cache-Control"]
    assert not response.cookies


@pytest.mark.parametrize(
    ("finished_at", "warnings"),
    [
        ("2026-11-02T11:05:00Z", []),
        ("2026-11-02T10:55:00Z", ["scheduling-stale"]),
        ("2027-12-07T12:00:00Z", ["scheduling-stale"]),
    ],
)
def test_scheduling_is_stale_when_its_last_success_is_an_hour_off(client, finished_at, warnings):
    SchedulingRun.objects.create(finished_at=finished_at)
    assert health(client, "last_scheduled", "warnings") == (200, finished_at, warnings)


def test_a_disk_that_is_nearly_full_is_a_warning(client, monkeypatch):
    monkeypatch.setattr(checking, "LEAST_FREE_BYTES", 2**80)
    assert health(client, "warnings") == (200, ["no-space", "never-scheduled"])


def test_every_games_missing_board_for_today_is_made_rather_than_waited_for(client, settings):
    settings.LAMPSITE_GAMES = list(settings.GAME_APPS)
    assert health(client, "status") == (200, "ok")
    stored = DailyBoard.objects.values_list("game", "day")
    assert set(stored) == {(slug, MONDAY) for slug in settings.GAME_APPS}


@pytest.mark.parametrize(
    ("part", "error"), [(("maker", "generate"), GenerationError), (("display", "draw"), KeyError)]
)
@pytest.mark.parametrize(
    ("order", "verdict"),
    [(["lamps", "switch"], (503, "down")), (["switch", "lamps"], (200, "degraded"))],
)
def test_a_failing_game_is_named_and_logged_once_and_the_first_makes_it_a_503(
    client, settings, monkeypatch, caplog, part, error, order, verdict
):
    def fail(*arguments):
        raise error

    settings.LAMPSITE_GAMES = order
    monkeypatch.setattr(getattr(game_named("lamps"), part[0]), part[1], fail)
    for _ in range(2):
        assert health(client, "status", "database", "games_down") == (*verdict, "ok", ["lamps"])
    [line] = caplog.messages
    assert f"{error.__name__}:" in line


def test_a_page_in_memory_hides_no_damaged_board(client):
    assert health(client) == (200,)
    DailyBoard._base_manager.filter(game="lamps").update(answer="damaged")
    assert health(client, "games_down") == (503, ["lamps"])


def test_checks_that_hang_hold_one_thread_however_often_they_are_asked_for(client, monkeypatch):
    thawed, rounds = threading.Event(), []

    def hang():
        rounds.append(threading.current_thread())
        thawed.wait(60)
        raise TimeoutError

    monkeypatch.setattr(answering, "SECONDS_TO_ANSWER", 0.1)
    monkeypatch.setattr(dailies, "days_stocked", hang)
    answers = [health(client, "database", "warnings") for _ in range(9)]
    thawed.set()
    assert answers == [(503, "unavailable", ["no-answer"])] * 9
    [thread] = rounds
    thread.join()


@pytest.mark.parametrize(
    ("patience", "verdict"), [(3600, (200, "ok", [])), (-1, (503, "down", ["lamps"]))]
)
def test_a_game_is_not_down_for_being_slow_to_start_but_is_once_it_hangs(
    client, monkeypatch, patience, verdict
):
    reached, may_go_on, rounds = threading.Event(), threading.Event(), set()

    def wait(game):
        rounds.add(threading.current_thread())
        reached.set()
        may_go_on.wait(60)

    monkeypatch.setattr(answering, "SECONDS_TO_ANSWER", 0)
    monkeypatch.setattr(checking, "SECONDS_FOR_A_GAME", patience)
    monkeypatch.setattr(checking, "_show_todays_page", wait)
    health(client)
    assert reached.wait(60)
    *answer, warnings = health(client, "status", "games_down", "warnings")
    may_go_on.set()
    rounds.pop().join()
    assert tuple(answer) == verdict
    assert "no-answer" in warnings


def test_a_site_before_its_first_day_is_healthy_and_stores_nothing(client, settings):
    settings.LAMPSITE_FIRST_DAY = date(2026, 12, 1)
    assert health(client, "status") == (200, "ok")
    assert not DailyBoard.objects.exists()
