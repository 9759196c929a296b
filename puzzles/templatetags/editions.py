"""The editor's note, and the code that puts a puzzle in an article."""

from datetime import date
from typing import Any

from django import template
from django.conf import settings
from django.urls import reverse

from puzzles.game.interface import AnyGame
from puzzles.models import note_for
from puzzles.play.published import is_published

register = template.Library()


@register.simple_tag
def published_note(day: date) -> str:
    return note_for(day) if is_published(day) else ""


@register.inclusion_tag("puzzles/embed_code.html", takes_context=True)
def embed_code(
    context: template.Context, game: AnyGame | None, day: date | None, code: str = ""
) -> dict[str, Any]:
    """For a game's daily, a board by its code or, with no game, the day's set."""
    query = {"day": str(day)} if day else {"board": code}
    name, arguments = ("puzzles:embed", [game]) if game else ("puzzles:embed_set", [])
    return {
        "address": context["origin"] + reverse(name, args=arguments, query=query),
        "title": game.name if game else settings.LAMPSITE_NAME,
    }
