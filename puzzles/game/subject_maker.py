"""The optional part of a game whose boards show something, which an editor can then choose."""

import random
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from copy import copy
from typing import NamedTuple, Self

from django.utils.safestring import SafeString

from puzzles.engine.board import Board, GenerationError, Labelled
from puzzles.engine.budget import Budget
from puzzles.engine.levels import Level
from puzzles.game.maker import Maker

_MOST_OFFERED = 12


class Subject(NamedTuple):
    names: Sequence[str]  # Its title in the site's language, and then any others to search by.
    levels: Sequence[Level]  # Those at which it can be made.


class SubjectMaker(Maker[Board]):
    """It gives a game `generate --subject`, and a search and the tracing of images on the desk."""

    _barred: frozenset[str] = frozenset()

    @abstractmethod
    def subjects(self) -> Mapping[str, Subject]:
        """By theme. These are `all_themes`, and each board that is made has just one."""

    @abstractmethod
    def trace(self, image: bytes) -> list[Board]:
        """Boards that show a PNG or a JPEG, or a BoardError. They need not be sound."""

    @abstractmethod
    def preview(self, board: Board) -> SafeString | None:
        """What a board shows, if it can be drawn without solving it."""

    def search(self, words: str) -> dict[str, Subject]:
        """The subjects with all these words in a name, the shortest name first."""
        wanted = _plain(words).split()
        lengths = {
            theme: min(map(len, names))
            for theme, subject in self.subjects().items()
            if (names := [n for n in map(_plain, subject.names) if all(w in n for w in wanted)])
        }
        if not (wanted and lengths):
            raise GenerationError(f"No subject has “{words}” in its title.")
        subjects = self.subjects()
        return {theme: subjects[theme] for theme in sorted(lengths, key=lengths.__getitem__)}

    def theme_named(self, words: str, level: Level) -> str:
        """Of the one subject that these words mean, which must be made at this level."""
        found = self.search(words)
        theme, subject = next(iter(found.items()))
        if len(found) > 1 and _plain(words) not in map(_plain, subject.names):
            titles = ", ".join(sorted(one.names[0] for one in found.values()))
            raise GenerationError(f"Several subjects have “{words}” in their titles: {titles}.")
        if level not in subject.levels:
            levels = ", ".join(subject.levels)
            raise GenerationError(f"“{subject.names[0]}” is made only at these levels: {levels}.")
        return theme

    def only(self, theme: str) -> Self:
        """A maker whose boards all have this theme."""
        narrowed = copy(self)
        narrowed._barred = self.all_themes() - {theme}
        return narrowed

    def generate(
        self, level: Level, size: int, rng: random.Random, budget: Budget, avoid: frozenset[str]
    ) -> Labelled[Board]:
        return super().generate(level, size, rng, budget, self._barred or avoid)

    def offer(self, words: str, rng: random.Random) -> list[Labelled[Board]]:
        """Boards of the subjects that match, each at all of its levels, for as many as fit."""
        found, sizes = self.search(words).items(), self.daily_sizes
        wanted = [(theme, level) for theme, subject in found for level in subject.levels]
        return [
            self.only(theme).generate(level, sizes[level], rng, Budget.for_command(), frozenset())
            for theme, level in wanted[:_MOST_OFFERED]
        ]


def _plain(words: str) -> str:
    return " ".join(words.casefold().replace("’", "'").replace("-", " ").split())
