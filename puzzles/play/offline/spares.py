"""Practice boards to save. All of a day's visitors share them, so that none drains the stock."""

from typing import Any

from django.http import HttpRequest

from lampsite.core.memory import DayMemory
from puzzles.game.interface import AnyGame
from puzzles.play.fresh import fresh_board
from puzzles.schedule import practice

_spares: DayMemory[tuple[AnyGame, int], Any] = DayMemory(most=256)


def spare_board(request: HttpRequest, game: AnyGame, number: int) -> Any | None:
    """Boards numbered in turn climb through the first three levels."""
    board = _spares.get((game, number))
    if board is not None and not practice.is_daily(game, board):  # It may since have become one.
        return board
    levels = list(game.levels)[:3]
    level = levels[number % len(levels)]
    board = fresh_board(request, practice.Kind(game, level, game.maker.daily_sizes[level]))
    return _spares.keep((game, number), board)
