"""The solver's reasoning on a board, as frames to step through."""

from typing import NamedTuple

from puzzles.games.lamps.engine.board import Board, Position
from puzzles.games.lamps.engine.play import assess
from puzzles.games.lamps.engine.reasoning import explain
from puzzles.play.looks import add_step, standing_looks
from puzzles.play.marks import write_marks
from puzzles.play.replies import RULE_TITLES, Reply, after
from puzzles.toolkit.budget import Budget, OutOfBudget


class Frame(NamedTuple):
    marks: str
    reply: Reply


def frames_of(board: Board) -> list[Frame]:
    """Each step drawn on the position that it reasons from, then how the reasoning ends."""
    position = Position()
    try:
        explanation = explain(board, Budget.for_request())
    except OutOfBudget:
        ending = Reply({}, "Explaining this board takes more work than is allowed.", "No replay")
        return [Frame(write_marks(board, position), ending)]

    frames = []
    for number, step in enumerate(explanation.steps, 1):
        looks = add_step(standing_looks(assess(board, position.lamps)), step)
        title = f"Step {number} of {len(explanation.steps)} · {RULE_TITLES[step.rule]}"
        reply = Reply(looks, step.reason, title, step.chain)
        frames.append(Frame(write_marks(board, position), reply))
        position = after(position, step)

    looks = standing_looks(assess(board, position.lamps))
    ending = (
        Reply(looks, "Every square is lit, and nothing was guessed.", "The end")
        if explanation.solved
        else Reply(looks, "The solver’s four rules go no further on this board.", "The end")
    )
    return [*frames, Frame(write_marks(board, position), ending)]
