"""Everything that the engine can say about a board."""

from dataclasses import dataclass

from puzzles.engine.board import Board, Squares
from puzzles.engine.budget import Budget
from puzzles.engine.counting import find_answers
from puzzles.engine.levels import Level, grade
from puzzles.engine.reasoning import Explanation, explain


@dataclass(frozen=True)
class Analysis:
    """Up to two answers. Only a board with exactly one has a level and an explanation."""

    answers: list[Squares]
    level: Level | None = None
    explanation: Explanation | None = None


def analyse(board: Board, budget: Budget | None = None) -> Analysis:
    budget = budget or Budget.for_command()
    answers = find_answers(board, budget)
    if len(answers) != 1:
        return Analysis(answers)
    return Analysis(answers, grade(board, budget), explain(board, budget))
