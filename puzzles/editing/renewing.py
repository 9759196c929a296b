"""New boards for the future days that no editor has reviewed or changed."""

from datetime import date

from puzzles.editing import changes, history, placing
from puzzles.editing.verdict import judge, scheduled_twin
from puzzles.engine.board import GenerationError
from puzzles.engine.budget import Budget
from puzzles.game.interface import AnyGame
from puzzles.models import DailyBoard
from puzzles.schedule import dailies

_MOST_TRIES = 20


def renew(game: AnyGame, day: date) -> bool:
    """False if the day has been published or edited by now. It stays free for editors' boards."""
    renewable = DailyBoard.objects.of(game).future().untouched().filter(day=day)
    for _ in range(_MOST_TRIES):
        if not renewable.exists():
            return False
        board = dailies.make_board(game, day).board
        judged = judge(game, board, Budget.for_command())
        with changes.locked():
            before = renewable.first()
            if before and not (before.holds(board) or scheduled_twin(game, board)):
                planned = placing.plan(before, judged, {}, "Renewed with a fresh board", ())
                planned.daily.untouched_revision = planned.daily.revision
                placing.store(history.stand_in(history.COMMAND_LINE), [planned])
                return True
    raise GenerationError("Every board that was made was a twin of a stored one.")
