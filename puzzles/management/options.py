"""What the commands that take a game have in common."""

from argparse import ArgumentParser, ArgumentTypeError
from datetime import date
from typing import Any

from django.conf import settings
from django.core.management.base import CommandError

from puzzles.game.interface import AnyGame
from puzzles.game.registry import game_named


def add_game_option(parser: ArgumentParser) -> None:
    slugs = list(settings.GAME_APPS)
    parser.add_argument("--game", choices=slugs, default=slugs[0], help="(default: %(default)s)")


def add_format_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--format",
        default="text",
        metavar="F",
        help="text (the default), or another of the game's, such as puzzlink or tatham",
    )


def iso_day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not a date such as 2027-03-01.") from None


def game_in(options: dict[str, Any]) -> AnyGame:
    game = game_named(options["game"])
    if options.get("format", "text") not in game.formats.writers:
        raise CommandError(
            f"{game.name} has no format {options['format']!r}. "
            f"Choose from {', '.join(game.formats.writers)}."
        )
    return game
