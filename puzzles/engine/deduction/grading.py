"""The level of a board that has an answer, by how often the simple rules stall."""

from collections.abc import Iterator
from typing import NamedTuple

from puzzles.engine.deduction.rules import Options, Rules, lost_by
from puzzles.engine.deduction.what_if import WhatIfs
from puzzles.engine.levels import Level, level_by_stalls


class Progress(NamedTuple):
    live: Options
    stalls: int


def grade(rules: Rules) -> Level:
    live, stalls = advance(rules, rules.options, rules.options)
    if rules.is_finished(live):
        return level_by_stalls(stalls)
    finishes = any(map(rules.is_finished, suppose(rules, live)))
    return Level.SUNDAY if finishes else Level.BEYOND


def settle(rules: Rules, live: Options, changed: Options) -> Options:
    """As far as the simple rules go."""
    while changed := live & lost_by(rules.simple(live, changed)):
        live ^= changed
    return live


def advance(rules: Rules, live: Options, changed: Options) -> Progress:
    """As far as the simple and the deeper rules go."""
    stalls = 0
    while True:
        stall = settle(rules, live, changed)
        if rules.is_finished(stall):
            return Progress(stall, stalls)
        changed = stall & lost_by(rules.deeper(stall, changed | live ^ stall))
        if not changed:
            return Progress(stall, stalls)
        live = stall ^ changed
        stalls += 1


def suppose(rules: Rules, live: Options, answer: Options = 0) -> Iterator[Options]:
    """From where `advance` stopped, what is left after each short what-if."""
    while not rules.is_finished(live):
        what_if = next(WhatIfs(rules, live, answer).short(), None)
        if not what_if:
            break
        live = advance(rules, live ^ what_if.lost, what_if.lost).live
        yield live
