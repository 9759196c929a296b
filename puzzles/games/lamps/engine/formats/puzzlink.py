"""puzz.link addresses. They are only read, never fetched."""

import re
from urllib.parse import unquote

from puzzles.games.lamps.engine.board import NUMBERS, WALL, WHITE, Board
from puzzles.games.lamps.engine.formats.lines import Line, quoted
from puzzles.games.lamps.engine.formats.sizes import Size

NAMES = ("akari", "lightup", "bijutsukan")

_SQUARES = {
    ".": WALL,
    **{f"{int(n) + 5 * whites:x}": n + WHITE * whites for n in NUMBERS for whites in range(3)},
    **{letter: WHITE * count for count, letter in enumerate("ghijklmnopqrstuvwxyz", 1)},
}
_CODES = {squares: code for code, squares in _SQUARES.items()}
_PIECE = re.compile(r"#|[0-4]\.{0,2}|\.{1,20}")
_PUZZLE = re.compile(rf"[?&]([\w+-]+/[^&#]*)|(?:^|\?)((?:{'|'.join(NAMES)})(?:_\w+)?/[\dv][^&#]*)")


def find(word: str) -> str | None:
    """The `name/width/height/body` part, if this word is a link."""
    match = _PUZZLE.search(unquote(word))
    return match and (match[1] or match[2])


def read(line: Line, puzzle: str, max_side: int) -> Board:
    name, *parts = puzzle.rstrip("/").split("/")
    kind = re.sub(r"(_edit|_play)$", "", name.lower())
    if kind not in NAMES:
        raise line.error(f"this link holds a {quoted(kind)} puzzle, not Akari.")
    if any(part.startswith("v:") for part in parts):
        raise line.error("this link asks for variant rules; only the standard rules are played.")
    if len(parts) < 2:
        raise line.error("the link is cut short: it ends before the board's width and height.")
    size = Size.read(line, width=parts[0], height=parts[1], max_side=max_side)
    body = "/".join(parts[2:])
    for place, code in enumerate(body, 1):
        if code not in _SQUARES:
            raise line.error(f"character {place} of the link's board, {code!r}, means nothing.")
    symbols = "".join(_SQUARES[code] for code in body)
    # The white squares that come with the last number may run past the end.
    if re.fullmatch("[5-9a-e]", body[-1:]) and len(symbols.rstrip(WHITE)) <= size.squares:
        symbols = symbols[: size.squares]
    return size.fold(line, symbols, "link")


def write(board: Board) -> str:
    pieces = _PIECE.findall(board.symbols)
    # Like puzz.link, give a number at the very end its two white squares.
    if pieces[-1][0] in NUMBERS:
        pieces[-1] = pieces[-1].ljust(3, WHITE)
    body = "".join(_CODES[piece] for piece in pieces)
    ending = "/" if body.endswith(".") else ""
    return f"https://puzz.link/p?akari/{board.width}/{board.height}/{body}{ending}"
