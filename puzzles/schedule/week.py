"""The level of each day: the game's own week, or the site's in LAMPSITE_LEVELS."""

from datetime import date

from django.conf import settings

from puzzles.engine.levels import PLAYABLE_LEVELS, Level
from puzzles.game.interface import AnyGame


def level_on(game: AnyGame, day: date) -> Level:
    """A game that lacks the site's level for the day takes its own nearest below."""
    if not settings.LAMPSITE_LEVELS:
        return game.maker.level_for(day)
    wanted = PLAYABLE_LEVELS.index(Level(settings.LAMPSITE_LEVELS[day.weekday()]))
    no_harder = [level for level in game.levels if level in PLAYABLE_LEVELS[: wanted + 1]]
    return no_harder[-1] if no_harder else next(iter(game.levels))
