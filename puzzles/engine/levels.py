"""The levels, and how hard each day of the week should be."""

from datetime import date
from enum import StrEnum


class Level(StrEnum):
    EASY = "easy"
    MIDDLE = "middle"
    HARD = "hard"
    SUNDAY = "sunday"
    BEYOND = "beyond"


PLAYABLE_LEVELS = (Level.EASY, Level.MIDDLE, Level.HARD, Level.SUNDAY)


def level_for(day: date) -> Level:
    return PLAYABLE_LEVELS[day.weekday() // 2]


def level_by_stalls(stalls: int) -> Level:
    """The level of a board that needs no what-if."""
    return PLAYABLE_LEVELS[min(stalls, 2)]
