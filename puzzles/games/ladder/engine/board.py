"""A puzzle’s two ends, and the rule for a step."""

from typing import NamedTuple

from puzzles.engine.reasons import Reason
from puzzles.engine.words.vocabulary import accepted

MOST_STEPS = 200

Ladder = tuple[str, ...]  # Words in order, the first included.


class Board(NamedTuple):
    start: str
    goal: str
    # Words that a stored par did not count on. Players may use them, and the site does not.
    shortcuts: frozenset[str] = frozenset()

    def __str__(self) -> str:
        return f"{self.start} {self.goal}"

    @property
    def ends(self) -> tuple[str, str]:
        return self.start, self.goal


def changed_places(word: str, other: str) -> list[int]:
    return [place for place, (a, b) in enumerate(zip(word, other, strict=True)) if a != b]


def refusal(ladder: Ladder, word: str) -> Reason | None:
    """Why `word` cannot come next, if it cannot."""
    last = ladder[-1]
    parts: dict[str, int | str] = {"word": word, "last": last, "letters": len(last)}
    if len(ladder) > MOST_STEPS:
        return Reason("full", {"most": MOST_STEPS})
    if len(word) != len(last):
        return Reason("length", parts)
    if word == last:
        return Reason("same", parts)
    if len(changed_places(last, word)) > 1:
        return Reason("far", parts)
    return None if accepted(word) else Reason("unknown", parts)
