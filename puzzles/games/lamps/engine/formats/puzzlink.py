"""The body of a puzz.link address for Akari."""

import re

from puzzles.games.lamps.engine.board import NUMBERS, WALL, WHITE, Board
from puzzles.toolkit.formats import Code, Puzzlink
from puzzles.toolkit.formats.puzzlink import GAPS

_SQUARES = {
    ".": WALL,
    **{f"{int(n) + 5 * whites:x}": n + WHITE * whites for n in NUMBERS for whites in range(3)},
    **{letter: WHITE * count for count, letter in enumerate(GAPS, 1)},
}
_CODES = {squares: code for code, squares in _SQUARES.items()}
_PIECE = re.compile(r"#|[0-4]\.{0,2}|\.{1,20}")


def _read(code: Code) -> Board:
    symbols = "".join(_SQUARES[piece] for piece in code.pieces("[.0-9a-eg-z]"))
    # The white squares that come with the last number may run past the end.
    if re.fullmatch("[5-9a-e]", code.body[-1:]) and len(symbols.rstrip(WHITE)) <= code.size.squares:
        symbols = symbols[: code.size.squares]
    return Board.from_squares(code.fold(symbols))


PUZZLINK = Puzzlink("Akari", ("akari", "lightup", "bijutsukan"), _read)


def write(board: Board) -> str:
    pieces = _PIECE.findall(board.symbols)
    # Like puzz.link, give a number at the very end its two white squares.
    if pieces[-1][0] in NUMBERS:
        pieces[-1] = pieces[-1].ljust(3, WHITE)
    body = "".join(_CODES[piece] for piece in pieces)
    return PUZZLINK.write(width=board.width, height=board.height, body=body)
