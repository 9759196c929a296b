"""Game IDs and save files from Simon Tatham's Portable Puzzle Collection."""

import re
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import groupby
from string import ascii_lowercase
from typing import Generic
from urllib.parse import unquote

from puzzles.engine.board import Board, Labelled
from puzzles.engine.board import gettext_noop as _
from puzzles.engine.formats.codes import Code
from puzzles.engine.formats.lines import Line, quoted
from puzzles.engine.formats.sizes import Limits, Size

_PARAMETERS = re.compile(r"([0-9]+)x([0-9]+)([a-z][a-zA-Z0-9.]*)?")
# An ID stands alone, or follows the # in the address of the game's web version.
_ID = re.compile(
    rf"(?:[^#]*/(?P<game>\w+)\.html#)?"
    rf"(?P<parameters>{_PARAMETERS.pattern})(?::(?P<body>.+)|#(?P<seed>\w+))"
)
_RECORD = re.compile(r"([A-Z]+) *:([0-9]{1,9}):(.*)")


def find_id(word: str) -> str | None:
    """The word, unescaped, if it is an ID of any game."""
    match = _ID.fullmatch(unquote(word))
    # No game is so small as 1x0#2, which may well be a row of squares.
    if match and match["seed"] and re.match("[01]x|[0-9]+x[01]#", match["parameters"] + "#"):
        return None
    return match[0] if match else None


@dataclass(frozen=True)
class Tatham(Generic[Board]):
    title: str  # in a save file
    page: str  # of the web version, without .html
    parameters: str  # a regular expression for all that may follow the size
    read: Callable[[Code], Board]
    write: Callable[..., str]  # a board's whole ID

    def open(self, line: Line, game_id: str, limits: Limits) -> Board:
        match = _ID.fullmatch(game_id)
        assert match
        if match["game"] not in (None, self.page):
            cause = _("this link holds a game of %(kind)s, not %(game)s.")
            raise line.error(cause, kind=quoted(match["game"]), game=self.title)
        if match["seed"]:
            raise line.error(
                _("a random seed holds no board; copy the game ID instead (Game, then Specific).")
            )
        size = self._read_size(line, match["parameters"], limits)
        return self.read(Code(line, size, match["body"]))

    def take(self, lines: deque[Line], limits: Limits) -> Labelled[Board] | None:
        """Read a save file off the front of `lines`, if one starts there."""
        if not starts_save_file(lines[0]):
            return None
        first = lines.popleft()
        records: dict[str, Line] = {}
        while lines and not starts_save_file(lines[0]):
            record = _RECORD.fullmatch(lines[0].text.strip())
            if not record and lines[0].text.strip():
                break
            line = lines.popleft()
            if record:
                records[record[1]] = Line(line.number, record[3])
        for key in ("GAME", "CPARAMS", "DESC"):
            if key not in records:
                cause = _("this save file is damaged or cut short: it has no %(key)s record.")
                raise first.error(cause, key=key)
        game, parameters, body = records["GAME"], records["CPARAMS"], records["DESC"]
        if game.text != self.title:
            cause = _("this save file holds a game of %(kind)s, not %(game)s.")
            raise game.error(cause, kind=quoted(game.text), game=self.title)
        size = self._read_size(parameters, parameters.text, limits)
        return Labelled(self.read(Code(body, size, body.text)))

    def _read_size(self, line: Line, parameters: str, limits: Limits) -> Size:
        match = _PARAMETERS.fullmatch(parameters)
        if not match:
            cause = _("expected a size such as 7x7, but found %(found)s.")
            raise line.error(cause, found=quoted(parameters))
        if not re.fullmatch(self.parameters, match[3] or ""):
            cause = _("an ID that starts %(start)s is of another game or variant than %(game)s.")
            raise line.error(cause, start=quoted(parameters), game=self.title)
        return limits.admit(line, width=match[1], height=match[2])


def starts_save_file(line: Line) -> bool:
    return line.text.lstrip().startswith("SAVEFILE:")


def read_squares(code: Code, filled: str) -> list[str]:
    """The body that most games have: "" for an empty square, or a match of `filled`.

    A `_` that the expression takes in, to part two numbers, is dropped.
    """
    squares: list[str] = []
    for piece in code.pieces(f"[a-z]|{filled}"):
        if "a" <= piece <= "z":
            squares += [""] * (ascii_lowercase.index(piece) + 1)
        elif square := piece.strip("_"):
            squares.append(square)
    return squares


def write_squares(squares: Iterable[str], between: str = "") -> str:
    """`between` parts two filled squares that touch."""
    body = ""
    for filled, run in groupby(squares, bool):
        if filled:
            body += between.join(run)
        else:
            full, rest = divmod(len(list(run)) - 1, len(ascii_lowercase))
            body += "z" * full + ascii_lowercase[rest]
    return body
