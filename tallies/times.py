"""Solve times: each solve of today's board is one count under a fixed name for its band."""

from collections.abc import Mapping
from typing import NamedTuple

from puzzles.game.interface import AnyGame

# In seconds. Each band runs up to the start of the next, and the last has no end.
BAND_STARTS = (0, 30, 60, 90, 120, 180, 300, 480, 720, 1200, 1800, 3600)
LEAST_OTHERS = 20

_BANDS = [
    f"{start}-{end}" for start, end in zip(BAND_STARTS, (*BAND_STARTS[1:], "up"), strict=True)
]


def names_of(game: AnyGame) -> list[tuple[str, str]]:
    """For each band, the name of a solve without help and of one with it."""
    names = (f"{game.tally_prefix}-time-{band}" for band in _BANDS)
    return [(name, f"{name}-helped") for name in names]


def all_names_of(game: AnyGame) -> list[str]:
    return [name for pair in names_of(game) for name in pair]


class Times(NamedTuple):
    counts: list[int]  # by band, with help or without
    helped: int

    @classmethod
    def of(cls, game: AnyGame, totals: Mapping[str, int]) -> "Times":
        pairs = [[totals.get(name, 0) for name in pair] for pair in names_of(game)]
        return cls(list(map(sum, pairs)), sum(helped for _, helped in pairs))

    @property
    def solves(self) -> int:
        return sum(self.counts)

    @property
    def usual_seconds(self) -> int | None:
        """The median, taking each band's solves as evenly spread. None if it is in the last."""
        left = self.solves / 2
        for start, end, count in zip(BAND_STARTS, BAND_STARTS[1:], self.counts, strict=False):
            if count and left <= count:
                return round(start + (end - start) * left / count)
            left -= count
        return None
