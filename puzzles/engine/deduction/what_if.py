"""The `what-if` rule: suppose an option, reach a contradiction, and strike the option out.

The search for short chains is exact, so a level does not depend on which way up the board lies.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain as chain_of
from itertools import islice

from puzzles.engine.bits import union
from puzzles.engine.deduction.chains import Chain, replay, trim
from puzzles.engine.deduction.rules import EVERYTHING, WHAT_IF, Deduction, Options, Rules, lost_by

ANY_LENGTH = 1 << 30

Round = list[Deduction]


@dataclass(slots=True)
class _Trial:
    """One supposed option. No chain from it is shorter than `at_least`.

    That stays true at later stalls, until something changes near the options that it has `touched`.
    """

    option: int
    touched: Options
    at_least: int = 0


class WhatIfs:
    """Those at the successive stalls of one solve. Nothing in the `answer` is supposed."""

    def __init__(self, rules: Rules, answer: Options = 0) -> None:
        self._rules, self._untried = rules, ~answer
        self._stall = rules.options
        self._trials: list[_Trial] = []
        # At this stall: the rounds of each option, with those taken so far; and what is due where.
        self._begun: dict[int, tuple[Iterator[Round], list[Round]]] = {}
        self._due: dict[Options, Round] = {}

    def shortest(
        self, stall: Options, longest: int = ANY_LENGTH, *, length: int = 0
    ) -> Iterator[Deduction]:
        """Those of the shortest chain, or any within `length`. Long ones go by their rounds."""
        running, doomed = self._move_to(stall), list[_Trial]()
        found = False
        while (running or doomed) and length <= longest and not found:
            for trial in self._doomed_within(length, running, doomed):
                if chain := self._refute(trial, length):
                    found = True
                    lost = stall & self._rules.struck_with(trial.option)
                    yield Deduction(WHAT_IF, trial.option, lost, chain)
            length += 1

    def _move_to(self, stall: Options) -> list[_Trial]:
        rules, trials = self._rules, self._trials
        stale = rules.nearby(stall, self._stall ^ stall) if trials else 0
        self._stall, self._begun, self._due = stall, {}, {}
        kept = []
        for trial in trials:
            if trial.touched & stale:
                self._untried |= 1 << trial.option
            else:
                kept.append(trial)
        # These come first, since they lie near the last step.
        fresh = [_Trial(one, 1 << one) for one in rules.worth_supposing(stall, self._untried)]
        self._untried ^= union(trial.touched for trial in fresh)
        self._trials = fresh + kept
        return [trial for trial in self._trials if trial.at_least < ANY_LENGTH]

    def _doomed_within(
        self, length: int, running: list[_Trial], doomed: list[_Trial]
    ) -> Iterator[_Trial]:
        """Takes all steps at once, round after round, for no chain can do better."""
        yield from doomed
        still_running = []
        for trial in running:
            while trial.at_least <= length:
                if trial.option not in self._begun:
                    rivals = self._rules.rivals(trial.option)
                    self._begun[trial.option] = self._rounds(trial, rivals), []
                rounds, taken = self._begun[trial.option]
                taken.append(due := next(rounds, []))
                if _is_contradiction(due):
                    doomed.append(trial)
                    yield trial
                    break
                trial.at_least = max(trial.at_least, len(taken)) if due else ANY_LENGTH
            else:
                if trial.at_least < ANY_LENGTH:
                    still_running.append(trial)
        running[:] = still_running

    def _rounds(self, trial: _Trial, lost: Options) -> Iterator[Round]:
        rules, live = self._rules, self._stall
        while changed := live & lost:
            live ^= changed
            trial.touched |= changed
            rules.budget.spend(2)
            if (due := self._due.get(live)) is None:
                due = self._due[live] = rules.due(rules.followed, live, changed)
            yield due
            lost = lost_by(due)

    def _refute(self, trial: _Trial, length: int) -> Chain:
        rules, rivals = self._rules, self._rules.rivals(trial.option)
        if length > rules.short_chain:
            supposed = self._stall & ~rivals
            steps, _ = replay(rules, supposed, chain_of(*self._begun[trial.option][1]))
            return trim(rules, supposed, steps, lambda left: not left)
        chain = self._extend(trial, rivals, length, set())
        trial.at_least = length + (not chain)
        return chain

    def _extend(
        self, trial: _Trial, lost: Options, steps: int, tried: set[tuple[Options, int]]
    ) -> Chain:
        """Tries every way to go on for at most `steps`, once the options `lost` are gone."""
        if (self._stall & lost, steps) in tried:
            return ()
        tried.add((self._stall & lost, steps))
        rounds = self._rounds(trial, lost)
        due = next(rounds, [])
        if _is_contradiction(due):
            return (due[0],)
        if any(map(_is_contradiction, islice(rounds, steps))):
            for step in due:
                if rest := self._extend(trial, lost | step.lost, steps - 1, tried):
                    return (step, *rest)
        return ()


def _is_contradiction(due: Round) -> bool:
    return bool(due) and due[0].lost == EVERYTHING
