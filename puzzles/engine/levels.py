"""How hard a board is, and how hard each day of the week should be."""

from datetime import date
from enum import StrEnum

from puzzles.engine.board import Board, Squares
from puzzles.engine.budget import Budget
from puzzles.engine.rules import Rules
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
    return grade_up_to(Level.SUNDAY, Rules(board, budget))[0]


def grade_up_to(
    ceiling: Level, rules: Rules, answer: Squares | None = None
) -> tuple[Level, Squares]:
    """The level, or `beyond` and the squares still dark if the ceiling's rules are not enough."""
    level = Level.EASY
    what_ifs = WhatIfs(rules, answer)
    state = rules.start()
    changed = changed_since_stall = rules.everything
    while stall := rules.settle(state, changed):
        open_, dark, _ = stall
        if not dark:
            return level, 0
        if level is ceiling and level in (Level.EASY, Level.MIDDLE):
            return Level.BEYOND, dark
        lamps = dots = 0
        for _, _, more_dots in rules.diagonal(stall, changed_since_stall | state[0] ^ open_):
            dots |= more_dots
        if dots:
            level = _AFTER_DIAGONAL[level]
        elif ceiling is Level.SUNDAY and (refutation := what_ifs.any_short(stall)):
            level = Level.SUNDAY
            lamps, dots = refutation.conclusion
        else:
            return Level.BEYOND, dark
        state = rules.mark(stall, lamps, dots)
        changed = changed_since_stall = open_ ^ state[0]
    return Level.BEYOND, state[1]


_AFTER_DIAGONAL = {
    Level.EASY: Level.MIDDLE,
    Level.MIDDLE: Level.HARD,
    Level.HARD: Level.HARD,
    Level.SUNDAY: Level.SUNDAY,
}
