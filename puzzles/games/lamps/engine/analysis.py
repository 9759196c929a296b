"""Everything that the engine can say about a board."""

from dataclasses import dataclass

from puzzles.engine.budget import Budget
from puzzles.engine.levels import Level
from puzzles.games.lamps.engine.board import Board, Squares
from puzzles.games.lamps.engine.counting import find_answers
from puzzles.games.lamps.engine.levels import grade
from puzzles.games.lamps.engine.reasoning import Explanation, explain
from puzzles.games.lamps.engine.what_if import SHORT_CHAIN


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
    return Analysis(answers, *grade_and_explain(board, answers[0], budget))


def grade_and_explain(board: Board, answer: Squares, budget: Budget) -> tuple[Level, Explanation]:
    """Spares `grade` the search for what-ifs, which the explanation has just made."""
    explanation = explain(board, budget, answer=answer)
    longest = max((len(step.chain) for step in explanation.steps), default=0)
    if longest > SHORT_CHAIN or not explanation.solved:
        return Level.BEYOND, explanation
    return Level.SUNDAY if longest else grade(board, budget), explanation
