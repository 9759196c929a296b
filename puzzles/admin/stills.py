"""The players' board drawing, fitted to the desk's square frames."""

from typing import Any, NamedTuple

from django.utils.html import format_html
from django.utils.safestring import SafeString

from puzzles.editing.verdict import judge_stored
from puzzles.game.interface import AnyGame
from puzzles.game.replies import Frame, Looks
from puzzles.models import DailyBoard, ReplacedBoard
from puzzles.play.stills import draw_still


class Pictures(NamedTuple):
    board: SafeString
    answer: SafeString


def picture(
    game: AnyGame, board: Any, position: Any = None, looks: Looks | None = None, label: str = ""
) -> SafeString:
    label = label or f"{game.name} board, {game.maker.describe_size(board)}"
    drawn = draw_still(game, board, position, looks, label=label)
    return format_html('<div class="diagram">{}</div>', drawn)


def picture_of_step(game: AnyGame, board: Any, frame: Frame) -> SafeString:
    position = game.play.read(board, frame.marks)
    return picture(game, board, position, frame.reply.looks, f"The board at: {frame.reply.title}")


def pictures_of(daily: DailyBoard) -> Pictures:
    return Pictures(picture(daily.get_game(), daily.board), _answer(daily))


def thumbnail(daily: DailyBoard) -> SafeString:
    """Where a title would give the answer away, the answer is what tells boards apart."""
    return (
        _answer(daily) if daily.get_game().hides_title else picture(daily.get_game(), daily.board)
    )


def thumbnail_of_replaced(old: ReplacedBoard) -> SafeString:
    """As `thumbnail`, for a board whose answer is not stored."""
    game = old.get_game()
    answer = judge_stored(game, old.grid).verdict.answer if game.hides_title else None
    return picture(game, old.board, answer)


def _answer(daily: DailyBoard) -> SafeString:
    game, board = daily.get_game(), daily.board
    answer = game.play.read(board, daily.answer)
    return picture(game, board, answer, label=f"The answer to {daily}")
