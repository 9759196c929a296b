"""New boards for the future days that no editor has reviewed or changed."""

from datetime import date

from puzzles import schedule
from puzzles.desk import editing, history, placing
from puzzles.desk.verdict import judge, scheduled_twin
from puzzles.game import AnyGame
from puzzles.models import DailyBoard
from puzzles.toolkit.budget import Budget
from puzzles.toolkit.errors import GenerationError

_MOST_TRIES = 20


def renew(game: AnyGame, day: date) -> bool:
    """False if the day has been published or edited by now. It stays free for editors' boards."""
    renewable = DailyBoard.objects.of(game).future().untouched().filter(day=day)
    for _ in range(_MOST_TRIES):
        if not renewable.exists():
            return False
        board = schedule.make_board(game, day).board
        judged = judge(game, board, Budget.for_command())
        with editing.locked():
            before = renewable.first()
            if before and not (before.holds(board) or scheduled_twin(game, board)):
                planned = placing.plan(before, judged, {}, "Renewed with a fresh board", ())
                planned.daily.untouched_revision = planned.daily.revision
                placing.store(history.stand_in(history.COMMAND_LINE), [planned])
                return True
    raise GenerationError("Every board that was made was a twin of a stored one.")
