"""How hard a board is, and how hard each day of the week should be."""

from datetime import date
from enum import StrEnum

from puzzles.engine.board import Board, Squares
from puzzles.engine.budget import Budget
from puzzles.engine.rules import Rules, State
from puzzles.engine.what_if import WhatIfs


class Level(StrEnum):
    EASY = "easy"
    MIDDLE = "middle"
    HARD = "hard"
    SUNDAY = "sunday"
    BEYOND = "beyond"


PLAYABLE_LEVELS = (Level.EASY, Level.MIDDLE, Level.HARD, Level.SUNDAY)
DAILY_SIZE = {Level.EASY: 7, Level.MIDDLE: 8, Level.HARD: 9, Level.SUNDAY: 9}


def level_for(day: date) -> Level:
    return PLAYABLE_LEVELS[day.weekday() // 2]


def grade(board: Board, budget: Budget | None = None) -> Level:
    """A board without exactly one answer is `beyond`: no sound rules can finish it."""
    rules = Rules(board, budget)
    state, stalls = rules.advance(rules.empty, rules.everything)
    if not state[1]:
        return level_by_stalls(stalls)
    return Level.SUNDAY if short_chains_finish(rules, state) else Level.BEYOND


def level_by_stalls(stalls: int) -> Level:
    """The level of a board that needs no what-if."""
    return PLAYABLE_LEVELS[min(stalls, 2)]


def short_chains_finish(rules: Rules, state: State, answer: Squares = 0) -> bool:
    """Whether short what-ifs finish a board from where the other three rules have stopped."""
    what_ifs = WhatIfs(rules, answer)
    while state[1] and (refutation := what_ifs.any_short(state)):
        marked = rules.mark(state, *refutation.conclusion)
        state, _ = rules.advance(marked, state[0] ^ marked[0])
    return not state[1]
