from collections.abc import Callable, Iterator
from typing import TypeVar

from puzzles.toolkit.errors import GenerationError

Made = TypeVar("Made")

MOST_TWINS_IN_A_ROW = 500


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
