from typing import Any

from django.http import HttpRequest

from puzzles import costly, practice
from puzzles.play.write_lock import without_queueing
from puzzles.toolkit.budget import Budget


def fresh_board(request: HttpRequest, kind: practice.Kind) -> Any | None:
    """A practice board from the stock or, failing that, made now. None if no search found one."""
    with without_queueing():
        board = practice.take_from_stock(kind)
    if board is None:
        board = practice.make(kind, Budget(costly.QUICK_WORK))
    if board is None:
        board = costly.work_slowly(request, lambda budget: practice.make(kind, budget))
    return board
