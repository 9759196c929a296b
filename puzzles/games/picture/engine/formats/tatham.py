"""The body of a game ID for Simon Tatham's Pattern."""

from puzzles.games.picture.engine.board import Board
from puzzles.games.picture.engine.formats.clues import board_of
from puzzles.toolkit.errors import gettext_noop as _
from puzzles.toolkit.formats import Code, Tatham


def _read(code: Code) -> Board:
    code.pieces(r"[0-9]{1,3}(?![0-9])(\.(?=[0-9]))?|/")
    clues = code.body.split("/")
    if len(clues) != sum(code.size):
        cause = _(
            "found %(found)s clues, expected %(expected)s "
            "for a board %(height)s high and %(width)s wide."
        )
        parts = {"found": len(clues), "expected": sum(code.size), **code.size._asdict()}
        raise code.line.error(cause, **parts)
    return board_of(code, [[int(run) for run in clue.split(".") if run] for clue in clues])


TATHAM = Tatham("Pattern", "pattern", parameters="", read=_read)


def write(board: Board, no_runs: str = "") -> str:
    clues = (".".join(map(str, clue)) or no_runs for clue in (*board.columns, *board.rows))
    return f"{board.width}x{board.height}:{'/'.join(clues)}"
