"""Nudge, Hint, Check and the replay, for any game."""

from dataclasses import replace
from functools import partial
from typing import Any

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from puzzles.engine.budget import Budget, OutOfBudget
from puzzles.game.logic_game import LogicGame
from puzzles.game.replies import Frame, Reply
from puzzles.play import work_limit
from puzzles.play.puzzle import Puzzle

HELP_ACTIONS = ("nudge", "hint", "check")

_hints: work_limit.Results[Reply] = work_limit.Results(most=256)
_replays: work_limit.Results[str] = work_limit.Results(most=16)


def help_with(request: HttpRequest, puzzle: Puzzle, position: Any, action: str) -> Reply:
    game, board = puzzle.game, puzzle.board
    if puzzle.drill:
        shown = replace(puzzle.drill.show(), helped=True)
        return shown if action == "hint" else puzzle.describe(position)
    if (standing := game.play.describe(board, position)).solved:
        return standing
    earlier, near = (count_in(request.POST.get(name, "")) for name in ("hints", "near"))
    answer, hint = puzzle.answer, game.hint
    if isinstance(game, LogicGame):
        if action == "check":
            return game.check(board, position, answer)
        earlier, near = 0, min(near, board.width * board.height - 1)
        hint = partial(game.hint, near=near)
    elif action != "hint":
        return standing

    def work(budget: Budget) -> Reply:
        if isinstance(game, LogicGame) and action == "nudge":
            return game.nudge(board, position, answer, budget, near)
        return replace(hint(board, position, answer, budget, earlier), helped=True)

    marks = game.play.write(board, position)
    return _hints.of(request, (game, puzzle.line, puzzle.par, marks, action, earlier, near), work)


def count_in(text: str) -> int:
    return int(text) if text.isdecimal() and len(text) < 7 else 0


def replay_html(request: HttpRequest, puzzle: Puzzle) -> str:
    def draw(budget: Budget) -> str:
        return render_to_string("puzzles/play/frames.html", {"frames": frames_of(puzzle, budget)})

    return _replays.of(request, (puzzle.game, puzzle.line, puzzle.par), draw)


def frames_of(puzzle: Puzzle, budget: Budget | None = None) -> list[Frame]:
    try:
        return puzzle.game.replay(puzzle.board, puzzle.answer, budget or Budget.for_request())
    except OutOfBudget:
        ending = Reply(_("Explaining this board takes more work than is allowed."), _("No replay"))
        return [Frame(puzzle.start_marks, ending)]
