"""A day's cards and note, the site's own week, and the code that puts a puzzle in an article."""

from datetime import date
from typing import Any

from django import template
from django.conf import settings
from django.urls import reverse

from puzzles.game.interface import AnyGame
from puzzles.models import note_for
from puzzles.play.published import is_published, published_puzzle
from puzzles.play.puzzle import LEVEL_NAMES
from puzzles.printing.palettes import ON_A_CARD
from puzzles.printing.svg import as_svg
from puzzles.schedule.week import level_on

register = template.Library()


@register.simple_tag
def published_note(day: date) -> str:
    return note_for(day) if is_published(day) else ""


@register.simple_tag
def card_of(game: AnyGame, day: date) -> dict[str, str]:
    """The board as it starts, and its level. There is neither before the first day."""
    if not is_published(day):
        return {}
    puzzle = published_puzzle(game, day)
    return {"picture": as_svg(puzzle.diagram, ON_A_CARD, title=""), "level": puzzle.level_name}


@register.simple_tag
def week_of_levels(game: AnyGame) -> list[tuple[date, object, object]]:
    """From Monday: a day, its level's name, and what that asks of the player."""
    days = (date.fromisocalendar(2001, 1, weekday) for weekday in range(1, 8))
    levels = {day: level_on(game, day) for day in days}
    return [(day, LEVEL_NAMES[level], game.levels[level]) for day, level in levels.items()]


@register.inclusion_tag("puzzles/embed_code.html", takes_context=True)
def embed_code(
    context: template.Context,
    game: AnyGame | None,
    day: date | None,
    code: str = "",
    button: str = "button",
) -> dict[str, Any]:
    """For a game's daily, a board by its code or, with no game, the day's set."""
    query = {"day": str(day)} if day else {"board": code}
    path = reverse("puzzles:embed", args=[game] if game else [], query=query)
    return {
        "address": context["origin"] + path,
        "button": button,
        "title": game.name if game else settings.LAMPSITE_NAME,
    }
