from typing import Any

from django.utils.safestring import SafeString

from puzzles.game.interface import AnyGame
from puzzles.game.replies import Looks
from puzzles.game.squares import Scene


def draw_still(
    game: AnyGame, board: Any, position: Any = None, looks: Looks | None = None, *, label: str
) -> SafeString:
    """A board to look at, by default unsolved. It needs board.css and the game's styles."""
    position = game.play.start(board) if position is None else position
    return game.display.draw(board, position, Scene(looks or {}, label))
