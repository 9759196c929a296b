"""A board and its setting: all that templates/puzzles/play/game.html needs to know."""

import json
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import Self

from puzzles.games.lamps.engine.board import Board, Squares
from puzzles.games.lamps.engine.formats import write_board
from puzzles.models import DailyBoard
from puzzles.play.links import code_of
from puzzles.toolkit.levels import Level


class Kind(StrEnum):
    DAILY = "daily"
    PRACTICE = "practice"
    # These two save nothing in the browser and send no tally.
    LESSON = "lesson"
    PLAYTEST = "playtest"


@dataclass(frozen=True)
class Game:
    board: Board
    answer: Squares  # For hints and checks. It never reaches the page.
    level: Level
    kind: Kind
    url: str  # Plain forms post here; its fragments are beneath it.
    day: date | None = None
    number: int | None = None
    author: str = ""

    @classmethod
    def of_daily(cls, daily: DailyBoard, kind: Kind, url: str) -> Self:
        level = Level(daily.level)
        answer = daily.answer_lamps
        return cls(daily.board, answer, level, kind, url, daily.day, daily.number, daily.author)

    @property
    def code(self) -> str:
        return code_of(self.board)

    @property
    def size(self) -> str:
        return f"{self.board.width}×{self.board.height}"

    @property
    def record_key(self) -> str:
        """Where the browser keeps this game; empty if it does not."""
        keys = {Kind.DAILY: f"lamps:{self.day}", Kind.PRACTICE: f"board:{self.code}"}
        return keys.get(self.kind, "")

    @property
    def runs_json(self) -> str:
        """Which squares share a run, so that the page can draw light without knowing the rules."""
        return json.dumps(self.board.runs, separators=(",", ":"))

    @property
    def puzzlink(self) -> str:
        return write_board(self.board, "puzzlink").strip()
