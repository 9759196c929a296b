"""Game IDs and save files of Light Up, from Simon Tatham's Portable Puzzle Collection."""

import re
from collections import deque
from string import ascii_lowercase
from urllib.parse import unquote

from puzzles.games.lamps.engine.board import NUMBERS, WALL, WHITE, Board
from puzzles.games.lamps.engine.formats.lines import Line, quoted
from puzzles.games.lamps.engine.formats.sizes import Size

_SQUARES = {
    "B": WALL,
    **{number: number for number in NUMBERS},
    **{letter: WHITE * count for count, letter in enumerate(ascii_lowercase, 1)},
}
_CODES = {squares: code for code, squares in _SQUARES.items()}
_PIECE = re.compile(r"\.{1,26}|.")
_PARAMETERS = re.compile(r"([0-9]+)x([0-9]+)(?:[a-z][a-z0-9]*)?")
# An ID stands alone, or follows the # in the address of the game's web version.
_ID = re.compile(
    rf"(?:https?://[^#]*/(?P<game>\w+)\.html#)?"
    rf"(?P<parameters>{_PARAMETERS.pattern})(?::(?P<body>.+)|#(?P<seed>\w+))"
)
_RECORD = re.compile(r"([A-Z]+) *:([0-9]{1,9}):(.*)")


def find(word: str) -> re.Match[str] | None:
    match = _ID.fullmatch(unquote(word))
    # With x and # for walls, 1x0#2 is a row of squares: no game is so small.
    if match and match["seed"] and re.match("[01]x|[0-9]+x[01]#", match["parameters"] + "#"):
        return None
    return match


def read(line: Line, game_id: re.Match[str], max_side: int) -> Board:
    if game_id["game"] not in (None, "lightup"):
        raise line.error(f"this link holds a game of {quoted(game_id['game'])}, not Light Up.")
    if game_id["seed"]:
        raise line.error(
            "a random seed holds no board; copy the game ID instead (Game, then Specific)."
        )
    return _read_body(line, game_id["body"], _read_size(line, game_id["parameters"], max_side))


def starts_save_file(line: Line) -> bool:
    return line.text.lstrip().startswith("SAVEFILE:")


def take_save_file(lines: deque[Line], max_side: int) -> Board:
    """Read one save file off the front of `lines`."""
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
            raise first.error(f"this save file is damaged or cut short: it has no {key} record.")
    game, parameters, body = records["GAME"], records["CPARAMS"], records["DESC"]
    if game.text != "Light Up":
        raise game.error(f"this save file holds a game of {quoted(game.text)}, not Light Up.")
    return _read_body(body, body.text, _read_size(parameters, parameters.text, max_side))


def write(board: Board) -> str:
    body = "".join(_CODES[piece] for piece in _PIECE.findall(board.symbols))
    return f"{board.width}x{board.height}:{body}"


def _read_size(line: Line, parameters: str, max_side: int) -> Size:
    match = _PARAMETERS.fullmatch(parameters)
    if not match:
        raise line.error(f"expected a size such as 7x7, but found {quoted(parameters)}.")
    return Size.read(line, width=match[1], height=match[2], max_side=max_side)


def _read_body(line: Line, body: str, size: Size) -> Board:
    for place, code in enumerate(body, 1):
        if code not in _SQUARES:
            raise line.error(f"character {place} of the game ID's board, {code!r}, means nothing.")
    return size.fold(line, "".join(_SQUARES[code] for code in body), "game ID")
