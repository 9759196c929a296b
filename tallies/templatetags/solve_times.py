from django import template
from django.conf import settings

from puzzles.game.interface import AnyGame
from tallies.times import BAND_STARTS, LEAST_OTHERS

register = template.Library()


@register.inclusion_tag("tallies/among_others.html")
def among_others(game: AnyGame) -> dict[str, object]:
    """The line of a result that sends its band of time, and compares it."""
    return {
        "is_on": settings.LAMPSITE_SOLVE_TIMES,
        "game": game,
        "starts": " ".join(map(str, BAND_STARTS)),
        "least": LEAST_OTHERS,
    }
