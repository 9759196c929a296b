"""Ladder, as the site sees it."""

import random
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import pairwise
from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from puzzles.engine.board import BoardError, Labelled
from puzzles.engine.budget import Budget
from puzzles.engine.levels import Level
from puzzles.game.diagram import Diagram
from puzzles.game.replies import Reply
from puzzles.game.squares import Scene
from puzzles.game.verdicts import Report, Verdict
from puzzles.game.word_games import WordGame, damaged_link, site_vocabulary
from puzzles.games.ladder import diagram, drawing, remarks, verdicts
from puzzles.games.ladder.engine import generator, reading
from puzzles.games.ladder.engine.board import MOST_STEPS, Board, Ladder, changed_places
from puzzles.games.ladder.engine.graph import neighbours
from puzzles.games.ladder.engine.levels import LETTERS
from puzzles.games.ladder.marks import read_marks, write_marks

# No daily has three letters, so the guide spoils none.
_LESSONS = {
    "first": Board("cat", "dog"),
    "detour": Board("ape", "man"),
    "example": Board("tea", "pot"),
}


class WordLadder(WordGame[Board, Ladder]):
    slug = "ladder"
    name = _("Ladder")
    tagline = _("One letter at a time")
    summary = _("A word ladder: get from one word to another, changing one letter at a time.")
    rules_in_a_line = _(
        "Get from the top word to the bottom one, changing one letter at a time. "
        "Every move makes a word."
    )
    answer_note = _("Other ladders may be as short.")
    levels = {
        Level.EASY: _("Four letters, par 4"),
        Level.MIDDLE: _("Four letters, par 5"),
        Level.HARD: _("Four letters, par 6"),
        Level.SUNDAY: _("Five letters, par 7"),
    }
    daily_sizes = LETTERS
    figure_names = {"par": _("Par"), "ways": _("Par ladders")}

    def lessons(self) -> Mapping[str, tuple[Board, Ladder]]:
        return {name: (board, self.start(board)) for name, board in _LESSONS.items()}

    def generate(
        self, level: Level, size: int, rng: random.Random, budget: Budget, avoid: frozenset[str]
    ) -> Labelled[Board]:
        self.check_size(level, size)
        return Labelled(generator.generate(level, rng, budget, site_vocabulary(), avoid))

    def themes(self, board: Board) -> frozenset[str]:
        return frozenset(board)

    def judge(self, board: Board, budget: Budget) -> Verdict[Ladder]:
        return verdicts.judge(board)

    def report(self, board: Board, budget: Budget, *, count_only: bool) -> Report:
        return verdicts.report(board, count_only=count_only)

    def read(self, line: str) -> Board:
        return reading.board_of(line.split())

    def canonical(self, board: Board) -> str:
        return board.canonical()

    def encode(self, board: Board) -> str:
        return "-".join(board)

    def decode(self, code: str) -> Board:
        if code.count("-") != 1:
            raise damaged_link()
        try:
            return reading.board_of(code.split("-"))
        except BoardError as error:
            raise damaged_link(error) from error

    def read_file(self, data: str | bytes, max_side: int | None = None) -> list[Labelled[Board]]:
        return reading.read_file(data)

    def shape(self, board: Board) -> tuple[int, int]:
        """Its picture is square, however many steps it shows."""
        return len(board.start), len(board.start)

    def name_size(self, size: int) -> str:
        return gettext("%(count)s letters") % {"count": size}

    def start(self, board: Board) -> Ladder:
        return (board.start,)

    def write_position(self, board: Board, position: Ladder) -> str:
        return write_marks(position)

    def read_position(self, board: Board, marks: str) -> Ladder:
        return read_marks(board, marks)

    def move(self, board: Board, position: Ladder, form: Mapping[str, Any]) -> Ladder:
        return remarks.climb(position, form.get("word", ""))

    def count_moves(self, position: Ladder) -> int:
        return len(position) - 1

    def constraints(self, board: Board) -> Mapping[str, Sequence[Mapping[str, object]]]:
        return {
            "steps": [{"kind": "steps", "words": _word_list(len(board.goal)), "most": MOST_STEPS}],
            "goal": [{"kind": "equal", "at": -1, "to": board.goal}],
        }

    def draw(self, board: Board, position: Ladder, scene: Scene) -> SafeString:
        return drawing.draw(board, position, scene)

    def diagram(self, board: Board, position: Ladder) -> Diagram:
        return diagram.draw(board, position)

    def describe(self, board: Board, position: Ladder) -> Reply:
        return remarks.describe(board, position)

    def hint(
        self, board: Board, position: Ladder, answer: Ladder, budget: Budget, earlier: int
    ) -> Reply:
        return remarks.hint(position, answer)


@cache
def _word_list(letters: int) -> str:
    """In order, each word as how many letters it keeps of the one before, then the rest."""
    words = sorted(neighbours(letters))
    kept = [0, *(changed_places(*pair)[0] for pair in pairwise(words))]
    return "".join(f"{count}{word[count:]}" for count, word in zip(kept, words, strict=True))


GAME = WordLadder()
