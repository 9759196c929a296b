"""Boards whose start and goal are both scattered."""

import random
from typing import NamedTuple

import numpy as np

from puzzles.engine.budget import Budget
from puzzles.engine.levels import Level
from puzzles.games.hanoi.engine.board import Board, Layout
from puzzles.games.hanoi.engine.search import distances_to, layout_numbered


class Recipe(NamedTuple):
    discs: int
    pegs: int
    least_par: int
    most_par: int


RECIPES = {
    Level.EASY: Recipe(4, 3, 10, 13),
    Level.MIDDLE: Recipe(5, 3, 18, 24),
    Level.HARD: Recipe(6, 4, 12, 14),
    Level.SUNDAY: Recipe(7, 4, 16, 18),
}
_WORK_OF_A_TRY = 3000


def generate(level: Level, rng: random.Random, budget: Budget, avoid: frozenset[str]) -> Board:
    """`avoid` has canonical lines."""
    discs, pegs, least_par, most_par = RECIPES[level]
    while True:
        budget.spend(_WORK_OF_A_TRY)
        goal = layout_numbered(rng.randrange(pegs**discs), discs, pegs)
        pars = distances_to(goal, pegs)
        starts = np.flatnonzero((least_par <= pars) & (pars <= most_par)).tolist()
        if not starts or not _is_scattered(goal, pegs):
            continue
        start = layout_numbered(rng.choice(starts), discs, pegs)
        board = Board(start, goal, pegs)
        if _is_scattered(start, pegs) and start[-1] != goal[-1] and board.canonical() not in avoid:
            return board


def _is_scattered(layout: Layout, pegs: int) -> bool:
    return len(set(layout)) >= pegs - 1
