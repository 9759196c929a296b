from puzzles.models.daily import DailyBoard, FrozenBoardError, SchedulingRun
from puzzles.models.practice import PracticeBoard
from puzzles.models.stored import fingerprint_of

__all__ = ["DailyBoard", "FrozenBoardError", "PracticeBoard", "SchedulingRun", "fingerprint_of"]
