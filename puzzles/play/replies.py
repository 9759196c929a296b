"""What the site says to a position: after a move, for Check and for Hint."""

import json
from dataclasses import dataclass

from django.template.defaultfilters import pluralize
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString

from puzzles.games.lamps.engine.board import Board, Position, Square, Squares, squares_in
from puzzles.games.lamps.engine.play import Standing, assess, wrong_marks
from puzzles.games.lamps.engine.reasoning import next_step
from puzzles.games.lamps.engine.steps import Rule, Step
from puzzles.play.looks import Looks, add_look, add_step, standing_looks
from puzzles.play.marks import write_marks
from puzzles.toolkit.budget import Budget, OutOfBudget

RULE_TITLES = {
    Rule.COUNT: "Counting",
    Rule.ONLY_LIGHT: "Only light",
    Rule.DIAGONAL: "Diagonal",
    Rule.WHAT_IF: "What if",
}


@dataclass(frozen=True)
class Reply:
    looks: Looks
    text: str = ""
    title: str = ""
    chain: tuple[Step, ...] = ()
    applied: str = ""  # The marks once the hint is applied.
    solved: bool = False
    helped: bool = False  # This reply costs the third star.

    @property
    def looks_json(self) -> str:
        return json.dumps(self.looks, separators=(",", ":"))

    def html(self) -> SafeString:
        if self.text:
            return render_to_string("puzzles/play/reply.html", {"reply": self})
        # Most moves have nothing to say, and are quicker without the template engine.
        return format_html('<div data-looks="{}"></div>', self.looks_json)


def reply_to_move(board: Board, position: Position) -> Reply:
    return _describe(board, assess(board, position.lamps))


def reply_to_check(board: Board, position: Position, answer: Squares) -> Reply:
    standing = assess(board, position.lamps)
    if standing.solved:
        return _describe(board, standing)
    looks = standing_looks(standing)
    if standing.has_clash:
        return Reply(looks, f"Clear the clash first. {_clashes(board, standing)}", "Check")
    wrong = wrong_marks(position, answer)
    lamps, dots = (wrong & position.lamps).bit_count(), (wrong & position.dots).bit_count()
    text = (
        f"You have {lamps} wrong lamp{pluralize(lamps)} and {dots} wrong dot{pluralize(dots)}."
        if wrong
        else "No wrong lamps or dots so far."
    )
    return Reply(looks, text, "Check", helped=True)


def reply_to_hint(board: Board, position: Position, answer: Squares) -> Reply:
    standing = assess(board, position.lamps)
    if standing.solved:
        return _describe(board, standing)
    looks = standing_looks(standing)
    if wrong := wrong_marks(position, answer):
        return _point_at_mistake(board, position, _first(wrong), looks)
    try:
        step = next_step(board, position, Budget.for_request())
    except OutOfBudget:
        step = None
    if step is None:
        return _reveal_lamp(board, position, _first(answer & ~position.lamps), looks)
    return Reply(
        add_step(looks, step),
        step.reason,
        f"Hint · {RULE_TITLES[step.rule]}",
        step.chain,
        applied=write_marks(board, after(position, step)),
        helped=True,
    )


def after(position: Position, step: Step) -> Position:
    return Position(position.lamps | step.lamps, position.dots | step.dots)


def _point_at_mistake(board: Board, position: Position, square: Square, looks: Looks) -> Reply:
    wrong = 1 << square
    mark = "lamp" if position.lamps & wrong else "dot"
    return Reply(
        add_look(looks, wrong, hint="mistake"),
        f"The {mark} in {_where(board, square)} is wrong, so take it away before you go on.",
        "Hint · A wrong mark",
        applied=write_marks(board, Position(position.lamps & ~wrong, position.dots & ~wrong)),
        helped=True,
    )


def _reveal_lamp(board: Board, position: Position, square: Square, looks: Looks) -> Reply:
    """For boards brought from elsewhere, which may be beyond the solver's reasoning."""
    return Reply(
        add_look(looks, 1 << square, hint="target"),
        f"The solver finds no step here, but the answer has a lamp in {_where(board, square)}.",
        "Hint · From the answer",
        applied=write_marks(board, Position(position.lamps | 1 << square, position.dots)),
        helped=True,
    )


def _describe(board: Board, standing: Standing) -> Reply:
    looks = standing_looks(standing)
    if standing.solved:
        return Reply(looks, "Solved! Every square is lit.", solved=True)
    if standing.has_clash:
        return Reply(looks, _clashes(board, standing))
    if standing.lit == board.white:
        wall = next(wall for wall in board.numbers if wall not in standing.satisfied_walls)
        return Reply(looks, f"Every square is lit, but {_number(board, wall)} is short of lamps.")
    return Reply(looks)


def _clashes(board: Board, standing: Standing) -> str:
    """Names the first clash of each kind, and counts the rest."""
    named = []
    for first, second in standing.facing_lamps[:1]:
        (row, column), (other_row, _) = board.place(first), board.place(second)
        line = f"row {row}" if row == other_row else f"column {column}"
        named.append(f"Two lamps light each other in {line}.")
    for wall in standing.overfull_walls[:1]:
        named.append(f"Too many lamps touch {_number(board, wall)}.")
    if rest := len(standing.facing_lamps) + len(standing.overfull_walls) - len(named):
        named.append(f"There {pluralize(rest, 'is,are')} {rest} more clash{pluralize(rest, 'es')}.")
    return " ".join(named)


def _first(squares: Squares) -> Square:
    return next(squares_in(squares))


def _number(board: Board, wall: Square) -> str:
    return f"the {board.numbers[wall]} in {_where(board, wall)}"


def _where(board: Board, square: Square) -> str:
    return "row {}, column {}".format(*board.place(square))
