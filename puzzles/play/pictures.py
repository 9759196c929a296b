from typing import Any

from django.utils.safestring import SafeString

from puzzles.game import AnyGame
from puzzles.parts.drawing import Scene
from puzzles.parts.replies import Looks


def draw_picture(
    game: AnyGame, board: Any, position: Any = None, looks: Looks | None = None, *, label: str
) -> SafeString:
    """A board to look at, by default unsolved. It needs board.css and the game's styles."""
    position = game.start(board) if position is None else position
    return game.draw(board, position, Scene(looks or {}, label))
