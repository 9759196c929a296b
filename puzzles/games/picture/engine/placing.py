"""Every way to place one line's runs, all at once. A set of the line's places is a bit each."""

from typing import NamedTuple

from puzzles.games.picture.engine.board import Clue


class Marks(NamedTuple):
    filled: int = 0
    crossed: int = 0


class Placing(NamedTuple):
    starts: list[int]  # For each run, the places at which it can start.
    settled: Marks  # What every way agrees on, with the marks that were given.


def place(clue: Clue, length: int, filled: int, crossed: int) -> Placing | None:
    """None if the runs cannot fit the marks."""
    whole = (1 << length) - 1
    # One more place, always empty, lets the last run end in a gap like the others.
    may_fill, may_skip = whole & ~crossed, (2 * whole + 1) & ~filled
    arrivals, starts = [_skip_forward(1, may_skip)], []
    for run in clue:
        starts.append(arrivals[-1] & _room(may_fill, run) & may_skip >> run)
        arrivals.append(_skip_forward(starts[-1] << run + 1, may_skip))
    end = 2 << length
    if not arrivals[-1] & end:
        return None

    onward = _skip_back(end, may_skip & arrivals[-1])
    can_fill, can_skip = 0, onward ^ end
    for index in reversed(range(len(clue))):
        run, skippable = clue[index], may_skip & arrivals[index]
        starts[index] &= onward >> run + 1
        onward = _skip_back(starts[index], skippable)
        can_fill |= _covered(starts[index], run)
        can_skip |= starts[index] << run | skippable & onward >> 1
    return Placing(starts, Marks(whole & ~can_skip, whole & ~can_fill))


def fits(clue: Clue, length: int, filled: int, crossed: int) -> bool:
    """The forward half of `place`, which is all that finding a clash needs."""
    may_fill, may_skip = (1 << length) - 1 & ~crossed, (2 << length) - 1 & ~filled
    reached = _skip_forward(1, may_skip)
    for run in clue:
        starts = reached & _room(may_fill, run) & may_skip >> run
        reached = _skip_forward(starts << run + 1, may_skip)
    return bool(reached & 2 << length)


def work_to_place(clue: Clue) -> int:
    return 4 + 4 * len(clue)


def _skip_forward(places: int, skippable: int) -> int:
    """An addition's carry runs to the end of each skippable stretch."""
    return places | ((places & skippable) + skippable) ^ skippable


def _skip_back(places: int, skippable: int) -> int:
    stride = 1
    while more := places >> stride & skippable:
        places |= more
        skippable &= skippable >> stride
        stride *= 2
    return places


def _room(may_fill: int, run: int) -> int:
    """The places that begin `run` fillable ones."""
    have = 1
    while 2 * have < run:
        may_fill &= may_fill >> have
        have *= 2
    return may_fill & may_fill >> run - have


def _covered(starts: int, run: int) -> int:
    have = 1
    while 2 * have < run:
        starts |= starts << have
        have *= 2
    return starts | starts << run - have
