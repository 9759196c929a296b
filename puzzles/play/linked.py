"""Boards that live in their own address. Anyone can write one, so each is judged before play."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from django.http import HttpRequest

from puzzles.engine.board import BoardError
from puzzles.engine.budget import Budget
from puzzles.game.interface import AnyGame
from puzzles.game.verdicts import Verdict
from puzzles.play import work_limit
from puzzles.play.puzzle import Puzzle, Setting

_verdicts: work_limit.Results[Verdict[Any]] = work_limit.Results(most=1024)


@lru_cache(maxsize=64)
def board_in(game: AnyGame, code: str) -> Any:
    return game.notation.decode(code)


def is_judged(game: AnyGame, board: Any) -> bool:
    return (game, game.notation.write(board)) in _verdicts


def linked_puzzle(request: HttpRequest, game: AnyGame, board: Any) -> Puzzle:
    """Raises BoardError, with the reason, for a board that cannot be played."""

    def judge(budget: Budget) -> Verdict[Any]:
        return replace(game.judge(board, budget), exhibits=tuple)  # They hold every step.

    # By its line, because a board holds on to the tables that judging it has built.
    verdict = _verdicts.of(request, (game, game.notation.write(board)), judge)
    if verdict.answer is None:
        raise BoardError(verdict.problem)
    return puzzle_of(game, board, verdict, Setting.PRACTICE)


def puzzle_of(game: AnyGame, board: Any, verdict: Verdict[Any], setting: Setting) -> Puzzle:
    url, title = game.link_to(board), game.notation.title_of(board)
    return Puzzle(game, board, verdict.answer, verdict.level, setting, url, title=title)
