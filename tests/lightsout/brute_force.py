"""The game played out by search, sharing no code with the engine."""

from functools import cache


def press_masks(size):
    def distance(a, b):
        return abs(a // size - b // size) + abs(a % size - b % size)

    cells = range(size * size)
    return [sum(1 << cell for cell in cells if distance(cell, press) <= 1) for press in cells]


@cache
def fewest_presses(size):
    """Every board that can be reached from the dark one, with its distance, breadth first."""
    masks = press_masks(size)
    distances = {0: 0}
    queue = [0]
    for board in queue:
        for mask in masks:
            if board ^ mask not in distances:
                distances[board ^ mask] = distances[board] + 1
                queue.append(board ^ mask)
    return distances


def solution_lengths(size, board):
    """The length of every solution, by trying each top row and pressing under what is left."""
    masks = press_masks(size)
    lengths = []
    for top in range(1 << size):
        lights, presses = board, 0
        for cell, mask in enumerate(masks):
            if (top >> cell if cell < size else lights >> cell - size) & 1:
                lights ^= mask
                presses += 1
        if not lights:
            lengths.append(presses)
    return lengths
