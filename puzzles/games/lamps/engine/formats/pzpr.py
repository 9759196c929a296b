"""The rows of a pzprv3 file for Akari."""

from puzzles.games.lamps.engine.board import NUMBERS, WALL, WHITE, Board
from puzzles.games.lamps.engine.formats import text
from puzzles.toolkit.formats import Pzpr

# Here # is the player's lamp and + a dot, so both are white squares.
PZPR = Pzpr({".": WHITE, "#": WHITE, "+": WHITE, "-": WALL, **{n: n for n in NUMBERS}}, text.read)


def write(board: Board) -> str:
    rows = ("".join(f"{symbol} " for symbol in row.replace(WALL, "-")) for row in board.rows)
    return "\n".join(("pzprv3", "lightup", str(board.height), str(board.width), *rows))
