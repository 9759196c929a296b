from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from puzzles.engine.board import GenerationError

Made = TypeVar("Made")
Square = TypeVar("Square")

MOST_TWINS_IN_A_ROW = 500


def turns_of(rows: Sequence[Sequence[Square]]) -> Iterator[list[tuple[Square, ...]]]:
    """The rows under each of the eight turns and reflections."""
    for lines in ([tuple(row) for row in rows], list(zip(*rows, strict=True))):
        for across, down in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
            yield [line[::across] for line in lines[::down]]


def without_twins(
    make: Callable[[], Made], canonical: Callable[[Made], str], kind: str
) -> Iterator[Made]:
    """Boards of which no two are alike, for as long as new ones turn up."""
    seen: set[str] = set()
    twins = 0
    while twins < MOST_TWINS_IN_A_ROW:
        made = make()
        if (line := canonical(made)) in seen:
            twins += 1
        else:
            seen.add(line)
            twins = 0
            yield made
    raise GenerationError(f"Only {len(seen):,} different {kind} boards were found.")
