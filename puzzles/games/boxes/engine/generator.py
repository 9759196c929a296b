"""A board in the making: the grid split into boxes, each with a square for its number."""

import random
from functools import cache, cached_property
from typing import Self

from puzzles.engine.bits import first, members, union
from puzzles.engine.budget import Budget
from puzzles.engine.deduction.rules import Options
from puzzles.engine.grids import Square, Squares
from puzzles.engine.levels import Level
from puzzles.games.boxes.engine.board import Board, block, find_fits, rectangles
from puzzles.games.boxes.engine.rules import BoxRules

LEAST_MEAN_AREA = 4
_SHARE_OF_RECUTS = 0.25

_rectangles = cache(rectangles)


class Draft:
    def __init__(
        self, size: int, boxes: dict[Square, Squares], rng: random.Random, budget: Budget
    ) -> None:
        self.size, self.boxes, self.rng, self.budget = size, boxes, rng, budget
        squares = [0] * size**2
        for square, box in boxes.items():
            squares[square] = box.bit_count()
        self.board = Board(size, size, tuple(squares))
        self.rules = BoxRules(self.board, find_fits(self.board, budget, _rectangles), budget)

    @classmethod
    def new(cls, level: Level, size: int, rng: random.Random, budget: Budget) -> Self:
        return cls(size, _filled(size, {}, rng, budget), rng, budget)

    @cached_property
    def answer(self) -> Options:
        boxes = set(self.boxes.values())
        return union(1 << option for option, fit in enumerate(self.rules.fits) if fit in boxes)

    def changed(self, undecided: Options) -> Self:
        """Moves a number within its box, or cuts that box and its neighbours afresh."""
        rng, size, numbered = self.rng, self.size, list(self.board.numbers)
        in_doubt = [numbered[self.rules.owners[option]] for option in members(undecided)]
        boxes = self.boxes.copy()
        box = boxes.pop(square := rng.choice(in_doubt or numbered))
        if rng.random() < _SHARE_OF_RECUTS:
            boxes = _filled(size, _without(boxes, _around(size, box)), rng, self.budget)
        else:
            boxes[rng.choice(list(members(box ^ 1 << square)))] = box
        return type(self)(size, boxes, rng, self.budget)


def _filled(
    size: int, kept: dict[Square, Squares], rng: random.Random, budget: Budget
) -> dict[Square, Squares]:
    """Covers what is free in reading order, and makes room again where one square is left over."""
    everywhere = (1 << size**2) - 1
    boxes = kept.copy()
    free = everywhere ^ union(boxes.values())
    while free:
        budget.spend(15)
        corner = first(free)
        fitting = {box: odds for box, odds in _from_corner(size, corner) if box & free == box}
        if fitting:
            [box] = rng.choices(list(fitting), list(fitting.values()))
            boxes[rng.choice(list(members(box)))] = box
            free ^= box
        if not fitting or len(boxes) * LEAST_MEAN_AREA > size**2:
            boxes = _without(boxes, _around(size, 1 << corner)) if not fitting else kept.copy()
            free = everywhere ^ union(boxes.values())
    return boxes


@cache
def _from_corner(size: int, corner: Square) -> list[tuple[Squares, float]]:
    """Boxes that start at a square, each with its odds."""
    row, column = divmod(corner, size)
    return [
        (block(size, height, width) << corner, _odds(height, width))
        for height in range(1, min(size - row, size - 2) + 1)
        for width in range(1, min(size - column, size - 2) + 1)
        if 1 < height * width <= 2 * size - 2
    ]


def _odds(height: int, width: int) -> float:
    """Middling and plump boxes are favoured: a row of thin ones is dull, and often ambiguous."""
    return (5 if min(height, width) > 1 else 1) / (24 + (height * width - 7) ** 2)


def _around(size: int, squares: Squares) -> Squares:
    left_edge = block(size, size, 1)
    beside = (squares & ~left_edge) >> 1 | squares << 1 & ~left_edge
    return beside | squares << size | squares >> size


def _without(boxes: dict[Square, Squares], squares: Squares) -> dict[Square, Squares]:
    return {square: box for square, box in boxes.items() if not box & squares}
