"""pzprv3 files as puzz.link saves them, and as its links carry them with slashes for line ends."""

import json
import re
from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic
from urllib.parse import unquote

from puzzles.engine.board import Board, Labelled
from puzzles.engine.board import gettext_noop as _
from puzzles.engine.formats.grids import Grid
from puzzles.engine.formats.headings import tidy
from puzzles.engine.formats.lines import Line, quoted
from puzzles.engine.formats.puzzlink import Puzzlink
from puzzles.engine.formats.sizes import Limits, Size

_START = r"pzprv3(?:\.[0-9]+)?"
_ON_ONE_LINE = re.compile(rf"(?<![\w/.-])(?={_START}/)")
_STRING = re.compile(r'"(?:[^"\\]|\\.?)*"?')
_ROW = re.compile(r"\s*\S( +\S)+\s*")
_MARKS = frozenset(".#+")


@dataclass(frozen=True)
class Pzpr(Generic[Board]):
    squares: Mapping[str, str]  # the symbol for each of the file's codes
    read: Callable[[Grid], Board]
    write: Callable[[Board], str]


def starts_file(line: Line) -> bool:
    return re.fullmatch(_START, line.text.strip()) is not None


def unfold(line: Line) -> list[deque[Line]]:
    """The files that stand on this one line, each as lines of its own."""
    if "pzprv3" not in line.text:
        return []
    files = []
    for text in _ON_ONE_LINE.split(unquote(line.text))[1:]:
        *pieces, last = text.replace("_", " ").split("/")
        # What follows the last slash is a row or the rest of a sentence.
        row = re.split(r"[&\"'`>)\]]", last)[0]
        files.append((*pieces, row) if _ROW.fullmatch(row) else tuple(pieces))
    return [deque(Line(line.number, piece) for piece in file) for file in files]


def take(
    lines: deque[Line], game: Puzzlink[Any], pzpr: Pzpr[Board] | None, limits: Limits
) -> Labelled[Board]:
    """Read one file off the front of `lines`."""
    first = lines.popleft()

    def take_line(cause: str, **parts: int) -> Line:
        _skip_blanks(lines)
        if not lines:
            raise first.error(cause, **parts)
        return lines.popleft()

    kind = take_line(_("this pzprv3 file is cut short: it ends before the puzzle's type."))
    if kind.text.strip().lower() not in game.names:
        cause = _("this file holds a %(kind)s puzzle, not %(game)s.")
        raise kind.error(cause, kind=quoted(kind.text.strip()), game=game.title)
    if not pzpr:
        raise first.error(
            _("this game's pzprv3 files are not read. Copy the board's link instead.")
        )
    line = take_line(_("this pzprv3 file is cut short: it ends before the board's height."))
    height = limits.side(line, "height", line.text)
    line = take_line(_("this pzprv3 file is cut short: it ends before the board's width."))
    width = limits.admit(line, height=height, width=line.text).width
    short = _("this pzprv3 file is cut short: it ends before row %(row)s of %(height)s.")
    rows = tuple(
        _read_row(take_line(short, row=row, height=height), row, width, pzpr.squares)
        for row in range(1, height + 1)
    )
    _skip_second_grid(lines, Size(height, width))
    return Labelled(pzpr.read(Grid(first, rows)), author=_author_in(_take_notes(lines)))


def _read_row(line: Line, row: int, width: int, squares: Mapping[str, str]) -> tuple[str, ...]:
    codes = line.text.split()
    for column, code in enumerate(codes, 1):
        if code not in squares:
            cause = _("row %(row)s, column %(column)s: %(found)s is not a square.")
            raise line.error(cause, row=row, column=column, found=quoted(code))
    if len(codes) != width:
        cause = _("row %(row)s has %(found)s squares, expected %(expected)s.")
        raise line.error(cause, row=row, found=len(codes), expected=width)
    return tuple(squares[code] for code in codes)


def _skip_blanks(lines: deque[Line]) -> bool:
    before = len(lines)
    while lines and not lines[0].text.strip():
        lines.popleft()
    return len(lines) < before


def _skip_second_grid(lines: deque[Line], size: Size) -> None:
    after_a_gap = _skip_blanks(lines)
    rows = []
    while lines and (codes := lines[0].text.split()) and all(len(code) == 1 for code in codes):
        rows.append(lines.popleft())
    if after_a_gap and len(rows) > 1 and any(set(row.text.split()) - _MARKS for row in rows):
        lines.extendleft(reversed(rows))  # Not a player's marks, but the next board.
    elif rows and len(rows) != size.height:
        cause = _("the file declares %(height)s rows, but has %(found)s.")
        raise rows[0].error(cause, height=size.height, found=size.height + len(rows))


def _take_notes(lines: deque[Line]) -> str:
    """`info:{...}` and `history:{...}`, which may take many lines."""
    depth, notes = 0, []
    while lines and not starts_file(lines[0]):
        text = lines[0].text.strip()
        if depth <= 0 and text and not text.startswith(("info:", "history:")):
            break
        notes.append(lines.popleft().text)
        bare = _STRING.sub("", text)
        depth += bare.count("{") - bare.count("}")
    return "\n".join(notes)


def _author_in(notes: str) -> str:
    try:
        info, _end = json.JSONDecoder().raw_decode(notes.partition("info:")[2].lstrip())
        return tidy(info["metadata"]["author"])
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return ""
