"""Addresses that spell a board as a Tatham ID, with a hyphen so that chats keep the link whole."""

import re

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from puzzles.engine.board import BoardError
from puzzles.engine.formats.codes import SAID_OF_A_LINK
from puzzles.game.interface import LONGEST_SIDE, Board, Game, Position


def code_of_id(game_id: str) -> str:
    return game_id.replace(":", "-")


def read_code(game: Game[Board, Position], code: str, *, body: str) -> Board:
    """`body` is a regular expression for what follows the hyphen."""
    if not re.fullmatch(rf"[0-9]+x[0-9]+(m2)?-{body}", code):
        raise BoardError(_("It does not spell a board; part of it may have been lost or changed."))
    try:
        return game.read_file(code.replace("-", ":"), LONGEST_SIDE)[0].board
    except BoardError as error:
        cause = error.cause.worded(lambda message: _(SAID_OF_A_LINK.get(message, message)))
        raise BoardError(capfirst(cause)) from error
