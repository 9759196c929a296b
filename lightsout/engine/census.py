"""How many presses each solvable start of a size needs."""

from collections.abc import Sequence
from math import comb

import numpy as np
from numpy.typing import NDArray

from lightsout.engine.algebra import system_for

_MOST_PIVOTS = 24
_PIVOTS_PER_BATCH = 16


def census(size: int) -> list[int]:
    """The number of solvable starts that need 0, 1, 2... presses, up to the worst start."""
    system = system_for(size)
    cells = size * size
    if system.nullity == 0:
        # Each set of presses is the only solution of its own start.
        return [comb(cells, presses) for presses in range(cells + 1)]
    if len(system.pivots) > _MOST_PIVOTS:
        raise ValueError(f"{size}×{size} has too many starts to go through.")

    # Each subset of the pivots solves a different start, and together they solve them all.
    batch = _subsets(system.pivots[:_PIVOTS_PER_BATCH])
    quiet_patterns = [np.uint64(quiet.bits) for quiet in system.quiet_patterns()]
    starts = np.zeros(cells + 1, dtype=np.int64)
    for rest in _subsets(system.pivots[_PIVOTS_PER_BATCH:]):
        solutions = batch | rest
        fewest = np.bitwise_count(solutions)
        for quiet in quiet_patterns:
            np.minimum(fewest, np.bitwise_count(solutions ^ quiet), out=fewest)
        starts += np.bincount(fewest, minlength=cells + 1)
    return [int(count) for count in np.trim_zeros(starts, "b")]


def _subsets(cells: Sequence[int]) -> NDArray[np.uint64]:
    subsets = np.zeros(1, dtype=np.uint64)
    for cell in cells:
        subsets = np.concatenate([subsets, subsets | np.uint64(1 << cell)])
    return subsets
