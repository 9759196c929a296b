"""puzz.link addresses. They are only read, never fetched."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Generic
from urllib.parse import unquote

from puzzles.engine.board import Board
from puzzles.engine.board import gettext_noop as _
from puzzles.engine.formats.codes import Code
from puzzles.engine.formats.lines import Line, quoted
from puzzles.engine.formats.sizes import Limits

GAPS = "ghijklmnopqrstuvwxyz"  # 1 to 20 empty places

_IN_A_QUERY = re.compile(r"[?&]([\w+-]+/[^&#?]*)")
_ALONE = re.compile(r"([a-z]+)(?:_\w+)?/[\dv][^&#?]*")


def find_link(word: str, names: Sequence[str] = ()) -> str | None:
    """The `name/width/height/body` part of a link to any puzzle. With `names`, it may be alone."""
    word = unquote(word)
    if match := _IN_A_QUERY.search(word):
        return match[1]
    match = _ALONE.match(word)
    return match[0] if match and match[1] in names else None


@dataclass(frozen=True)
class Puzzlink(Generic[Board]):
    title: str  # what puzz.link calls the game
    names: Sequence[str]  # in an address; the first is written
    read: Callable[[Code], Board]
    spell: Callable[[Board], str]  # as width/height/body

    def open(self, line: Line, puzzle: str, limits: Limits) -> Board:
        name, *parts = puzzle.rstrip("/").split("/")
        kind = re.sub(r"(_edit|_play)$", "", name.lower())
        if kind not in self.names:
            cause = _("this link holds a %(kind)s puzzle, not %(game)s.")
            raise line.error(cause, kind=quoted(kind), game=self.title)
        if any(part.startswith("v:") for part in parts):
            raise line.error(
                _("this link asks for variant rules; only the standard rules are played.")
            )
        if len(parts) < 2:
            raise line.error(
                _("the link is cut short: it ends before the board's width and height.")
            )
        size = limits.admit(line, width=parts[0], height=parts[1])
        return self.read(Code(line, size, "/".join(parts[2:]), in_link=True))

    def write(self, board: Board) -> str:
        link = f"https://puzz.link/p?{self.names[0]}/{self.spell(board)}"
        return f"{link}/" if link.endswith(".") else link


def read_numbers(code: Code) -> list[int | None]:
    """The body that most puzzles have: a number or None for each place."""
    places: list[int | None] = []
    for piece in code.pieces(r"[0-9a-z.]|-[0-9a-f]{2}|\+[0-9a-f]{3}"):
        if piece == ".":
            raise code.line.error(_("this link has a hidden number, which is not played here."))
        if piece in GAPS:
            places += [None] * (GAPS.index(piece) + 1)
        else:
            places.append(int(piece.lstrip("-+"), 16))
    return places


def write_numbers(places: Iterable[int | None]) -> str:
    body = ""
    for number, run in groupby(places):
        count = len(list(run))
        if number is None:
            full, rest = divmod(count - 1, len(GAPS))
            body += GAPS[-1] * full + GAPS[rest]
        else:
            digits = f"{number:x}"
            body += (("", "-", "+")[len(digits) - 1] + digits) * count
    return body
