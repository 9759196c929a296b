"""Boards as HTML. A square has few states, so each is rendered from its template only once."""

from functools import lru_cache

from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from puzzles.games.lamps.engine.board import WHITE, Board, Position, Square
from puzzles.games.lamps.engine.play import assess
from puzzles.play.looks import Looks
from puzzles.play.marks import NAMES, write_marks

NO_MARKS = Position()


def draw_grid(board: Board, position: Position, looks: Looks, focus: Square | None) -> SafeString:
    """The rows of a playable board, each white square a button."""
    return _draw_rows(board, position, looks, playable=True, focus=focus)


def draw_picture(
    board: Board, position: Position = NO_MARKS, looks: Looks | None = None, *, label: str
) -> SafeString:
    """A board to look at. It needs lampsite/game.css and puzzles/squares.css."""
    rows = _draw_rows(board, position, looks or {}, playable=False, focus=None)
    return format_html('<div class="board lamps" role="img" aria-label="{}">{}</div>', label, rows)


def _draw_rows(
    board: Board, position: Position, looks: Looks, *, playable: bool, focus: Square | None
) -> SafeString:
    lit = assess(board, position.lamps).lit
    squares = [
        _draw_square(
            symbol,
            mark,
            bool(lit >> square & 1),
            tuple(looks.get(square, {}).items()),
            board.place(square) if playable else None,
            square == focus,
        )
        for square, (symbol, mark) in enumerate(
            zip(board.symbols, write_marks(board, position), strict=True)
        )
    ]
    opening = '<div role="row">' if playable else "<div>"
    return mark_safe(
        "".join(
            f"{opening}{''.join(squares[start : start + board.width])}</div>"
            for start in range(0, len(squares), board.width)
        )
    )


@lru_cache(maxsize=8192)
def _draw_square(
    symbol: str,
    mark: str,
    lit: bool,
    look: tuple[tuple[str, str], ...],
    place: tuple[int, int] | None,
    focused: bool,
) -> str:
    context = {
        "wall": "" if symbol == WHITE else symbol,
        "mark": NAMES[mark],
        "lit": lit,
        "look": dict(look),
        "place": place,
        "focused": focused,
    }
    return " ".join(render_to_string("puzzles/play/square.html", context).split())
