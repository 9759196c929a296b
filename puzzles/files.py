"""Boards that people bring, for any game: a refusal points to the game that does take them."""

from collections.abc import Iterable
from typing import Any

from django.conf import settings

from puzzles.game import AnyGame
from puzzles.registry import game_named
from puzzles.toolkit.errors import BoardError
from puzzles.toolkit.formats import sources, split_lines
from puzzles.toolkit.formats.codes import holds_code
from puzzles.toolkit.found import Found


def read_source(game: AnyGame, source: str) -> list[Found[Any]]:
    """The boards of a command's argument: a file, `-`, a link, an ID or a board itself."""

    def read(data: str | bytes) -> list[Found[Any]]:
        try:
            return game.read_file(data)
        except BoardError as error:
            if other := game_that_reads(data, (s for s in settings.GAME_APPS if s != game.slug)):
                advice = f"It reads as a board of {other.name}: use --game {other}."
                raise BoardError(f"{error} {advice}") from error
            raise

    return sources.read_source(source, read)


def game_that_reads(
    data: str | bytes, slugs: Iterable[str], max_side: int | None = None
) -> AnyGame | None:
    """Only a link, an ID or a saved game tells. A mistyped grid may fit another game by chance."""
    try:
        if not any(holds_code(line.text) for line in split_lines(data)):
            return None
    except BoardError:
        return None
    for game in map(game_named, slugs):
        try:
            game.read_file(data, max_side)
        except BoardError:
            continue
        return game
    return None
