"""Akari as a SAT problem for CaDiCaL, from the rows of text alone: it uses none of the engine."""

from itertools import combinations, groupby

from pysat.solvers import Cadical195


def sat_answers(rows, limit=2):
    """Up to `limit` answers, each a set of squares numbered in reading order from 0."""
    clauses, white = encode(rows)
    if not all(clauses):
        return []
    answers = []
    with Cadical195(bootstrap_with=clauses) as solver:
        while len(answers) < limit and solver.solve():
            lamps = [v for v in solver.get_model() if v in white]
            answers.append({v - 1 for v in lamps})
            if not lamps:
                break
            # No answer holds another, so the next must lack one of these lamps.
            solver.add_clause([-v for v in lamps])
    return answers


def encode(rows):
    """The clauses, and the variables that stand for white squares."""
    height, width = len(rows), len(rows[0])
    symbols = " " + "".join(rows)
    lines = [range(r * width + 1, (r + 1) * width + 1) for r in range(height)]
    lines += [range(c + 1, len(symbols), width) for c in range(width)]
    clauses, lighters = [], {}
    for line in lines:
        for symbol, group in groupby(line, symbols.__getitem__):
            if symbol == ".":
                run = list(group)
                clauses += combinations([-v for v in run], 2)
                for v in run:
                    lighters.setdefault(v, set()).update(run)
    clauses += map(list, lighters.values())
    for v, symbol in enumerate(symbols):
        if symbol.isdigit():
            column = (v - 1) % width
            beside = (
                [v - width, v + width] + [v - 1] * (column > 0) + [v + 1] * (column < width - 1)
            )
            sides = [side for side in beside if side in lighters]
            clauses += combinations([-side for side in sides], int(symbol) + 1)
            clauses += combinations(sides, max(0, len(sides) - int(symbol) + 1))
    return clauses, lighters.keys()
