"""One attempt at a puzzle. Each move gives a new round."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from lightsout.engine.algebra import shortest_solution
from lightsout.engine.pattern import Cell, Pattern


@dataclass(frozen=True)
class Round:
    start: Pattern
    pressed: Pattern
    """The cells pressed an odd number of times, which is all that the lights remember."""
    clicks: int = 0
    hints: int = 0
    hinted: bool = False
    """Whether the hint for these lights has been given."""

    @classmethod
    def begin(cls, start: Pattern) -> Self:
        return cls(start, Pattern(start.size))

    @cached_property
    def lights(self) -> Pattern:
        return self.start.after(self.pressed)

    @property
    def solved(self) -> bool:
        return not self.lights

    @property
    def minimum(self) -> int:
        return len(shortest_solution(self.start))

    @property
    def hint(self) -> Cell | None:
        """A cell of a shortest solution, so pressing it leaves exactly one press fewer to make."""
        return min(shortest_solution(self.lights), default=None) if self.hinted else None

    def press(self, cell: Cell) -> Self:
        if self.solved:
            return self
        pressed = self.pressed ^ Pattern.of(self.start.size, [cell])
        return replace(self, pressed=pressed, clicks=self.clicks + 1, hinted=False)

    def ask_for_hint(self) -> Self:
        if self.solved or self.hinted:
            return self
        return replace(self, hints=self.hints + 1, hinted=True)

    def retry(self) -> Self:
        return replace(self.begin(self.start), hints=self.hints)
