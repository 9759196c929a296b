"""The players' board drawing, fitted to the desk's square frames."""

from django.utils.html import format_html
from django.utils.safestring import SafeString

from puzzles.games.lamps.engine.board import Board, Position
from puzzles.play.drawing import NO_MARKS, draw_picture
from puzzles.play.looks import Looks


def picture(
    board: Board, position: Position = NO_MARKS, looks: Looks | None = None, label: str = ""
) -> SafeString:
    # The CSP allows no inline style, so a tall board picks its width from the style sheet.
    tenths = min(10, max(1, 10 * board.width // board.height))
    label = label or f"Board of {board.height} rows by {board.width} columns"
    return format_html(
        '<div class="picture" data-tenths="{}">{}</div>',
        tenths,
        draw_picture(board, position, looks, label=label),
    )
