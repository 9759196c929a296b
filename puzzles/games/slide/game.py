"""Slide, as the site sees it."""

import random
from collections.abc import Mapping, Sequence
from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from puzzles.engine.board import Labelled
from puzzles.engine.budget import Budget
from puzzles.engine.levels import Level
from puzzles.game.diagram import Diagram
from puzzles.game.replies import Frame, MoveRefusedError, Reply
from puzzles.game.squares import Scene, square_in
from puzzles.game.verdicts import Report, Verdict
from puzzles.game.word_games import WordGame, site_vocabulary
from puzzles.games.slide import codes, diagram, drawing, remarks, verdicts
from puzzles.games.slide.engine import generator, reading
from puzzles.games.slide.engine.board import WIDTH, Board, Position, push
from puzzles.games.slide.engine.levels import ROWS
from puzzles.games.slide.marks import read_marks, write_marks

# Enough to scramble a hundred or so typed Slides, and little enough for any visitor to ask for.
_WORK_PER_PASTE = 150_000
# Each has a par below a daily's, so the guide spoils none.
_LESSONS = {
    "first": Board("cal.tubmdoge", "calmtubedog."),
    "turn": Board("glowduastek.", "glowdusktea."),
    "example": Board("cwrma.infoly", "warmcoinfly."),
}


class Slide(WordGame[Board, Position]):
    slug = "slide"
    name = _("Slide")
    tagline = _("Slide tiles into words")
    summary = _("A sliding puzzle of letters: move the tiles until each row spells its word.")
    rules_in_a_line = _(
        "Slide tiles into the gap until each row spells its hidden word, with the gap last. "
        "An underlined tile starts in its place."
    )
    levels = {
        Level.EASY: _("Three rows, par 8 to 10"),
        Level.MIDDLE: _("Three rows, par 14 to 16"),
        Level.HARD: _("Four rows, par 18 to 20"),
        Level.SUNDAY: _("Four rows, par 24 to 26"),
    }
    daily_sizes = ROWS
    figure_names = {"par": _("Par"), "out_of_place": _("Tiles out of place")}
    prints = False
    hides_title = True

    def lessons(self) -> Mapping[str, tuple[Board, Position]]:
        return {name: (board, self.start(board)) for name, board in _LESSONS.items()}

    def generate(
        self, level: Level, size: int, rng: random.Random, budget: Budget, avoid: frozenset[str]
    ) -> Labelled[Board]:
        self.check_size(level, size)
        return Labelled(generator.generate(level, rng, budget, site_vocabulary(), avoid))

    def themes(self, board: Board) -> frozenset[str]:
        return frozenset(board.words)

    def judge(self, board: Board, budget: Budget) -> Verdict[Position]:
        return verdicts.judge(board, budget)

    def report(self, board: Board, budget: Budget, *, count_only: bool) -> Report:
        return verdicts.report(board, budget, count_only=count_only)

    def read(self, line: str) -> Board:
        start, _space, goal = line.partition(" ")
        return reading.board_of(start.split("/"), goal.split("/"))

    def canonical(self, board: Board) -> str:
        return str(board)

    def encode(self, board: Board) -> str:
        return codes.encode(board)

    def decode(self, code: str) -> Board:
        return codes.decode(code)

    def read_file(self, data: str | bytes, max_side: int | None = None) -> list[Labelled[Board]]:
        budget = Budget(_WORK_PER_PASTE) if max_side else Budget.for_command()
        return reading.read_file(data, site_vocabulary(), budget)

    def shape(self, board: Board) -> tuple[int, int]:
        return board.rows, WIDTH

    def size_of(self, board: Board) -> int:
        return board.rows

    def name_size(self, size: int) -> str:
        return gettext("%(count)s rows") % {"count": size}

    def start(self, board: Board) -> Position:
        return Position(board.start)

    def write_position(self, board: Board, position: Position) -> str:
        return write_marks(position)

    def read_position(self, board: Board, marks: str) -> Position:
        return read_marks(board, marks)

    def move(self, board: Board, position: Position, form: Mapping[str, Any]) -> Position:
        if pushed := push(position, square_in(form, board.rows, WIDTH)):
            return pushed
        raise MoveRefusedError(gettext("Only a tile in the gap’s row or column can slide."))

    def count_moves(self, position: Position) -> int:
        return position.slides

    def constraints(self, board: Board) -> Mapping[str, Sequence[Mapping[str, object]]]:
        homes = enumerate(board.goal)
        return {"homes": [{"kind": "equal", "at": at, "to": letter} for at, letter in homes]}

    def draw(self, board: Board, position: Position, scene: Scene) -> SafeString:
        return drawing.draw(board, position.tray, scene)

    def diagram(self, board: Board, position: Position) -> Diagram:
        return diagram.draw(board, position.tray)

    def describe(self, board: Board, position: Position) -> Reply:
        return remarks.describe(board, position)

    def hint(
        self, board: Board, position: Position, answer: Position, budget: Budget, earlier: int
    ) -> Reply:
        return remarks.show_slide(board, position, budget) if earlier else remarks.name_words(board)

    def replay(self, board: Board, answer: Position, budget: Budget) -> list[Frame]:
        return remarks.replay(board, budget)


GAME = Slide()
