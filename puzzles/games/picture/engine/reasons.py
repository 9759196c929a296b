"""Turns deductions into steps, each with its reason's code and parts."""

from collections.abc import Sequence

from puzzles.engine.reasons import Reason
from puzzles.games.picture.engine.board import Board, Line, Position, members
from puzzles.games.picture.engine.ideas import Idea
from puzzles.games.picture.engine.placing import Marks
from puzzles.games.picture.engine.steps import Rule, Step


def line_step(line: Line, idea: Idea) -> Step:
    """Its code starts with `row` or `column`, so that each has a whole sentence of its own."""
    parts: dict[str, int | str] = {
        "line": line.number,
        "clue": line.spelt,
        **idea.parts,
    }
    reason = Reason(f"{line.kind}-{idea.code}", parts)
    return Step(idea.rule, on_board(line, idea.marks), line, reason)


def what_if_step(board: Board, supposed: Position, chain: Sequence[Step], broken: Line) -> Step:
    row, column = board.place(next(members(supposed.filled | supposed.crossed)))
    parts: dict[str, int | str] = {
        "row": row,
        "column": column,
        "line": broken.number,
        "clue": broken.spelt,
    }
    code = f"{broken.kind}-broken-if-{'filled' if supposed.filled else 'empty'}"
    opposite = Position(filled=supposed.crossed, crossed=supposed.filled)
    return Step(Rule.WHAT_IF, opposite, broken, Reason(code, parts), tuple(chain), supposed)


def on_board(line: Line, marks: Marks) -> Position:
    return Position(line.spread(marks.filled), line.spread(marks.crossed))
