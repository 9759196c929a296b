"""LAMPSITE_LEVELS."""

from datetime import date, timedelta

import pytest
from django.core.management import call_command

from puzzles.editing.verdict import warnings_for
from puzzles.game.registry import game_named, games
from puzzles.models import DailyBoard
from puzzles.schedule.week import level_on

MONDAY = date(2026, 11, 2)
SWITCH = game_named("switch")


def test_a_game_with_fewer_levels_takes_its_nearest(settings):
    settings.LAMPSITE_LEVELS = week = ["sunday", "hard", "middle", "easy", "easy", "easy", "hard"]
    days = [MONDAY + timedelta(offset) for offset in range(7)]
    assert [level_on(game_named("lamps"), day) for day in days] == week
    assert [level_on(SWITCH, day) for day in days] == ["hard", *week[1:]]


def test_a_new_sites_boards_all_follow_it(db, clock, settings):
    settings.LAMPSITE_GAMES, settings.LAMPSITE_LEVELS = ["switch"], ["easy"] * 7
    call_command("schedule", days=7, verbosity=0)
    assert {daily.level for daily in DailyBoard.objects.all()} == {"easy"}
    sunday = DailyBoard.objects.get(day=MONDAY + timedelta(6))
    assert warnings_for(SWITCH, sunday.board, sunday.level, sunday.day) == []


def test_renewing_applies_it_to_the_stored_future(db, clock, settings):
    settings.LAMPSITE_GAMES = ["switch"]
    call_command("schedule", days=7, verbosity=0)
    settings.LAMPSITE_LEVELS = ["easy"] * 7
    call_command("schedule", renew=True, verbosity=0)
    assert {daily.level for daily in DailyBoard.objects.future()} == {"easy"}
    assert DailyBoard.objects.get(day=MONDAY - timedelta(1)).level == "hard"


@pytest.mark.parametrize("game", games(), ids=str)
def test_no_guide_describes_another_week(client, db, clock, settings, game):
    settings.LAMPSITE_LEVELS = ["hard"] * 7
    guide = client.get(f"/{game}/guide/").text
    assert guide.count("Monday") == guide.count("Monday: <strong>Hard</strong>")
