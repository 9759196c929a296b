"""Mx = b over GF(2): b is the lights, x the presses, and column i of M is what press i flips."""

from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray

from lightsout.engine.pattern import Pattern, flipped_by

# Patterns packed into 64-bit words, one pattern a row.
Words = NDArray[np.uint64]


class UnsolvableError(ValueError):
    """A solution was asked for where there is none."""


@dataclass(frozen=True, eq=False)
class System:
    """What one elimination tells about every board of a size."""

    size: int
    pivots: tuple[int, ...]
    """Cells whose presses reach each solvable start in exactly one way."""
    remedies: tuple[int, ...]
    """Presses for each light. Those of a solvable start add up to one of its solutions."""
    basis: tuple[Pattern, ...]
    """Independent quiet patterns, whose sums are all the others."""

    @cached_property
    def null_space(self) -> Words:
        """Every sum of the basis, the empty one first. At 19×19 they take 3 MB."""
        sums = _pack(Pattern(self.size))[np.newaxis]
        for quiet in self.basis:
            sums = np.concatenate([sums, sums ^ _pack(quiet)])
        return sums

    @property
    def nullity(self) -> int:
        return len(self.basis)

    @property
    def solutions_each(self) -> int:
        return 1 << self.nullity

    @property
    def solvable_starts(self) -> int:
        return 1 << len(self.pivots)

    def is_solvable(self, lights: Pattern) -> bool:
        # M is symmetric, so what presses can light is just what meets each quiet pattern evenly.
        return not any(len(quiet & lights) % 2 for quiet in self.basis)

    def shortest_solution(self, lights: Pattern) -> Pattern:
        """The fewest presses that clear the board, found among all its solutions."""
        if not self.is_solvable(lights):
            raise UnsolvableError("No presses turn all of these lights off.")
        presses = 0
        for cell in lights:
            presses ^= self.remedies[cell]
        solutions = self.null_space ^ _pack(Pattern(self.size, presses))
        return self._unpack(solutions[_cell_counts(solutions).argmin()])

    def quiet_patterns(self) -> list[Pattern]:
        """Every non-empty set of presses that changes nothing, the largest first."""
        return sorted(map(self._unpack, self.null_space[1:]), key=len, reverse=True)

    def obstacle(self, lights: Pattern) -> Pattern | None:
        """A quiet pattern that meets the lights an odd number of times, and as seldom as any."""
        overlaps = _cell_counts(self.null_space & _pack(lights))
        odd = np.flatnonzero(overlaps % 2)
        return self._unpack(self.null_space[odd[overlaps[odd].argmin()]]) if odd.size else None

    def _unpack(self, words: Words) -> Pattern:
        return Pattern(self.size, int.from_bytes(words.tobytes(), "little"))


def eliminate(size: int) -> System:
    """Gauss-Jordan elimination of [M | I]. Use `system_for`, which does it once per size."""
    cells = size * size
    matrix = np.eye(cells, 2 * cells, k=cells, dtype=np.bool_)
    for press, flipped in enumerate(flipped_by(size)):
        matrix[flipped, press] = True

    pivots: list[int] = []
    for column in range(cells):
        row = len(pivots)
        below = np.flatnonzero(matrix[row:, column])
        if below.size:
            matrix[[row, row + below[0]]] = matrix[[row + below[0], row]]
            others = matrix[:, column].copy()
            others[row] = False
            matrix[others] ^= matrix[row]
            pivots.append(column)

    # The right half records the row operations. Rows that emptied M's half are quiet patterns.
    operations = matrix[:, cells:]
    inverse = np.zeros((cells, cells), dtype=np.bool_)
    inverse[pivots] = operations[: len(pivots)]
    basis = tuple(Pattern(size, _bits(row)) for row in operations[len(pivots) :])
    return System(size, tuple(pivots), tuple(map(_bits, inverse.T)), basis)


@cache
def system_for(size: int) -> System:
    return eliminate(size)


def shortest_solution(lights: Pattern) -> Pattern:
    return system_for(lights.size).shortest_solution(lights)


def _bits(flags: NDArray[np.bool_]) -> int:
    return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")


def _pack(pattern: Pattern) -> Words:
    words = (pattern.size**2 + 63) // 64
    return np.frombuffer(pattern.bits.to_bytes(8 * words, "little"), dtype=np.uint64)


def _cell_counts(patterns: Words) -> NDArray[np.uint16]:
    counts: NDArray[np.uint16] = np.bitwise_count(patterns).sum(axis=1, dtype=np.uint16)
    return counts
