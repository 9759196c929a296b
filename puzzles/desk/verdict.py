"""What the desk says about a board before it goes on a day."""

from dataclasses import dataclass
from datetime import date

from puzzles.games.lamps.engine.analysis import Analysis, analyse
from puzzles.games.lamps.engine.board import Board
from puzzles.games.lamps.engine.levels import DAILY_SIZE
from puzzles.models import DailyBoard, PracticeBoard, ReplacedBoard, fingerprint_of
from puzzles.toolkit.budget import Budget, OutOfBudget
from puzzles.toolkit.levels import Level, level_for

LONGEST_SIDE = 25


@dataclass(frozen=True)
class Verdict:
    """`problem` says why the board cannot be a daily, and is empty if it can."""

    board: Board
    analysis: Analysis | None
    problem: str = ""

    @property
    def level(self) -> Level | None:
        return self.analysis.level if self.analysis else None


def judge(board: Board) -> Verdict:
    """Uses one request's work at most, as a player's hint must."""
    if max(board.height, board.width) > LONGEST_SIDE:
        limit = f"{LONGEST_SIDE}×{LONGEST_SIDE}"
        return Verdict(board, None, f"Too large: the site plays boards up to {limit}.")
    if not board.white:
        return Verdict(board, None, "All walls: there is nothing to light.")
    try:
        analysis = analyse(board, Budget.for_request())
    except OutOfBudget:
        return Verdict(board, None, "The work budget ran out before there was a verdict.")
    if not analysis.answers:
        return Verdict(board, analysis, "No answer: no set of lamps obeys all the rules.")
    if analysis.explanation is None:
        return Verdict(board, analysis, "Several answers: a daily board needs exactly one.")
    if not analysis.explanation.solved:
        return Verdict(board, analysis, "One answer, but reasoning stalls before it gets there.")
    return Verdict(board, analysis)


def scheduled_twin(board: Board) -> DailyBoard | None:
    """The daily board that is this one, or a turn or reflection of it."""
    return DailyBoard.objects.filter(fingerprint=fingerprint_of(board)).first()


def unscheduled_twins(board: Board) -> list[str]:
    """The names of twins that do not stand in this board's way."""
    fingerprint = fingerprint_of(board)
    names = [str(twin) for twin in ReplacedBoard.objects.filter(fingerprint=fingerprint)[:3]]
    if PracticeBoard.objects.filter(fingerprint=fingerprint).exists():
        names.append("a practice board in stock, which this one would take out of stock")
    return names


def weekday_warning(board: Board, level: str, day: date) -> str:
    """Why the board does not suit that day of the week; empty if it does."""
    usual = level_for(day)
    side = DAILY_SIZE[usual]
    if level == usual and board.height == board.width == side:
        return ""
    return (
        f"This board does not suit a {day:%A}: it is {board.width}×{board.height}, level {level}, "
        f"and players expect {side}×{side}, level {usual}."
    )
