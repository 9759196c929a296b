"""Shikaku as a SAT problem for CaDiCaL, from the rows of numbers alone: it uses no engine."""

from collections import defaultdict
from itertools import combinations, product

from pysat.solvers import Cadical195

# With more boxes on a square than this, a ladder of extra variables is quicker than all pairs.
MOST_FOR_PAIRS = 8


def fits(rows):
    """For each number's place, its boxes as (top, left, bottom, right), counted from 1."""
    height, width = len(rows), len(rows[0])
    before = [[0] * (width + 1)]  # The numbers above and to the left of each corner.
    for row in rows:
        before.append([0])
        for column, number in enumerate(row):
            above = before[-2]
            before[-1].append(before[-1][-1] + above[column + 1] - above[column] + bool(number))
    found = {}
    for row, column in product(range(1, height + 1), range(1, width + 1)):
        if area := rows[row - 1][column - 1]:
            found[row, column] = [
                (t + 1, l + 1, t + high, l + wide)
                for high in range(1, min(area, height) + 1)
                if area % high == 0 and (wide := area // high)
                for t in range(max(0, row - high), min(row, height - high + 1))
                for l in range(max(0, column - wide), min(column, width - wide + 1))  # noqa: E741
                if before[t + high][l + wide] + before[t][l]
                == before[t][l + wide] + before[t + high][l] + 1
            ]
    return found


def squares(box):
    top, left, bottom, right = box
    return product(range(top, bottom + 1), range(left, right + 1))


def sat_answers(rows, limit=2):
    """Up to `limit` answers, each a set of boxes. A number's square is covered like any other."""
    boxes = dict(enumerate((box for own in fits(rows).values() for box in own), 1))
    covering = defaultdict(list)
    for variable, box in boxes.items():
        for square in squares(box):
            covering[square].append(variable)
    if len(covering) < len(rows) * len(rows[0]):
        return []
    clauses, spare = list(covering.values()), len(boxes)
    for variables in covering.values():
        if len(variables) <= MOST_FOR_PAIRS:
            clauses += combinations([-variable for variable in variables], 2)
            continue
        for variable in variables:
            spare += 1
            clauses += [(-variable, spare + 1), (-spare, spare + 1), (-variable, -spare)]
        spare += 1
    answers = []
    with Cadical195(bootstrap_with=clauses) as solver:
        while len(answers) < limit and solver.solve():
            chosen = [variable for variable in solver.get_model() if variable in boxes]
            answers.append({boxes[variable] for variable in chosen})
            solver.add_clause([-variable for variable in chosen])
    return answers
