"""How hard a Lamps board is, and how large each level’s daily is."""

from puzzles.engine.budget import Budget
from puzzles.engine.levels import Level, level_by_stalls, level_for
from puzzles.games.lamps.engine.board import Board, Squares
from puzzles.games.lamps.engine.rules import Rules, State
from puzzles.games.lamps.engine.what_if import WhatIfs

__all__ = ["DAILY_SIZE", "Level", "grade", "level_for", "short_chains_finish"]

DAILY_SIZE = {Level.EASY: 7, Level.MIDDLE: 8, Level.HARD: 9, Level.SUNDAY: 9}


def grade(board: Board, budget: Budget | None = None) -> Level:
    """A board without exactly one answer is `beyond`: no sound rules can finish it."""
    rules = Rules(board, budget)
    state, stalls = rules.advance(rules.empty, rules.everything)
    if not state[1]:
        return level_by_stalls(stalls)
    return Level.SUNDAY if short_chains_finish(rules, state) else Level.BEYOND


def short_chains_finish(rules: Rules, state: State, answer: Squares = 0) -> bool:
    """Whether short what-ifs finish a board from where the other three rules have stopped."""
    what_ifs = WhatIfs(rules, answer)
    while state[1] and (refutation := what_ifs.any_short(state)):
        marked = rules.mark(state, *refutation.conclusion)
        state, _ = rules.advance(marked, state[0] ^ marked[0])
    return not state[1]
