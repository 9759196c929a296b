"""The body of a game ID for Simon Tatham's Light Up."""

from puzzles.games.lamps.engine.board import WALL, WHITE, Board
from puzzles.toolkit.formats import Code, Tatham
from puzzles.toolkit.formats.tatham import read_squares, write_squares

_SYMBOLS = {"": WHITE, "B": WALL}
_CODES = {symbol: code for code, symbol in _SYMBOLS.items()}


def _read(code: Code) -> Board:
    symbols = [_SYMBOLS.get(square, square) for square in read_squares(code, "[0-4B]")]
    return Board.from_squares(code.fold(symbols))


TATHAM = Tatham("Light Up", "lightup", parameters="([bsd][0-9]*|r)*", read=_read)


def write(board: Board) -> str:
    body = write_squares(_CODES.get(symbol, symbol) for symbol in board.symbols)
    return f"{board.width}x{board.height}:{body}"
