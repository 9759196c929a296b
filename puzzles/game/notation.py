"""A board as one line: in the database, on the page and in an address."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Generic

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from puzzles.engine.board import Board, BoardError
from puzzles.engine.formats import Formats
from puzzles.engine.formats.codes import SAID_OF_A_LINK

LONGEST_SIDE = 25  # of a board that is played on the site


class Notation(ABC, Generic[Board]):
    """Whatever cannot be read raises BoardError."""

    is_typed_as_words = False  # Unquoted, a shell hands its line over in pieces.

    def write(self, board: Board) -> str:
        """One line that `solve` reads. It is what the database holds."""
        return str(board)

    def write_for_page(self, board: Board) -> str:
        """The line in `data-board`, which leaves out whatever would give the answer away."""
        return self.write(board)

    @abstractmethod
    def read(self, line: str) -> Board:
        """The inverse of `write`."""

    def canonical(self, board: Board) -> str:
        """A line that the board shares with its twins alone."""
        return self.write(board)

    @abstractmethod
    def encode(self, board: Board) -> str:
        """The board as one part of an address, which must not give the answer away."""

    @abstractmethod
    def decode(self, code: str) -> Board:
        """The inverse of `encode`. Anyone can write an address, so it trusts nothing."""

    def title_of(self, board: Board) -> str:
        """The title that a board carries in its own line, in the site's language."""
        return ""

    def credit_for(self, board: Board) -> str:
        """What a licence asks to be printed with this board, as plain text."""
        return ""

    def elsewhere(self, board: Board) -> Mapping[str, str]:
        """Labels and addresses of other sites that open this board."""
        return {}


class IdNotation(Notation[Board]):
    """Its addresses spell a Tatham ID, with a hyphen so that chats keep the link whole."""

    def __init__(self, formats: Formats[Board], address: str) -> None:
        """`address` is a regular expression."""
        self.formats, self._address = formats, re.compile(address)

    def write(self, board: Board) -> str:
        return self.formats.writers["tatham"](board)

    def read(self, line: str) -> Board:
        return self.formats.read(line)[0].board

    def encode(self, board: Board) -> str:
        return self.formats.writers["tatham"](board).replace(":", "-")

    def decode(self, code: str) -> Board:
        if not self._address.fullmatch(code):
            raise damaged_link()
        try:
            return self.formats.read(code.replace("-", ":"), LONGEST_SIDE)[0].board
        except BoardError as error:
            raise damaged_link(error) from error

    def elsewhere(self, board: Board) -> Mapping[str, str]:
        return {_("Open in puzz.link"): self.formats.writers["puzzlink"](board)}


def damaged_link(error: BoardError | None = None) -> BoardError:
    if error is None:
        return BoardError(_("It does not spell a board; part of it may have been lost or changed."))
    return BoardError(capfirst(error.cause.worded(lambda said: _(SAID_OF_A_LINK.get(said, said)))))
