"""A nonogram as a SAT problem for CaDiCaL, from the clues alone: it uses none of the engine."""

from itertools import count

from pysat.solvers import Cadical195


def sat_answers(rows, columns, limit=2):
    """Up to `limit` answers, each a set of squares numbered in reading order from 0."""
    area, answers = len(rows) * len(columns), []
    with Cadical195(bootstrap_with=encode(rows, columns)) as solver:
        while len(answers) < limit and solver.solve():
            filled = [v for v in solver.get_model()[:area] if v > 0]
            answers.append({v - 1 for v in filled})
            if not filled:
                break
            # Every answer fills as many squares, so the next must lack one of these.
            solver.add_clause([-v for v in filled])
    return answers


def encode(rows, columns):
    width, area = len(columns), len(rows) * len(columns)
    fresh = count(area + 1)
    true = next(fresh)
    clauses = [[true]]
    for r, clue in enumerate(rows):
        clauses += line_clauses(clue, range(r * width + 1, (r + 1) * width + 1), fresh, true)
    for c, clue in enumerate(columns):
        clauses += line_clauses(clue, range(c + 1, area + 1, width), fresh, true)
    return clauses


def line_clauses(clue, squares, fresh, true):
    """An order encoding: `by[s]` says that a run has slid at most `s` from its earliest start."""
    slack = len(squares) - (sum(clue) + len(clue) - 1)
    if slack < 0:
        return [[-true]]
    clauses, covers, earliest, before = [], [[] for _ in squares], 0, None
    for run in clue:
        by = [next(fresh) for _ in range(slack)] + [true]
        clauses += ([-by[s], by[s + 1]] for s in range(slack - 1))
        if before:
            clauses += ([-by[s], before[s]] for s in range(slack))
        for offset in range(slack + run):
            started = by[min(offset, slack)]
            ended = by[offset - run] if offset >= run else -true
            here = next(fresh)
            clauses += [-here, started], [-here, -ended]
            clauses.append([-started, ended, squares[earliest + offset]])
            covers[earliest + offset].append(here)
        earliest, before = earliest + run + 1, by
    return clauses + [[-square, *cover] for square, cover in zip(squares, covers, strict=True)]
