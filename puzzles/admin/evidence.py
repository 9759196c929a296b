"""The pictures that show why a verdict is what it is."""

from typing import NamedTuple

from django.utils.safestring import SafeString

from puzzles.admin.pictures import picture
from puzzles.desk.verdict import Verdict
from puzzles.games.lamps.engine.board import Board, Position, Squares, squares_in
from puzzles.games.lamps.engine.play import assess
from puzzles.games.lamps.engine.reasoning import Explanation
from puzzles.games.lamps.engine.steps import Rule
from puzzles.play.looks import add_look, add_step
from puzzles.play.replies import after

_PLACES_NAMED = 6


class Exhibit(NamedTuple):
    picture: SafeString
    caption: str


def exhibits_for(verdict: Verdict) -> list[Exhibit]:
    board, analysis = verdict.board, verdict.analysis
    if not analysis or not analysis.answers:
        return [Exhibit(picture(board), "The board as it was read.")]
    if not analysis.explanation:
        first, second = analysis.answers
        looks = add_look({}, first ^ second, hint="target")
        return [
            Exhibit(
                picture(board, Position(answer), looks, name),
                f"{name}. Only it has lamps at {_places(board, answer & ~other)}.",
            )
            for name, answer, other in (("One answer", first, second), ("Another", second, first))
        ]
    answer = picture(board, Position(analysis.answers[0]), label="The answer")
    return [Exhibit(answer, "The answer."), *_stall(board, analysis.explanation)]


def _stall(board: Board, explanation: Explanation) -> list[Exhibit]:
    """Where reasoning ends short of the answer, or else where the simple rules first do."""
    if not explanation.solved:
        position = explanation.position
        dark = board.white & ~assess(board, position.lamps).lit
        caption = (
            f"Reasoning stalls here, at step {len(explanation.steps) + 1}. "
            f"Still dark and outlined: {_places(board, dark)}."
        )
        looks = add_look({}, dark, hint="cause")
        return [Exhibit(picture(board, position, looks, "Where reasoning stalls"), caption)]
    position = Position()
    for number, step in enumerate(explanation.steps, 1):
        if step.rule in (Rule.DIAGONAL, Rule.WHAT_IF):
            caption = f"The simple rules first stall here, at step {number}. {step.reason}"
            looks = add_step({}, step)
            return [Exhibit(picture(board, position, looks, "The first stall"), caption)]
        position = after(position, step)
    return []


def _places(board: Board, squares: Squares) -> str:
    places = ["({}, {})".format(*board.place(square)) for square in squares_in(squares)]
    rest = len(places[_PLACES_NAMED:])
    return ", ".join(places[:_PLACES_NAMED]) + (f" and {rest} more" if rest else "")
