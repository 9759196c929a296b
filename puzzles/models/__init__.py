from puzzles.models.daily import DailyBoard, FrozenBoardError, SchedulingRun
from puzzles.models.desk import CandidateSearch, ReplacedBoard
from puzzles.models.feed import FeedIdentity
from puzzles.models.notes import DayNote, note_for
from puzzles.models.practice import PracticeBoard
from puzzles.models.stored import fingerprint_of, full_licence

__all__ = [
    "CandidateSearch",
    "DailyBoard",
    "DayNote",
    "FeedIdentity",
    "FrozenBoardError",
    "PracticeBoard",
    "ReplacedBoard",
    "SchedulingRun",
    "fingerprint_of",
    "full_licence",
    "note_for",
]
