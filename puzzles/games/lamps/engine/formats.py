"""Lamps as text, puzz.link's Akari, pzprv3 files and Tatham's Light Up."""

import re

from puzzles.engine.board import gettext_noop as _
from puzzles.engine.formats import Code, Grid, Legend, Puzzlink, Pzpr, Reader, Tatham, Text
from puzzles.engine.formats.puzzlink import GAPS
from puzzles.engine.formats.tatham import read_squares, write_squares
from puzzles.games.lamps.engine.board import NUMBERS, WALL, WHITE, Board

LONGEST_SIDE = 100  # of a board that a command reads

_NUMBERS = {number: number for number in NUMBERS}
_LEGEND = Legend(
    dict.fromkeys(".-_", WHITE) | dict.fromkeys("#xXB", WALL) | _NUMBERS,
    blank=WHITE,
    advice=_("Write . for white, # for a wall, or 0 to 4."),
    faults={
        **dict.fromkeys("56789", _("a wall's number is 0 to 4, not %(found)s.")),
        " ": _("a space inside a row. Write . for a white square."),
    },
    # Beside another wall in a corner, a 2, 3 or 4 could not get its lamps.
    opening_numbers=("0", "1"),
)
_IN_A_LINK = {
    ".": WALL,
    **{f"{int(n) + 5 * whites:x}": n + WHITE * whites for n in NUMBERS for whites in range(3)},
    **{letter: WHITE * count for count, letter in enumerate(GAPS, 1)},
}
_FOR_A_LINK = {squares: code for code, squares in _IN_A_LINK.items()}
# Here # is the player's lamp and + a dot, so both are white squares.
_IN_PZPR = {".": WHITE, "#": WHITE, "+": WHITE, "-": WALL} | _NUMBERS


def _read_grid(grid: Grid) -> Board:
    return Board.from_squares(grid.rows)


def _read_link(code: Code) -> Board:
    symbols = "".join(_IN_A_LINK[piece] for piece in code.pieces("[.0-9a-eg-z]"))
    # The white squares that come with the last number may run past the end.
    if re.fullmatch("[5-9a-e]", code.body[-1:]) and len(symbols.rstrip(WHITE)) <= code.size.squares:
        symbols = symbols[: code.size.squares]
    return Board.from_squares(code.fold(symbols))


def _spell_link(board: Board) -> str:
    pieces = re.findall(r"#|[0-4]\.{0,2}|\.{1,20}", board.symbols)
    # Like puzz.link, give a number at the very end its two white squares.
    if pieces[-1][0] in NUMBERS:
        pieces[-1] = pieces[-1].ljust(3, WHITE)
    return f"{board.width}/{board.height}/{''.join(_FOR_A_LINK[piece] for piece in pieces)}"


def _read_id(code: Code) -> Board:
    symbols = [square.replace("B", WALL) or WHITE for square in read_squares(code, "[0-4B]")]
    return Board.from_squares(code.fold(symbols))


def _write_id(board: Board) -> str:
    body = write_squares(symbol.strip(WHITE) for symbol in board.symbols.replace(WALL, "B"))
    return f"{board.width}x{board.height}:{body}"


def _write_pzpr(board: Board) -> str:
    rows = ("".join(f"{symbol} " for symbol in row.replace(WALL, "-")) for row in board.rows)
    return "\n".join(("pzprv3", "lightup", str(board.height), str(board.width), *rows))


FORMATS = Reader(
    LONGEST_SIDE,
    Text(_LEGEND, _read_grid, lambda board: board.rows),
    Puzzlink("Akari", ("akari", "lightup", "bijutsukan"), _read_link, _spell_link),
    Tatham("Light Up", "lightup", "([bsd][0-9]*|r)*", _read_id, _write_id),
    Pzpr(_IN_PZPR, _read_grid, _write_pzpr),
)
