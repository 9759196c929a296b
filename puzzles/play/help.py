"""Hint, Check and the replay, for any game."""

from dataclasses import replace
from typing import Any

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from puzzles.engine.budget import Budget, OutOfBudget
from puzzles.game.logic_game import LogicGame
from puzzles.game.replies import Frame, Reply
from puzzles.play import work_limit
from puzzles.play.puzzle import Puzzle

HELP_ACTIONS = ("check", "hint")

_hints: work_limit.Results[Reply] = work_limit.Results(most=256)
_replays: work_limit.Results[str] = work_limit.Results(most=16)


def help_with(request: HttpRequest, puzzle: Puzzle, position: Any, action: str) -> Reply:
    game, board = puzzle.game, puzzle.board
    if (standing := game.play.describe(board, position)).solved:
        return standing
    if action == "check":
        return (
            game.check(board, position, puzzle.answer) if isinstance(game, LogicGame) else standing
        )
    earlier = count_in(request.POST.get("hints", ""))

    def hint(budget: Budget) -> Reply:
        return replace(game.hint(board, position, puzzle.answer, budget, earlier), helped=True)

    marks = game.play.write(board, position)
    return _hints.of(request, (game, puzzle.line, marks, earlier), hint)


def count_in(text: str) -> int:
    return int(text) if text.isdecimal() and len(text) < 7 else 0


def replay_html(request: HttpRequest, puzzle: Puzzle) -> str:
    def draw(budget: Budget) -> str:
        return render_to_string("puzzles/play/frames.html", {"frames": frames_of(puzzle, budget)})

    return _replays.of(request, (puzzle.game, puzzle.line), draw)


def frames_of(puzzle: Puzzle, budget: Budget | None = None) -> list[Frame]:
    try:
        return puzzle.game.replay(puzzle.board, puzzle.answer, budget or Budget.for_request())
    except OutOfBudget:
        ending = Reply(_("Explaining this board takes more work than is allowed."), _("No replay"))
        return [Frame(puzzle.start_marks, ending)]
