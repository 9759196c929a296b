"""The pictures that show an editor why a logic game's verdict is what it is."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from puzzles.game.replies import add_look
from puzzles.game.verdicts import Exhibit

if TYPE_CHECKING:
    from puzzles.game.logic_game import AnyLogicGame

_PLACES_NAMED = 4


def of_two_answers(game: "AnyLogicGame", board: Any, one: Any, other: Any) -> list[Exhibit[Any]]:
    own = [game.differences(board, one, other), game.differences(board, other, one)]
    looks = add_look({}, [*own[0], *own[1]], hint="target")
    return [
        Exhibit(answer, looks, name, f"{name}. It differs at {_places(game, board, squares)}.")
        for name, answer, squares in zip(("One answer", "Another"), (one, other), own, strict=True)
    ]


def of_reasoning(
    game: "AnyLogicGame", board: Any, answer: Any, steps: Sequence[Any], *, solved: bool
) -> list[Exhibit[Any]]:
    """The answer; then where reasoning ends short of it, or else where simple rules first do."""
    shown = Exhibit(answer, {}, "The answer", "The answer.")
    position = game.start(board)
    for number, step in enumerate(steps, 1):
        if solved and step.rule not in game.simple_rules:
            reason = game.word(step.reason)
            caption = f"The simple rules first stall here, at step {number}. {reason}"
            looks = game.looks_of(board, step)
            return [shown, Exhibit(position, looks, "The first stall", caption)]
        position = game.after(board, position, step)
    if solved:
        return [shown]
    missing = game.differences(board, answer, position)
    caption = (
        f"Reasoning stalls here, at step {len(steps) + 1}. "
        f"Still missing, and outlined: {_places(game, board, missing)}."
    )
    looks = add_look({}, missing, hint="cause")
    return [shown, Exhibit(position, looks, "Where reasoning stalls", caption)]


def _places(game: "AnyLogicGame", board: Any, squares: Sequence[int]) -> str:
    _rows, columns = game.shape(board)
    places = [f"row {s // columns + 1}, column {s % columns + 1}" for s in squares]
    rest = len(places[_PLACES_NAMED:])
    return "; ".join(places[:_PLACES_NAMED]) + (f"; and {rest} more" if rest else "")
