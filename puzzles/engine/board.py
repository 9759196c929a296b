"""What any game hands over with a board, or in its place: its labels, or a refusal."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

Board = TypeVar("Board")


def gettext_noop(message: str) -> str:
    """Import it as `_`, and makemessages finds an engine's messages with no help from Django."""
    return message


_ = gettext_noop


class BoardError(ValueError):
    """Input that is not a board. The message names the place and the cause.

    `BoardError(_("Row %(row)s is empty."), row=2)` keeps the template apart from its parts:
    `str(error)` is English, and `error.worded(gettext)` is in the player's language.
    """

    def __init__(self, message: str = "", /, **parts: object) -> None:
        super().__init__(message)
        self.message, self.parts = message, parts

    def __str__(self) -> str:
        return self.worded(gettext_noop)

    def worded(self, translate: Callable[[str], str]) -> str:
        parts = {
            name: part.worded(translate) if isinstance(part, BoardError) else part
            for name, part in self.parts.items()
        }
        return translate(self.message) % parts if parts else translate(self.message)

    def on_line(self, number: int) -> "BoardError":
        return BoardError(_("Line %(line)s: %(cause)s"), line=number, cause=self)

    @property
    def cause(self) -> "BoardError":
        """The same refusal without its line."""
        cause = self.parts.get("cause")
        return cause if isinstance(cause, BoardError) else self


class GenerationError(ValueError):
    """No board was made. The message says why."""


class Labelled(NamedTuple, Generic[Board]):
    """A board as it was read or made, with the title, author and licence that came with it."""

    board: Board
    title: str = ""
    author: str = ""
    licence: str = ""
