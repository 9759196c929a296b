"""Discs on pegs, and how they move. Discs count from 1, the smallest, and pegs from 0."""

from typing import NamedTuple, Self

MOST_DISCS = {3: 9, 4: 8}  # By the number of pegs.
EMPTY = "-"

Layout = tuple[int, ...]  # Each disc's peg, from the smallest. Sizes settle the order on a peg.


class Board(NamedTuple):
    start: Layout
    goal: Layout
    pegs: int

    @classmethod
    def tower(cls, discs: int, pegs: int) -> Self:
        return cls((0,) * discs, (pegs - 1,) * discs, pegs)

    def __str__(self) -> str:
        return f"{self.spell(self.start)} {self.spell(self.goal)}"

    @property
    def size(self) -> int:
        return len(self.start)

    @property
    def is_tower(self) -> bool:
        return self == self.tower(self.size, self.pegs)

    def stacks(self, layout: Layout) -> list[list[int]]:
        """Each peg's discs, from the bottom up."""
        discs = range(self.size, 0, -1)
        return [[disc for disc in discs if layout[disc - 1] == peg] for peg in range(self.pegs)]

    def spell(self, layout: Layout) -> str:
        return "/".join("".join(map(str, stack)) or EMPTY for stack in self.stacks(layout))

    def canonical(self) -> str:
        """Pegs can be put in any order without changing the puzzle."""
        order = list(dict.fromkeys(self.start + self.goal)).index
        return str(Board(tuple(map(order, self.start)), tuple(map(order, self.goal)), self.pegs))


class Position(NamedTuple):
    layout: Layout
    moves: int = 0


class Move(NamedTuple):
    disc: int
    source: int
    target: int

    @classmethod
    def between(cls, before: Layout, after: Layout) -> Self:
        pairs = enumerate(zip(before, after, strict=True), 1)
        return next(
            cls(disc, source, target) for disc, (source, target) in pairs if source != target
        )

    def made_on(self, layout: Layout) -> Layout:
        return (*layout[: self.disc - 1], self.target, *layout[self.disc :])


def top_of(layout: Layout, peg: int) -> int | None:
    return layout.index(peg) + 1 if peg in layout else None
