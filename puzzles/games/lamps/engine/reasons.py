"""Puts deductions into words, and names the squares that cause them."""

from puzzles.games.lamps.engine.board import Board, Square, Squares, squares_in
from puzzles.games.lamps.engine.chains import Refutation
from puzzles.games.lamps.engine.rules import Deduction, Rules, State
from puzzles.games.lamps.engine.steps import Rule, Step

SPELLED = ("no", "one", "two", "three", "four")


def simple_step(board: Board, state: State, deduction: Deduction) -> Step:
    source, lamps, dots = deduction
    if source not in board.numbers:
        return Step(Rule.ONLY_LIGHT, lamps, 0, 1 << source, _only_light(board, source, lamps))
    placed = board.sides[source] & state[2]
    claim = _needs_lamps(board, lamps, placed) if lamps else _needs_dots(board, dots, placed)
    return Step(
        Rule.COUNT, lamps, dots, 1 << source | placed, f"The {_wall(board, source)} {claim}."
    )


def diagonal_step(board: Board, state: State, source: Square, dot: Square) -> Step:
    open_ = state[0]
    if source in board.numbers:
        covered = board.sides[source] & open_ & board.sight[dot]
        harm = f"two open sides of the {_wall(board, source)} and leave it too few"
    else:
        covered = board.sight[source] & open_
        harm = f"every open square that could light {_place(board, source)}, leaving it dark"
    reason = f"{_place(board, dot).capitalize()} gets a dot: a lamp there would shine on {harm}."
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
        harm = f"leave no way to light {_place(board, broken)}"
    elif (board.sides[broken] & state[2]).bit_count() > board.numbers[broken]:
        harm = f"give the {_wall(board, broken)} too many lamps"
    else:
        harm = f"leave the {_wall(board, broken)} too few open sides"
    place = _first_place(board, supposed.lamps | supposed.dots).capitalize()
    verdict = "gets a dot: with a lamp there" if supposed.lamps else "needs a lamp: without one"
    steps = "one forced step" if len(chain) == 1 else f"{len(chain)} forced steps"
    reason = f"{place} {verdict}, {steps} would {harm}."
    lamps, dots = refutation.conclusion
    return Step(Rule.WHAT_IF, lamps, dots, causes, reason, tuple(chain), supposed, 1 << broken)


def _needs_lamps(board: Board, lamps: Squares, placed: Squares) -> str:
    if lamps.bit_count() == 1:
        lamp = "last lamp" if placed else "lamp"
        return f"has a single open side left, so its {lamp} goes in {_first_place(board, lamps)}"
    count = SPELLED[lamps.bit_count()]
    wanted = f"{count} more lamps" if placed else f"{count} lamps"
    return f"needs {wanted} and has just {count} open sides, so each gets a lamp"


def _needs_dots(board: Board, dots: Squares, placed: Squares) -> str:
    count = placed.bit_count()
    if count:
        fact = "already has its " + ("lamp" if count == 1 else f"{SPELLED[count]} lamps")
    else:
        fact = "allows no lamp beside it"
    if dots.bit_count() == 1:
        return f"{fact}, so {_first_place(board, dots)} gets a dot"
    return f"{fact}, so its {SPELLED[dots.bit_count()]} open sides get dots"


def _only_light(board: Board, dark: Square, lamp: Squares) -> str:
    if lamp == 1 << dark:
        return f"No other open square can light {_place(board, dark)}, so it needs its own lamp."
    return (
        f"{_place(board, dark).capitalize()} is dark, and the only open square that can light it "
        f"is {_first_place(board, lamp)}, so a lamp goes there."
    )


def _wall(board: Board, wall: Square) -> str:
    return f"{board.numbers[wall]} in {_place(board, wall)}"


def _place(board: Board, square: Square) -> str:
    row, column = board.place(square)
    return f"row {row}, column {column}"


def _first_place(board: Board, squares: Squares) -> str:
    return _place(board, next(squares_in(squares)))
