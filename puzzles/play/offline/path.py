"""The solver's path: each hint from the start to the answer, for help with no network."""

import json
from collections.abc import Iterator
from contextlib import suppress

from django.http import HttpRequest
from django.utils.translation import gettext as _

from puzzles.engine.budget import Budget, OutOfBudget
from puzzles.game.replies import Reply
from puzzles.play import work_limit
from puzzles.play.puzzle import Puzzle

MOST_BYTES = 1_500_000  # and one last step
_WORK_PER_STEP = 100  # To draw it. Each character of its marks is one more.
_WORK_PER_REVEAL = 2_000

_paths: work_limit.Results[str] = work_limit.Results(most=128)


def path_json(request: HttpRequest, puzzle: Puzzle) -> str:
    def walk(budget: Budget) -> str:
        return f"[{','.join(_steps(puzzle, budget))}]"

    return _paths.of(request, (puzzle.game, puzzle.line, puzzle.par), walk)


def _steps(puzzle: Puzzle, budget: Budget) -> Iterator[str]:
    """A path that is cut short still ends at the answer, which is all that Check needs."""
    game, board = puzzle.game, puzzle.board
    position, room = game.play.start(board), MOST_BYTES
    # With the budget spent, hints go on, from the answer. They get an allowance of their own.
    for_reveals = Budget(budget.left // 4)
    with suppress(OutOfBudget):
        while room > 0:
            hint = game.hint(board, position, puzzle.answer, budget, earlier=1)
            try:
                budget.spend(_WORK_PER_STEP + len(hint.applied))
            except OutOfBudget:
                for_reveals.spend(_WORK_PER_REVEAL)
            yield (step := _as_json(hint))
            room -= len(step) + 1
            position = game.play.read(board, hint.applied)
            if game.play.describe(board, position).solved:
                return
    rest = _("More hints for this board need a connection. Apply fills in the whole answer.")
    answer = game.play.write(board, puzzle.answer)
    yield _as_json(Reply(rest, _("Hint · From the answer"), applied=answer))


def _as_json(hint: Reply) -> str:
    step = {"marks": hint.applied, "html": hint.html(), "nudge": hint.nudge and hint.nudge.html()}
    return json.dumps(step, separators=(",", ":"))
