"""The rules of reasoning, word for word and with no thought of speed."""

from tests.games.boxes.oracle import fits, squares


def start(rows):
    every = {(r, c) for r, row in enumerate(rows, 1) for c, _ in enumerate(row, 1)}
    left = {(place, frozenset(squares(box))) for place, own in fits(rows).items() for box in own}
    return left, len(fits(rows)), every


def _by_number(left):
    return {number: [fit for other, fit in left if other == number] for number, _ in left}


def _covering(left, number, taken):
    return {(other, fit) for other, fit in left if other != number and fit & taken}


def simple(left, _every):
    for number, own in _by_number(left).items():
        if len(own) == 1:
            yield from _covering(left, number, own[0])


def deeper(left, every):
    for number, own in _by_number(left).items():
        yield from _covering(left, number, frozenset.intersection(*own))
    for square in every:
        reaching = {number for number, fit in left if square in fit}
        if len(reaching) == 1:
            yield from ((n, fit) for n, fit in left if n in reaching and square not in fit)


def contradicts(step, answer):
    return any(box not in answer for box in step["boxes"]) or any(
        box in answer for box in step["ruled_out"]
    )
