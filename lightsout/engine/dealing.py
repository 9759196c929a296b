"""Boards to play: random ones, and the one that a date fixes."""

import hashlib
import itertools
import random
from collections.abc import Iterator
from datetime import date

from lightsout.engine.algebra import shortest_solution
from lightsout.engine.pattern import Pattern

PLAY_SIZES = range(4, 7)
FEWEST_PRESSES = 3
SIZE_BY_WEEKDAY = (4, 4, 5, 5, 5, 6, 6)


def deal(size: int, rng: random.Random, *, unlike: Pattern | None = None) -> Pattern:
    """Any solvable start that needs a few presses, each as likely as another."""
    draws = (rng.getrandbits(size * size) for _ in itertools.count())
    return next(lights for lights in _starts(size, draws, FEWEST_PRESSES) if lights != unlike)


def daily(day: date) -> Pattern:
    """For a published day with no stored board. Saved games rely on it, so it never changes."""
    size = SIZE_BY_WEEKDAY[day.weekday()]
    seeds = (f"light-switch:{day.isoformat()}:{attempt}" for attempt in itertools.count())
    draws = (int.from_bytes(hashlib.sha256(seed.encode()).digest(), "big") for seed in seeds)
    return next(_starts(size, draws, fewest_presses=size))


def _starts(size: int, draws: Iterator[int], fewest_presses: int) -> Iterator[Pattern]:
    """Press a dark board at the set bits of each draw; the same presses turn it off again."""
    for draw in draws:
        lights = Pattern(size).after(Pattern(size, draw) & Pattern.full(size))
        if len(shortest_solution(lights)) >= fewest_presses:
            yield lights
