"""Hashi as a SAT problem for CaDiCaL, from the rows of numbers alone: it uses no engine."""

from collections import defaultdict
from itertools import combinations, pairwise

from pysat.solvers import Cadical195


def links(rows):
    """Each pair of places that see each other, counted from 1, the upper or left one first."""
    islands = [(r, c) for r, row in enumerate(rows, 1) for c, n in enumerate(row, 1) if n]
    across = [(a, b) for a, b in pairwise(islands) if a[0] == b[0]]
    down = [(a, b) for a, b in pairwise(sorted(islands, key=lambda i: i[::-1])) if a[1] == b[1]]
    return islands, sorted(across + down)


def water(one, other):
    rows, columns = range(one[0], other[0] + 1), range(one[1], other[1] + 1)
    return [(row, column) for row in rows for column in columns][1:-1]


def groups(islands, pairs):
    group_of = {island: {island} for island in islands}
    for pair in pairs:
        small, large = sorted((group_of[end] for end in pair), key=len)
        if small is not large:
            large |= small
            group_of.update(dict.fromkeys(small, large))
    return list({id(group): group for group in group_of.values()}.values())


def sat_answers(rows, limit=2):
    """Up to `limit` answers, each a set of (row, column, row, column, bridges).

    A link's two variables are its first and its second bridge. Whenever a model falls into
    several groups, each gets a clause that asks for a bridge out of it.
    """
    islands, pairs = links(rows)
    first = {pair: 2 * index + 1 for index, pair in enumerate(pairs)}
    at, over = defaultdict(list), defaultdict(list)
    clauses = []
    for pair, bridge in first.items():
        clauses.append((bridge, -bridge - 1))
        for end in pair:
            at[end] += [bridge, bridge + 1]
        for square in water(*pair):
            over[square].append(-bridge)
    clauses += [both for both in over.values() if len(both) == 2]
    for row, column in islands:
        number, bridges = rows[row - 1][column - 1], at[row, column]
        if number > len(bridges):
            return []
        clauses += combinations([-bridge for bridge in bridges], number + 1)
        clauses += combinations(bridges, len(bridges) - number + 1)
    answers = []
    with Cadical195(bootstrap_with=clauses) as solver:
        while islands and len(answers) < limit and solver.solve():
            built = {variable for variable in solver.get_model() if variable > 0}
            joined = [pair for pair in pairs if first[pair] in built]
            parts = groups(islands, joined)
            if len(parts) == 1:
                answers.append({(*a, *b, 1 + (first[a, b] + 1 in built)) for a, b in joined})
                solver.add_clause([-bridge for bridge in built])
                continue
            for part in parts:
                solver.add_clause([first[a, b] for a, b in pairs if (a in part) != (b in part)])
    return answers
