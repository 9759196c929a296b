"""Turns deductions into steps: each with the squares that cause it, and its reason's code."""

from puzzles.engine.reasons import Reason
from puzzles.games.lamps.engine.board import Board, Square, Squares, squares_in
from puzzles.games.lamps.engine.chains import Refutation
from puzzles.games.lamps.engine.rules import Deduction, Rules, State
from puzzles.games.lamps.engine.steps import Rule, Step


def simple_step(board: Board, state: State, deduction: Deduction) -> Step:
    source, lamps, dots = deduction
    parts = _parts(board, source, lamps | dots)
    if source not in board.numbers:
        code = "own-lamp" if lamps == 1 << source else "only-light"
        return Step(Rule.ONLY_LIGHT, lamps, 0, 1 << source, Reason(code, parts))
    placed = board.sides[source] & state[2]
    sides = (lamps | dots).bit_count()
    if lamps:
        code = "needs-more" if placed else "needs"
    else:
        code = ("zero", "has-one", "has-several")[min(placed.bit_count(), 2)]
    reason = Reason(f"{code}-{'side' if sides == 1 else 'sides'}", parts | {"sides": sides})
    return Step(Rule.COUNT, lamps, dots, 1 << source | placed, reason)


def diagonal_step(board: Board, state: State, source: Square, dot: Square) -> Step:
    open_ = state[0]
    if source in board.numbers:
        code, covered = "starves-number", board.sides[source] & open_ & board.sight[dot]
    else:
        code, covered = "starves-square", board.sight[source] & open_
    reason = Reason(code, _parts(board, source, 1 << dot))
    return Step(Rule.DIAGONAL, 0, 1 << dot, 1 << source | covered, reason)


def what_if_step(board: Board, rules: Rules, state: State, refutation: Refutation) -> Step:
    supposed, deductions, broken = refutation
    state = rules.mark(state, *supposed)
    chain = []
    causes = 1 << broken
    for deduction in deductions:
        chain.append(simple_step(board, state, deduction))
        causes |= 1 << deduction[0]
        state = rules.mark(state, *deduction[1:])

    if broken not in board.numbers:
        harm = "dark"
    elif (board.sides[broken] & state[2]).bit_count() > board.numbers[broken]:
        harm = "too-many"
    else:
        harm = "too-few"
    parts = _parts(board, broken, supposed.lamps | supposed.dots) | {"steps": len(chain)}
    reason = Reason(f"{'lamp' if supposed.lamps else 'no-lamp'}-{harm}", parts)
    lamps, dots = refutation.conclusion
    return Step(Rule.WHAT_IF, lamps, dots, causes, reason, tuple(chain), supposed, 1 << broken)


def _parts(board: Board, source: Square, marked: Squares) -> dict[str, int]:
    """The place and number of the square that is the cause, and the first square to mark."""
    row, column = board.place(source)
    to_row, to_column = board.place(next(squares_in(marked)))
    number = {"number": board.numbers[source]} if source in board.numbers else {}
    return {"row": row, "column": column, "to_row": to_row, "to_column": to_column, **number}
