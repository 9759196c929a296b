"""A board as a link or a game ID spells it, and the places in a sentence where one may stand."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from puzzles.engine.board import BoardError
from puzzles.engine.board import gettext_noop as _
from puzzles.engine.formats.lines import Line
from puzzles.engine.formats.sizes import Size

Square = TypeVar("Square")

# A link or an ID may stand in a sentence, in brackets, in Markdown or in a spreadsheet's cell.
_WORD = re.compile(r"[^\s,;!\"'`<>()\[\]{}|*\u2013\u2014\u2018-\u201f«»\u2039\u203a\u3001-\u3011]+")
_MOST_CHARACTERS_A_SQUARE = 100

_STRAY = _("character %(place)s of the game ID's board, %(character)s, means nothing.")
_SHORT = _(
    "the game ID is cut short: found %(found)s squares, "
    "expected %(expected)s for a board %(height)s high and %(width)s wide."
)
_LONG = _(
    "the game ID is too long: found %(found)s squares, "
    "expected %(expected)s for a board %(height)s high and %(width)s wide."
)
_ENDLESS = _("the game ID is too long for a board %(height)s high and %(width)s wide.")
SAID_OF_A_LINK = {
    _STRAY: _("character %(place)s of the link's board, %(character)s, means nothing."),
    _SHORT: _(
        "the link is cut short: found %(found)s squares, "
        "expected %(expected)s for a board %(height)s high and %(width)s wide."
    ),
    _LONG: _(
        "the link is too long: found %(found)s squares, "
        "expected %(expected)s for a board %(height)s high and %(width)s wide."
    ),
    _ENDLESS: _("the link is too long for a board %(height)s high and %(width)s wide."),
}


@dataclass(frozen=True)
class Code:
    line: Line
    size: Size
    body: str
    in_link: bool = False

    def __post_init__(self) -> None:
        if len(self.body) > _MOST_CHARACTERS_A_SQUARE * self.size.squares:
            raise self._error(_ENDLESS, **self.size._asdict())

    def pieces(self, piece: str) -> list[str]:
        """The body, which must be nothing but matches of this regular expression."""
        pieces, place = [], 0
        for match in re.finditer(piece, self.body):
            if match.start() != place:
                break
            pieces.append(match[0])
            place = match.end()
        if place < len(self.body):
            raise self._error(_STRAY, place=place + 1, character=repr(self.body[place]))
        return pieces

    def fold(self, squares: Sequence[Square]) -> tuple[tuple[Square, ...], ...]:
        """The rows that these squares fill exactly."""
        found, expected, width = len(squares), self.size.squares, self.size.width
        if found != expected:
            fault = _SHORT if found < expected else _LONG
            raise self._error(fault, found=found, expected=expected, **self.size._asdict())
        return tuple(tuple(squares[start : start + width]) for start in range(0, found, width))

    def _error(self, cause: str, **parts: object) -> BoardError:
        return self.line.error(SAID_OF_A_LINK[cause] if self.in_link else cause, **parts)


def words_in(text: str) -> list[str]:
    """Each word once, as a Markdown link may give the same address twice."""
    return list(dict.fromkeys(word.strip("_~") for word in _WORD.findall(text)))


def endings(word: str) -> list[str]:
    """The word with less and less of a sentence's last marks: a full stop may be a square too."""
    forms = [word := word.rstrip("?:_~")]
    while word.endswith(".") and len(forms) <= len("..."):
        forms.append(word := word[:-1].rstrip("?:_~"))
    return forms
