"""LAMPSITE_LEVELS."""

from datetime import date, timedelta

from puzzles.game.registry import game_named
from puzzles.schedule.week import level_on

MONDAY = date(2026, 11, 2)
SWITCH = game_named("switch")


def test_a_game_with_fewer_levels_takes_its_nearest(settings):
    settings.LAMPSITE_LEVELS = week = ["sunday", "hard", "middle", "easy", "easy", "easy", "hard"]
    days = [MONDAY + timedelta(offset) for offset in range(7)]
    assert [level_on(game_named("lamps"), day) for day in days] == week
    assert [level_on(SWITCH, day) for day in days] == ["hard", *week[1:]]
