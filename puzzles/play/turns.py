"""One turn of a game. With JavaScript off, a plain form carries the whole of it, history too."""

from collections.abc import Callable
from dataclasses import dataclass, field

from django.http import QueryDict
from django.utils.safestring import SafeString

from puzzles.games.lamps.engine.board import Board, Position, Square, Squares
from puzzles.games.lamps.engine.play import cycle_mark
from puzzles.play.drawing import draw_grid
from puzzles.play.game import Game
from puzzles.play.marks import PositionError, read_marks, write_marks
from puzzles.play.replies import Reply, reply_to_check, reply_to_hint, reply_to_move

# Forty positions of the largest board fit well inside a request's 64 kB.
MOST_UNDO_STEPS = 40

HELP: dict[str, Callable[[Board, Position, Squares], Reply]] = {
    "check": reply_to_check,
    "hint": reply_to_hint,
}


@dataclass
class Turn:
    """What the play component is drawn from. `Turn(game)` is a fresh board."""

    game: Game
    position: Position = field(default_factory=Position)
    past: list[str] = field(default_factory=list)
    future: list[str] = field(default_factory=list)
    helped: bool = False
    tapped: Square | None = None
    reply: Reply = field(init=False)

    def __post_init__(self) -> None:
        self.reply = reply_to_move(self.game.board, self.position)

    @property
    def marks(self) -> str:
        return write_marks(self.game.board, self.position)

    @property
    def grid(self) -> SafeString:
        return draw_grid(self.game.board, self.position, self.reply.looks, self.tapped)


def play_turn(game: Game, form: QueryDict) -> Turn:
    """The turn that follows the button pressed in a plain form."""
    board, action = game.board, form.get("action")
    marks = form.get("marks", "")
    position = read_marks(board, marks)
    past, future = (_read_history(board, form.get(name, "")) for name in ("past", "future"))
    tapped = _read_square(board, form.get("square", "")) if "square" in form else None

    if action in ("undo", "redo"):
        source, store = (past, future) if action == "undo" else (future, past)
        if source:
            store.append(marks)
            position = read_marks(board, source.pop())
    elif action not in HELP:
        moved = _move(board, position, tapped, form)
        if moved != position:
            position, past, future = moved, [*past, marks][-MOST_UNDO_STEPS:], []

    turn = Turn(game, position, past, future, bool(form.get("helped")), tapped)
    if action in HELP:
        turn.reply = HELP[action](board, position, game.answer)
        turn.helped |= turn.reply.helped
    return turn


def _move(board: Board, position: Position, tapped: Square | None, form: QueryDict) -> Position:
    if tapped is not None:
        return cycle_mark(position, tapped)
    if "apply" in form:
        return read_marks(board, form.get("apply", ""))
    if form.get("action") == "restart":
        return Position()
    raise PositionError("The form names no square and no known action.")


def _read_history(board: Board, text: str) -> list[str]:
    history = text.split()[-MOST_UNDO_STEPS:]
    for marks in history:
        read_marks(board, marks)
    return history


def _read_square(board: Board, text: str) -> Square:
    for square in range(len(board.symbols)):
        if board.white >> square & 1 and text == "{},{}".format(*board.place(square)):
            return square
    raise PositionError("The square is not one of this board’s white squares.")
