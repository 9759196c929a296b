"""Sudoku as a SAT problem for CaDiCaL, from the 81 digits alone: it uses no engine."""

from itertools import combinations, product

from pysat.solvers import Cadical195

LINES = [
    *([9 * row + column for column in range(9)] for row in range(9)),
    *([9 * row + column for row in range(9)] for column in range(9)),
    *(
        [at for at in range(81) if (at // 27, at % 9 // 3) == box]
        for box in product(range(3), repeat=2)
    ),
]
ONE_OF = [
    *([9 * square + digit for digit in range(1, 10)] for square in range(81)),
    *([9 * square + digit for square in line] for line in LINES for digit in range(1, 10)),
]
CLAUSES = [*ONE_OF, *([-a, -b] for group in ONE_OF for a, b in combinations(group, 2))]


def sat_answers(digits):
    """Up to two."""
    givens = [[9 * square + digit] for square, digit in enumerate(digits) if digit]
    answers = []
    with Cadical195(bootstrap_with=givens + CLAUSES) as solver:
        while len(answers) < 2 and solver.solve():
            true = [variable for variable in solver.get_model() if variable > 0]
            answers.append(tuple((variable - 1) % 9 + 1 for variable in true))
            solver.add_clause([-variable for variable in true])
    return answers
