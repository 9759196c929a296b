"""Which words the site accepts from a player, and which it may offer."""

from collections.abc import Iterable
from functools import cached_property

from puzzles.engine.words.lists import labelled, scowl_sizes, word_sizes

EVERYDAY_SIZE = 20
COMMON_SIZE = 35


def accepted(word: str) -> bool:
    """The same on every site, so that par is too."""
    return word in word_sizes()


class Vocabulary:
    """One site’s choice of words to offer. Make one and keep it: it remembers its sets."""

    def __init__(self, also_avoid: Iterable[str] = ()) -> None:
        self._also_avoid = frozenset(word.strip().lower() for word in also_avoid)

    @cached_property
    def avoided(self) -> frozenset[str]:
        """Never in a puzzle, its par solution or a hint."""
        return labelled("avoided") | self._also_avoid

    @cached_property
    def common(self) -> frozenset[str]:
        """Fit for a par ladder."""
        return self._offered_up_to(COMMON_SIZE)

    @cached_property
    def everyday(self) -> frozenset[str]:
        """Fit for the end of a Ladder or the row of a Slide."""
        return self._offered_up_to(EVERYDAY_SIZE)

    def headwords(self, length: int, without: frozenset[str]) -> list[str]:
        """What a generator may draw for an end or a row, in an order that never varies."""
        return [word for word in self._headwords if len(word) == length and word not in without]

    @cached_property
    def _headwords(self) -> list[str]:
        return sorted(word for word in self.everyday - labelled("loaded") if not _adds_an_s(word))

    def _offered_up_to(self, most: int) -> frozenset[str]:
        words = frozenset(word for word, size in scowl_sizes().items() if size <= most)
        return words - self.avoided - labelled("obscure")


def _adds_an_s(word: str) -> bool:
    """`cats` makes a dull end, and a week after `cat` it would feel like a repeat."""
    return word.endswith("s") and not word.endswith("ss") and word[:-1] in scowl_sizes()


STANDARD = Vocabulary()
