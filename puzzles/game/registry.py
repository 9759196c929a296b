"""The games that are installed, and those of them that the operator has switched on."""

from functools import cache
from importlib import import_module

from django.conf import settings

from puzzles.game.interface import AnyGame


@cache
def game_named(slug: str) -> AnyGame:
    """A game is imported when it is first needed, so beat and most commands never pay for it."""
    game: AnyGame = import_module(f"{settings.GAME_APPS[slug]}.game").GAME
    return game


def games() -> list[AnyGame]:
    """The games that are on, in the operator's order."""
    return [game_named(slug) for slug in settings.LAMPSITE_GAMES]


class GameConverter:
    """A game's slug in an address. That of a game which is off is a 404."""

    regex = "[a-z]+"

    def to_python(self, value: str) -> AnyGame:
        if value not in settings.LAMPSITE_GAMES:
            raise ValueError
        return game_named(value)

    def to_url(self, value: AnyGame | str) -> str:
        return str(value)
