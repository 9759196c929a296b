"""The players' board drawing, fitted to the desk's square frames."""

from typing import Any

from django.utils.html import format_html
from django.utils.safestring import SafeString

from puzzles.game import AnyGame
from puzzles.models.stored import StoredBoard
from puzzles.parts.replies import Looks
from puzzles.play.pictures import draw_picture


def picture(
    game: AnyGame, board: Any, position: Any = None, looks: Looks | None = None, label: str = ""
) -> SafeString:
    rows, columns = game.shape(board)
    # The CSP allows no inline style, so a tall board picks its width from the style sheet.
    tenths = min(10, max(1, 10 * columns // rows))
    label = label or f"{game.name} board, {game.describe_size(board)}"
    return format_html(
        '<div class="picture" data-tenths="{}">{}</div>',
        tenths,
        draw_picture(game, board, position, looks, label=label),
    )


def picture_of(stored: StoredBoard) -> SafeString:
    return picture(stored.rules, stored.board)
