"""Walking distance (Ken’ichiro Takahashi’s idea): a floor under the slides that a tray needs.

Forget columns, and know of each tile only which row it is in and which it belongs in. That smaller
puzzle is solved outright. The same is done for columns, and since a slide is either up and down or
across, the two distances add up. Here a *line* is a row, or a column.
"""

from collections.abc import Iterable
from functools import cache

_BITS = 3  # for a count of tiles


class Walks:
    """Every way to share tiles among lines. A state is named by its place in the two lists."""

    def __init__(self, lines: int, length: int) -> None:
        self._lines = lines
        solved = [(line, line) for line in range(lines) for _ in range(length)][:-1]
        self._states = {self._census(solved): 0}
        self.distance = [0]
        # after[state][move] is the next state. `move` numbers the moves.
        self.after: list[tuple[int, ...]] = []
        queue = [(self._census(solved), lines - 1)]
        for state, (census, gap) in enumerate(queue):
            after = [0] * (2 * lines)
            for number, line, held, change in _moves_into(gap, lines):
                if census & held:
                    if (new := census + change) not in self._states:
                        self._states[new] = len(queue)
                        self.distance.append(self.distance[state] + 1)
                        queue.append((new, line))
                    after[number] = self._states[new]
            self.after.append(tuple(after))

    def state_of(self, tiles: Iterable[tuple[int, int]]) -> int:
        """Each tile is the line that it is in, and its home line."""
        return self._states[self._census(tiles)]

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
