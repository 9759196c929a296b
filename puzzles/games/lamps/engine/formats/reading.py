"""The one reader: it tells the formats apart, so a file may mix them."""

import re
from collections import deque

from puzzles.games.lamps.engine.board import Board
from puzzles.games.lamps.engine.formats import puzzlink, pzpr, tatham, text
from puzzles.games.lamps.engine.formats.lines import Line, split_lines
from puzzles.toolkit.errors import BoardError

# A link or an ID may stand in a sentence, in brackets or in a spreadsheet's cell.
_WORD = re.compile(r"[^\s,;\"'`<>()\[\]]+")
_MAY_HOLD_LINK = re.compile(r"[?:/%]|x[0-9a-z]{1,40}#")


def read_boards(data: str | bytes, *, max_side: int = 100) -> list[Board]:
    """Every board in `data`, in order, or a BoardError that names the line and the cause."""
    lines = deque(split_lines(data))
    boards: list[Board] = []
    plain: list[Line] = []
    while lines:
        if pzpr.starts_file(lines[0]):
            found = [pzpr.take_file(lines, max_side)]
        elif tatham.starts_save_file(lines[0]):
            found = [tatham.take_save_file(lines, max_side)]
        else:
            line = lines.popleft()
            if not (found := _read_links(line, max_side)):
                plain.append(line)
                continue
        boards += [*text.read(plain, max_side), *found]
        plain = []
    boards += text.read(plain, max_side)
    if not boards:
        raise BoardError(
            "No board was found. Expected rows of squares, a puzz.link link, "
            "a pzprv3 file, or a Light Up game ID or save file."
        )
    return boards


def holds_link(source: str) -> bool:
    return any(puzzlink.find(word) or tatham.find(word) for word in _WORD.findall(source))


def _read_links(line: Line, max_side: int) -> list[Board]:
    if not _MAY_HOLD_LINK.search(line.text):
        return []
    boards = []
    words = _WORD.findall(line.text)
    # A Markdown link may give the same address twice.
    for word in dict.fromkeys(words):
        if game_id := tatham.find(word):
            boards.append(tatham.read(line, game_id, max_side))
        elif puzzle := puzzlink.find(word):
            boards.append(puzzlink.read(line, puzzle, max_side))
        elif len(words) == 1 and "://" in word:
            raise line.error(
                "this link holds no board. Expected one like https://puzz.link/p?akari/3/3/jeh"
            )
    return boards
