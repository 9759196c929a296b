"""Judging unpublished boards again, after the operator has added words to avoid."""

from collections.abc import Iterator

from puzzles.editing.verdict import judge_stored
from puzzles.game.interface import AnyGame
from puzzles.models import DailyBoard, PracticeBoard
from puzzles.schedule import dailies


def recheck(game: AnyGame) -> Iterator[str]:
    """A sentence for each daily with a problem. An editor's work is never thrown away."""
    for stocked in PracticeBoard.objects.filter(game=game.slug):
        if judge_stored(game, stocked.grid).verdict.problem:
            stocked.delete()
    for daily in DailyBoard.objects.of(game).future():
        _game, board, verdict = judge_stored(game, daily.grid)
        as_judged = DailyBoard.objects.future().filter(pk=daily.pk, revision=daily.revision)
        par = game.play.count_moves(game.play.read(board, daily.answer))
        problem = verdict.problem
        if not problem and game.play.count_moves(verdict.answer) != par:
            problem = f"Its par of {par} can now be beaten."
        if not problem:
            # Where there are several best answers, another may now be the one to show.
            answer = game.play.write(board, verdict.answer)
            as_judged.exclude(answer=answer).update(answer=answer)
        elif daily.is_edited:
            yield f"{daily}: {problem} It was reviewed, so replace it at the desk."
        elif as_judged.delete()[0]:
            dailies.ensure_board(game, daily.day)
            yield f"{daily}: {problem} It was made again."
