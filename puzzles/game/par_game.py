"""The interface, filled in for any game that is played against par: the fewest moves possible."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from django.utils.translation import gettext as _

from puzzles.engine.board import Board
from puzzles.engine.budget import Budget, OutOfBudget
from puzzles.engine.levels import Level
from puzzles.game.interface import Game
from puzzles.game.replies import Frame, Reply
from puzzles.game.verdicts import Exhibit, Position, Report, Verdict, out_of_budget


class ParGame(Game[Board, Position]):
    """A *way* is a run of positions, a move apart, of which the last is solved."""

    @abstractmethod
    def shortest_way(self, board: Board, position: Position, budget: Budget) -> Sequence[Position]:
        """From this position, which comes first. It is empty if there is none."""

    @abstractmethod
    def flaw(self, board: Board, way: Sequence[Position]) -> str:
        """Why the site does not offer this board. One with no way always has a reason."""

    @abstractmethod
    def level_of(self, board: Board, par: int) -> Level: ...

    @abstractmethod
    def measure(self, board: Board, par: int) -> dict[str, int]:
        """The verdict's figures."""

    @abstractmethod
    def exhibits(self, board: Board, way: Sequence[Position]) -> Sequence[Exhibit[Position]]:
        """What editors are shown of a board with this way, or with none."""

    @abstractmethod
    def tell(self, board: Board, before: Position, after: Position, left: int) -> Reply:
        """One move of a shortest way, which has `left` more."""

    @abstractmethod
    def as_json(self, board: Board, way: Sequence[Position]) -> dict[str, Any]: ...

    @abstractmethod
    def as_text(self, board: Board, way: Sequence[Position], *, count_only: bool) -> str:
        """What follows the words "Board 1"."""

    def judge(self, board: Board, budget: Budget) -> Verdict[Position]:
        try:
            way = self.shortest_way(board, self.play.start(board), budget)
        except OutOfBudget:
            return Verdict(problem=out_of_budget())
        if problem := self.flaw(board, way):
            return Verdict(problem=problem, exhibits=lambda: self.exhibits(board, ()))
        level, figures = self.level_of(board, len(way) - 1), self.measure(board, len(way) - 1)
        return Verdict(way[-1], level, figures, exhibits=lambda: self.exhibits(board, way))

    def report(self, board: Board, budget: Budget, *, count_only: bool) -> Report:
        try:
            way = self.shortest_way(board, self.play.start(board), budget)
        except OutOfBudget:
            text = f"({self.maker.describe_size(board)}): par not found.\n\n{out_of_budget()}"
            return Report(self.as_json(board, ()) | {"error": out_of_budget()}, lambda: text)
        return Report(
            self.as_json(board, way), lambda: self.as_text(board, way, count_only=count_only)
        )

    def hint(
        self, board: Board, position: Position, answer: Position, budget: Budget, earlier: int
    ) -> Reply:
        """A game whose search can outlast the budget must have something else to say."""
        _position, after, *rest = self.shortest_way(board, position, budget)
        reply = self.tell(board, position, after, len(rest))
        return replace(reply, title=reply.title or _("Hint"), applied=self.play.write(board, after))

    def replay(self, board: Board, answer: Position, budget: Budget) -> list[Frame]:
        way, frames = self.shortest_way(board, self.play.start(board), budget), []
        for number, (before, after) in enumerate(pairwise(way), 1):
            title = _("Step %(number)s of %(steps)s") % {"number": number, "steps": len(way) - 1}
            reply = self.tell(board, before, after, len(way) - 1 - number)
            frames.append(Frame(self.play.write(board, before), reply.as_step(title)))
        ending = self.play.describe(board, way[-1]).as_step(_("The end"))
        return [*frames, Frame(self.play.write(board, way[-1]), ending)]
