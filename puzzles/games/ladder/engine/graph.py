"""The accepted words, each joined to those that are one letter away."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Set
from functools import cache

from puzzles.engine.words.lists import word_sizes


@cache
def neighbours(length: int) -> Mapping[str, tuple[str, ...]]:
    """Every accepted word of this length, with its neighbours."""
    words = sorted(word for word in word_sizes() if len(word) == length)
    matching: dict[str, list[str]] = defaultdict(list)
    for word in words:
        for pattern in _patterns(word):
            matching[pattern].append(word)
    return {
        word: tuple(near for each in _patterns(word) for near in matching[each] if near != word)
        for word in words
    }


def rings(centre: str, closed: Set[str] = frozenset()) -> Iterator[set[str]]:
    """The word itself, then those one step away, two steps, and so on, never through `closed`."""
    ring, seen = {centre}, {centre, *closed}
    while ring:
        yield ring
        ring = next_to(ring, len(centre)) - seen
        seen |= ring


def next_to(words: Set[str], length: int) -> set[str]:
    return set().union(*map(neighbours(length).__getitem__, words))


def _patterns(word: str) -> list[str]:
    return [f"{word[:place]}.{word[place + 1 :]}" for place in range(len(word))]
