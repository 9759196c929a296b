"""pzprv3 files, as puzz.link saves them."""

import re
from collections import deque

from puzzles.games.lamps.engine.board import NUMBERS, WALL, WHITE, Board
from puzzles.games.lamps.engine.formats import puzzlink
from puzzles.games.lamps.engine.formats.lines import Line, quoted
from puzzles.games.lamps.engine.formats.sizes import Size, read_side

# Here # is the player's lamp and + a dot, so both are white squares.
_SQUARES = {".": WHITE, "#": WHITE, "+": WHITE, "-": WALL, **{n: n for n in NUMBERS}}
_STRING = re.compile(r'"(?:[^"\\]|\\.?)*"?')


def starts_file(line: Line) -> bool:
    return re.fullmatch(r"pzprv3(\.[0-9]+)?", line.text.strip()) is not None


def take_file(lines: deque[Line], max_side: int) -> Board:
    """Read one file off the front of `lines`."""
    first = lines.popleft()

    def take(what: str) -> Line:
        _skip_blanks(lines)
        if not lines:
            raise first.error(f"this pzprv3 file is cut short: it ends before {what}.")
        return lines.popleft()

    def take_side(name: str) -> int:
        line = take(f"the board's {name}")
        return read_side(line, name, line.text, max_side)

    kind = take("the puzzle's type")
    if kind.text.strip().lower() not in puzzlink.NAMES:
        raise kind.error(f"this file holds a {quoted(kind.text.strip())} puzzle, not Akari.")
    size = Size(take_side("height"), take_side("width"))
    rows = tuple(
        _read_row(take(f"row {row} of {size.height}"), row, size.width)
        for row in range(1, size.height + 1)
    )
    _skip_second_grid(lines, size)
    _skip_notes(lines)
    return Board(rows)


def write(board: Board) -> str:
    rows = ("".join(f"{symbol} " for symbol in row.replace(WALL, "-")) for row in board.rows)
    return "\n".join(("pzprv3", "lightup", str(board.height), str(board.width), *rows))


def _read_row(line: Line, row: int, width: int) -> str:
    codes = line.text.split()
    for column, code in enumerate(codes, 1):
        if code not in _SQUARES:
            raise line.error(f"row {row}, column {column}: {quoted(code)} is not a square.")
    if len(codes) != width:
        raise line.error(f"row {row} has {len(codes)} squares, expected {width}.")
    return "".join(_SQUARES[code] for code in codes)


def _skip_blanks(lines: deque[Line]) -> None:
    while lines and not lines[0].text.strip():
        lines.popleft()


def _skip_second_grid(lines: deque[Line], size: Size) -> None:
    _skip_blanks(lines)
    rows = []
    while lines and (codes := lines[0].text.split()) and all(len(code) == 1 for code in codes):
        rows.append(lines.popleft())
    if rows and len(rows) != size.height:
        raise rows[0].error(
            f"the file declares {size.height} rows, but has {size.height + len(rows)}."
        )


def _skip_notes(lines: deque[Line]) -> None:
    """Pass over `info:{...}` and `history:{...}`, which may take many lines."""
    depth = 0
    while lines and not starts_file(lines[0]):
        text = lines[0].text.strip()
        if depth <= 0 and text and not text.startswith(("info:", "history:")):
            return
        bare = _STRING.sub("", lines.popleft().text)
        depth += bare.count("{") - bare.count("}")
