"""What `solve` says about a board, as text or as JSON."""

from collections.abc import Iterator
from typing import Any

from puzzles.games.lamps.engine.analysis import grade_and_explain
from puzzles.games.lamps.engine.board import Board, Squares, squares_in
from puzzles.games.lamps.engine.counting import find_answers
from puzzles.games.lamps.engine.reasoning import Explanation
from puzzles.games.lamps.engine.steps import Step
from puzzles.toolkit.budget import Budget, OutOfBudget
from puzzles.toolkit.levels import Level

LAMP = "*"
ANSWERS = ("no answer", "one answer", "more than one answer")


class Report:
    """Keeps whatever was found before the budget ran out; `error` then says what is missing."""

    def __init__(self, board: Board, budget: Budget, *, count_only: bool = False) -> None:
        self.board = board
        self.count_only = count_only
        self.answers: list[Squares] | None = None
        self.level: Level | None = None
        self.explanation: Explanation | None = None
        self.error = ""
        try:
            self.answers = find_answers(board, budget)
            if len(self.answers) == 1 and not count_only:
                self.level, self.explanation = grade_and_explain(board, self.answers[0], budget)
        except OutOfBudget:
            work = "search for answers" if self.answers is None else "reasoning"
            self.error = f"The work budget ran out before the {work} was finished."

    def as_json(self) -> dict[str, Any]:
        data: dict[str, Any] = {
            "grid": list(self.board.rows),
            "solutions": None if self.answers is None else len(self.answers),
            "lamps": self._places(self.answers[0] if self.answers else 0),
        }
        if not self.count_only:
            steps = self.explanation.steps if self.explanation else ()
            data |= {"level": self.level, "steps": [self._step_as_json(step) for step in steps]}
        if self.error:
            data["error"] = self.error
        return data

    def as_text(self, title: str) -> str:
        return "\n".join(self._lines(title))

    def _lines(self, title: str) -> Iterator[str]:
        facts = ["answers not counted" if self.answers is None else ANSWERS[len(self.answers)]]
        if self.level:
            facts.append(f"level {self.level}")
        size = f"{self.board.width} wide, {self.board.height} high"
        yield f"{title} ({size}): {', '.join(facts)}."
        for lamps in self.answers or [0]:
            yield ""
            yield from self._drawing(lamps)
        if self.answers:
            yield f"\nEach {LAMP} is a lamp."
        if self.answers and len(self.answers) > 1:
            yield f"These two answers differ at {self._listed(self.answers[0] ^ self.answers[1])}."
        if self.explanation:
            yield from self._steps(self.explanation)
        if self.error:
            yield f"\n{self.error}"

    def _drawing(self, lamps: Squares) -> Iterator[str]:
        board, symbols = self.board, list(self.board.symbols)
        for lamp in squares_in(lamps):
            symbols[lamp] = LAMP
        margin, cell = len(str(board.height)) + 2, len(str(board.width)) + 1
        yield " " * (margin + 2) + "".join(f"{c:>{cell}}" for c in range(1, board.width + 1))
        yield " " * (margin + 1) + "+" + "-" * cell * board.width
        for row in range(board.height):
            squares = symbols[row * board.width : (row + 1) * board.width]
            yield f"{row + 1:>{margin}} |" + "".join(f"{symbol:>{cell}}" for symbol in squares)

    def _steps(self, explanation: Explanation) -> Iterator[str]:
        digits = len(str(len(explanation.steps))) + 2
        for number, step in enumerate(explanation.steps, 1):
            gap = "\n" if number == 1 else ""
            yield f"{gap}{number:>{digits}}. {step.rule}: {self._said(step)}"
            for part, link in enumerate(step.chain, 1):
                yield f"{'':>{digits + 4}}{number}.{part} {link.rule}: {self._said(link)}"
        if not explanation.solved:
            yield "\nThe four rules go no further: the rest of the answer was found by search."

    def _said(self, step: Step) -> str:
        """A reason names its target, unless there are several."""
        marks = step.lamps | step.dots
        return step.reason + (f" {self._listed(marks)}" if marks.bit_count() > 1 else "")

    def _step_as_json(self, step: Step) -> dict[str, Any]:
        return {
            "rule": step.rule,
            "lamps": self._places(step.lamps),
            "dots": self._places(step.dots),
            "reason": step.reason,
            "chain": [self._step_as_json(link) for link in step.chain],
        }

    def _places(self, squares: Squares) -> list[tuple[int, int]]:
        return [self.board.place(square) for square in squares_in(squares)]

    def _listed(self, squares: Squares) -> str:
        return " ".join(f"({row},{column})" for row, column in self._places(squares))
