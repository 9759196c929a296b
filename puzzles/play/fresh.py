from typing import Any

from django.http import HttpRequest

from puzzles.engine.budget import Budget
from puzzles.play import work_limit
from puzzles.play.write_lock import without_queueing
from puzzles.schedule import practice


def fresh_board(request: HttpRequest, kind: practice.Kind) -> Any | None:
    """A practice board from the stock or, failing that, made now. None if no search found one."""
    with without_queueing():
        board = practice.take_from_stock(kind)
    if board is None:
        board = practice.make(kind, Budget(work_limit.QUICK_WORK))
    if board is None:
        board = work_limit.work_slowly(request, lambda budget: practice.make(kind, budget))
    return board
