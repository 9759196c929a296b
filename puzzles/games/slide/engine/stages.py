"""A sure way for a tray that is too mixed to search: bring tiles home two at a time.

Each slide shortens the first unfinished stage and spares the finished ones. So the slides end,
though each is chosen from the tray alone.
"""

from collections.abc import Mapping
from functools import cache

from puzzles.games.slide.engine.board import GAP, WIDTH, Tray, sides

Places = tuple[int, ...]  # The gap’s square, then those of a stage’s tiles.


def staged_slide(tray: Tray, goal: Tray) -> tuple[str, str]:
    """The letter to slide in an unsolved tray, and the letters that it helps to bring home."""
    stages = _stages(len(goal))
    number = next(n for n, homes in enumerate(stages) if any(tray[h] != goal[h] for h in homes))
    letters = "".join(goal[home] for home in stages[number])
    places = tuple(map(tray.index, GAP + letters))
    return tray[_next_gaps(len(goal), number)[places]], letters


def _stages(squares: int) -> list[tuple[int, ...]]:
    """Upper rows from the left; then the last two rows, a column at a time."""
    last_two = squares - 2 * WIDTH
    stages: list[tuple[int, ...]] = [(square, square + 1) for square in range(0, last_two, 2)]
    stages += [(square, square + WIDTH) for square in (last_two, last_two + 1)]
    return [*stages, (last_two + 2, last_two + 3, squares - 2)]


@cache
def _next_gaps(squares: int, number: int) -> Mapping[Places, int]:
    """Where the gap goes next, found by searching back from the finished stage."""
    stages = _stages(squares)
    free = set(range(squares)).difference(*stages[:number])
    queue = [(gap, *stages[number]) for gap in sorted(free.difference(stages[number]))]
    next_gaps = {places: places[0] for places in queue}
    for gap, *tiles in queue:
        for square in sides(gap, squares):
            before = (square, *(gap if tile == square else tile for tile in tiles))
            if square in free and before not in next_gaps:
                next_gaps[before] = gap
                queue.append(before)
    return next_gaps
