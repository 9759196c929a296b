"""Boards that people bring to any game, where a link of the site's own is one more form."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any
from urllib.parse import unquote

import django
from django.apps import apps
from django.conf import settings
from django.urls import Resolver404, resolve

from puzzles.engine.board import BoardError, Labelled
from puzzles.engine.board import gettext_noop as _
from puzzles.engine.formats import Line, sources, split_lines
from puzzles.engine.formats.codes import endings, words_in
from puzzles.game.interface import AnyGame
from puzzles.game.registry import game_named

_LONGEST_FOR_ADVICE = 65_536
_MOST_FOLDERS = 3  # that are named like a game, in one link


def read_source(game: AnyGame, source: str) -> list[Labelled[Any]]:
    """The boards of a command's argument: a file, `-`, a link, an ID or a board itself."""

    def read(data: str | bytes) -> list[Labelled[Any]]:
        try:
            return read_brought(game, data)
        except BoardError as error:
            others = (game_named(slug) for slug in settings.GAME_APPS if slug != game.slug)
            if not (takers := list(games_that_read(data, others))):
                raise
            names = " or ".join(str(taker.name) for taker in takers)
            options = " or ".join(f"--game {taker}" for taker in takers)
            raise BoardError(f"{error} (If it is a board of {names}, use {options}.)") from error

    return sources.read_source(source, read)


def read_brought(
    game: AnyGame, data: str | bytes, max_side: int | None = None
) -> list[Labelled[Any]]:
    """As `game.formats.read`, and also links to a board's page on any Lampsite."""
    try:
        return game.formats.read(data, max_side)
    except BoardError:
        lines = split_lines(data)
        linked = [_linked_boards(game, line) for line in lines]
        if not any(linked):
            raise
    spelt = ("\n".join(boards) or line.typed for line, boards in zip(lines, linked, strict=True))
    return game.formats.read("\n".join(spelt), max_side)


def games_that_read(
    data: str | bytes, games: Iterable[AnyGame], max_side: int | None = None
) -> Iterator[AnyGame]:
    """For advice after a refusal. A mistyped board may fit another game by chance."""
    if len(data) <= _LONGEST_FOR_ADVICE:
        for game in games:
            with suppress(BoardError):
                read_brought(game, data, max_side)
                yield game


def _linked_boards(game: AnyGame, line: Line) -> list[str]:
    """Each as the one line that its game writes."""
    boards = []
    for word in words_in(line.text) if "/" in line.text else ():
        if not (page := _board_page(word)):
            continue
        owner, code = page
        if owner is not game:
            cause = _("this link holds a board of %(kind)s, not %(game)s.")
            raise line.error(cause, kind=owner.name, game=game.name)
        try:
            boards.append(game.notation.write(game.notation.decode(code)))
        except BoardError as error:
            raise line.error(_("this link is damaged. %(fault)s"), fault=error) from error
    return boards


def _board_page(word: str) -> tuple[AnyGame, str] | None:
    """The game and the code in a link. Its host, and any folder that the site is in, may differ."""
    for start in islice(
        re.finditer(f"/({'|'.join(settings.GAME_APPS)})(?=/)", word), _MOST_FOLDERS
    ):
        path = re.split("[?#]", word[start.start() :])[0]
        if not apps.ready:  # `solve` starts without them, and the addresses import the views.
            django.setup()
        with suppress(Resolver404):
            page = resolve(unquote(endings(path)[-1]).removesuffix("/") + "/")
            # Any other part of an address, such as a day, has been converted.
            for code in (part for part in page.kwargs.values() if isinstance(part, str)):
                return game_named(start[1]), code
    return None
