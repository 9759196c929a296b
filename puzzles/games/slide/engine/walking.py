"""Walking distance (Ken’ichiro Takahashi’s idea): a floor under the slides that a tray needs.

Forget columns, and know of each tile only which row it is in and which it belongs in. That smaller
puzzle is solved outright. The same is done for columns, and since a slide is either up and down or
across, the two distances add up. Here a *line* is a row, or a column.
"""

from array import array
from collections.abc import Iterable
from functools import cache

_BITS = 3  # for a count of tiles


class Walks:
    """Every way to share tiles among lines, in arrays: as objects they take 8 MB a process.

    `after[move][state]` is the next state, and `distance[state]` the moves that a state needs.
    """

    def __init__(self, lines: int, length: int) -> None:
        self._lines = lines
        solved = [(line, line) for line in range(lines) for _ in range(length)][:-1]
        self._censuses, gaps = array("Q", [self._census(solved)]), [lines - 1]
        self.distance = bytearray(1)
        self.after = [array("H") for _ in range(2 * lines)]
        states = {self._censuses[0]: 0}
        for state, census in enumerate(self._censuses):  # It grows as states are found.
            for next_states in self.after:
                next_states.append(0)
            for number, line, held, change in _moves_into(gaps[state], lines):
                if census & held:
                    if (new := census + change) not in states:
                        states[new] = len(states)
                        self._censuses.append(new)
                        gaps.append(line)
                        self.distance.append(self.distance[state] + 1)
                    self.after[number][state] = states[new]

    def state_of(self, tiles: Iterable[tuple[int, int]]) -> int:
        """Each tile is the line that it is in, and its home line."""
        return self._censuses.index(self._census(tiles))

    def _census(self, tiles: Iterable[tuple[int, int]]) -> int:
        return sum(_one(line, home, self._lines) for line, home in tiles)


def move(home: int, *, from_later_line: bool) -> int:
    return 2 * home + from_later_line


@cache
def walks(lines: int, length: int) -> Walks:
    return Walks(lines, length)


@cache
def _moves_into(gap: int, lines: int) -> list[tuple[int, int, int, int]]:
    """Each move, the tile’s line, the bits that count such tiles, and the change to the census."""
    return [
        (
            move(home, from_later_line=line > gap),
            line,
            _one(line, home, lines) * (2**_BITS - 1),
            _one(gap, home, lines) - _one(line, home, lines),
        )
        for line in (gap - 1, gap + 1)
        if 0 <= line < lines
        for home in range(lines)
    ]


def _one(line: int, home: int, lines: int) -> int:
    return 1 << _BITS * (line * lines + home)
