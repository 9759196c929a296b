"""Shortest ways, by a breadth-first search of every layout. static/hanoi/search.js does the same.

In the tables a layout is a number, whose digits are its discs' pegs. The most is 4⁸, so 16 bits do.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from puzzles.games.hanoi.engine.board import Board, Layout, Move

Table = NDArray[np.uint16]
_UNSEEN = np.iinfo(np.uint16).max


def distances_to(goal: Layout, pegs: int) -> Table:
    """The fewest moves from each layout."""
    neighbours = _neighbours(len(goal), pegs)
    distances = np.full(len(neighbours), _UNSEEN, np.uint16)
    distances[_number(goal, pegs)] = distance = 0
    while len(edge := np.flatnonzero(distances == distance)):
        distance += 1
        reached = neighbours[edge]
        distances[reached] = np.minimum(distances[reached], distance)
    return distances


def fewest_moves(board: Board) -> int:
    return int(distances_to(board.goal, board.pegs)[_number(board.start, board.pegs)])


def shortest_way(board: Board, layout: Layout) -> Iterator[Move]:
    """From this layout to the goal. There always is one."""
    onward, pegs = _onward(board.goal, board.pegs), board.pegs
    here, goal = _number(layout, pegs), _number(board.goal, pegs)
    while here != goal:
        there, disc, worth = onward.item(here), 1, 1
        while here // worth % pegs == there // worth % pegs:
            disc, worth = disc + 1, worth * pegs
        yield Move(disc, here // worth % pegs, there // worth % pegs)
        here = there


def layout_numbered(number: int, discs: int, pegs: int) -> Layout:
    return tuple(number // pegs**place % pegs for place in range(discs))


def _number(layout: Layout, pegs: int) -> int:
    return sum(peg * pegs**place for place, peg in enumerate(layout))


@lru_cache(maxsize=16)
def _onward(goal: Layout, pegs: int) -> Table:
    """For each layout, the first of its neighbours that is nearer to the goal."""
    neighbours = _neighbours(len(goal), pegs)
    nearest = distances_to(goal, pegs)[neighbours].argmin(axis=1, keepdims=True)
    return np.take_along_axis(neighbours, nearest, axis=1).ravel()


@cache
def _neighbours(discs: int, pegs: int) -> Table:
    """Each pair of pegs allows one move, of the smaller top disc. Two bare pegs change nothing."""
    numbers = np.arange(pegs**discs, dtype=np.int32)
    # What a step of each peg's top disc adds to the number. A bare peg has more than any disc.
    bare = pegs**discs
    tops = np.full((pegs, len(numbers)), bare, np.int32)
    for place in reversed(range(discs)):
        tops[numbers // pegs**place % pegs, numbers] = pegs**place
    table = np.empty((len(numbers), pegs * (pegs - 1) // 2), np.uint16)
    for pair, (left, right) in enumerate(combinations(range(pegs), 2)):
        direction = np.sign(tops[right] - tops[left])
        table[:, pair] = numbers + direction * (right - left) * np.minimum(tops[left], tops[right])
    return table
