"""A board and its setting: all that templates/puzzles/play/game.html needs to know."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from functools import cached_property
from typing import Any, Self

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from puzzles.engine.levels import Level
from puzzles.game.diagram import Diagram
from puzzles.game.drills import Drill
from puzzles.game.interface import AnyGame
from puzzles.game.replies import Reply
from puzzles.models import DailyBoard, full_licence

LEVEL_NAMES = {
    Level.EASY: _("Easy"),
    Level.MIDDLE: _("Middle"),
    Level.HARD: _("Hard"),
    Level.SUNDAY: pgettext_lazy("level", "Sunday"),
    Level.BEYOND: _("Beyond"),
}


class Setting(StrEnum):
    DAILY = "daily"
    PRACTICE = "practice"
    # These save nothing in the browser and send no tally. An example is only stepped through.
    LESSON = "lesson"
    PLAYTEST = "playtest"
    EXAMPLE = "example"
    DRILL = "drill"


@dataclass(frozen=True)
class Puzzle:
    game: AnyGame
    board: Any
    answer: Any  # For hints and checks. It never reaches the page.
    level: Level
    setting: Setting
    url: str  # Plain forms post here; its fragments are beneath it.
    day: date | None = None
    number: int | None = None
    author: str = ""
    title: str = ""
    licence: str = ""  # What came with the board. A game's own pages give the game's credit.
    drill: Drill | None = None

    @classmethod
    def of_daily(cls, daily: DailyBoard, setting: Setting, url: str) -> Self:
        game, board = daily.get_game(), daily.board
        answer = game.play.read(board, daily.answer)
        board = game.as_stored(board, answer)
        labels = daily.author, daily.title or game.notation.title_of(board), daily.licence
        level = Level(daily.level)
        return cls(game, board, answer, level, setting, url, daily.day, daily.number, *labels)

    def describe(self, position: Any) -> Reply:
        if self.drill:
            return self.drill.describe(position)
        return self.game.play.describe(self.board, position)

    @property
    def start(self) -> Any:
        return self.drill.start if self.drill else self.game.play.start(self.board)

    @cached_property
    def line(self) -> str:
        return self.game.notation.write_for_page(self.board)

    @cached_property
    def code(self) -> str:
        return self.game.notation.encode(self.board)

    @property
    def heading(self) -> str:
        return _("%(name)s No. %(number)s") % {"name": self.game.name, "number": self.number}

    @property
    def full_licence(self) -> str:
        return full_licence(self.game, self.board, self.licence)

    @property
    def size(self) -> str:
        return self.game.maker.describe_size(self.board)

    @property
    def level_name(self) -> str:
        return str(LEVEL_NAMES[self.level])

    @property
    def par(self) -> int | None:
        return self.game.play.count_moves(self.answer)

    @property
    def most_moves(self) -> int:
        return self.game.play.most_moves(self.par or 0)

    @property
    def start_marks(self) -> str:
        return self.game.play.write(self.board, self.start)

    @property
    def diagram(self) -> Diagram:
        return self.game.display.diagram(self.board, self.game.play.start(self.board))

    @property
    def clues(self) -> str:
        return self.game.display.draw_clues(self.board)

    @property
    def on_paper(self) -> Diagram:
        return self.game.display.on_paper(self.board, self.game.play.start(self.board))

    @property
    def constraints(self) -> object:
        return self.game.play.constraints(self.board)

    @property
    def elsewhere(self) -> object:
        return self.game.notation.elsewhere(self.board)

    @property
    def is_in_guide(self) -> bool:
        return self.setting in (Setting.LESSON, Setting.EXAMPLE)

    @property
    def is_kept(self) -> bool:
        """Whether the browser records it."""
        return self.setting in (Setting.DAILY, Setting.PRACTICE)
