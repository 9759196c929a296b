"""The level of a board that has an answer, by how often its simplest techniques stall."""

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
    """As far as the simplest techniques go."""
    while changed:
        lost = 0
        for technique in rules.tiers[0]:
            for deduction in technique.find(rules, live, changed):
                lost |= deduction.lost
        changed = live & lost
        live ^= changed
    return live


def advance(rules: Rules, live: Options, changed: Options) -> Progress:
    """At each stall, takes all that the deeper techniques give at that moment."""
    stalls, deeper = 0, rules.techniques[len(rules.tiers[0]) :]
    while True:
        stall = settle(rules, live, changed)
        if rules.is_finished(stall):
            return Progress(stall, stalls)
        changed = stall & lost_by(rules.due(deeper, stall, changed | live ^ stall))
        if not changed:
            return Progress(stall, stalls)
        live = stall ^ changed
        stalls += 1


def suppose(rules: Rules, live: Options, answer: Options = 0) -> Iterator[Options]:
    """From where `advance` stopped, what is left after each short what-if."""
    while not rules.is_finished(live):
        what_if = next(WhatIfs(rules, answer).shortest(live, rules.short_chain), None)
        if not what_if:
            break
        live = advance(rules, live ^ what_if.lost, what_if.lost).live
        yield live
