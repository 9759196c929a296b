"""The techniques of Boxes. An option is one fit of one number.

Past those, each number has one more bit while its box is not yet drawn.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Self

from puzzles.engine.bits import first, members, union
from puzzles.engine.budget import Budget
from puzzles.engine.deduction.rules import EVERYTHING, Deduction, Options, Rules, Technique
from puzzles.engine.grids import Squares
from puzzles.engine.levels import Level
from puzzles.games.boxes.engine.board import Board, find_fits

# The source of the first two is a number, by its place in reading order; of the third, a square.
ONLY_FIT, OVERLAP, ONLY_REACH = "only-fit", "overlap", "only-reach"


class BoxRules(Rules):
    def __init__(self, board: Board, fits: Sequence[Sequence[Squares]], budget: Budget) -> None:
        self.budget = budget
        self.choices = len(fits)
        self.everywhere: Squares = (1 << len(board.squares)) - 1
        self.fits = [fit for own in fits for fit in own]
        self.owners = [number for number, own in enumerate(fits) for _ in own]
        self.options = (1 << len(self.fits)) - 1
        self.cost = 1 + len(self.fits) // 1000
        budget.spend(sum(map(int.bit_count, self.fits)) * self.cost // 3)
        self.fits_of: list[Options] = []
        self.covering = covering = [0] * len(board.squares)
        option = 1
        for own in fits:
            self.fits_of.append((option << len(own)) - option)
            for fit in own:
                for square in _listed(fit):
                    covering[square] |= option
                option <<= 1
        self._spans: dict[Options, tuple[Squares, Squares, Options]] = {}

    @classmethod
    def of(cls, board: Board, budget: Budget) -> Self:
        return cls(board, find_fits(board, budget), budget)

    def undrawn(self, number: int) -> Options:
        return self.options + 1 << number

    def span(self, left: Options) -> tuple[Squares, Squares, Options]:
        """The squares in all of a number's fits, those in any, and others' fits on the former."""
        if found := self._spans.get(left):
            return found
        every, some, rivals, rest = self.everywhere, 0, 0, left
        while rest:
            option = rest.bit_length() - 1
            rest ^= 1 << option
            every &= self.fits[option]
            some |= self.fits[option]
        for square in _listed(every):
            rivals |= self.covering[square]
        self.budget.spend((3 + left.bit_count() // 2) * self.cost)
        found = self._spans[left] = every, some, rivals & ~self.fits_of[self.owners[option]]
        return found

    def only_fit(self, live: Options, changed: Options) -> list[Deduction]:
        self.budget.spend((3 + self.choices // 8) * self.cost)
        due, is_drawing = [], live > self.options
        for number, own in enumerate(self.fits_of):
            if own & changed:
                left = live & own
                if not left:
                    return [Deduction(ONLY_FIT, number, EVERYTHING)]
                if left.bit_count() == 1:
                    lost = self.span(left)[2]
                    if lost := live & (lost | self.undrawn(number) if is_drawing else lost):
                        due.append(Deduction(ONLY_FIT, number, lost))
        return due

    def overlap(self, live: Options, changed: Options) -> list[Deduction]:
        return [
            Deduction(OVERLAP, number, lost)
            for number, own in enumerate(self.fits_of)
            if own & changed and (left := live & own) & left - 1
            if (lost := live & self.span(left)[2])
        ]

    def only_reach(self, live: Options, changed: Options) -> list[Deduction]:
        self.budget.spend((5 + self.choices // 2) * self.cost)
        once = twice = certain = 0
        for own in self.fits_of:
            if left := live & own:
                every, some, _ = self._spans.get(left) or self.span(left)
                twice |= once & some
                once |= some
                certain |= every
        if bare := self.everywhere ^ once:
            return [Deduction(ONLY_REACH, first(bare), EVERYTHING)]
        lonely = {self._only_reach(s, live): s for s in members(once & ~twice & ~certain)}
        return [Deduction(ONLY_REACH, square, lost) for lost, square in lonely.items()]

    techniques = followed = (
        Technique(ONLY_FIT, Level.EASY, 1, only_fit),
        Technique(OVERLAP, Level.MIDDLE, 0.3, overlap),
        Technique(ONLY_REACH, Level.MIDDLE, 0.3, only_reach),
    )

    def redo(self, deduction: Deduction, live: Options) -> Options:
        self.budget.spend(2 * self.cost)
        source: int = deduction.source
        if deduction.kind == ONLY_REACH:
            return self._only_reach(source, live)
        if not (left := live & self.fits_of[source]):
            return EVERYTHING
        return live & (self.span(left)[2] | self.undrawn(source) * (left.bit_count() == 1))

    def scope(self, deduction: Deduction) -> Options:
        scopes = self.covering if deduction.kind == ONLY_REACH else self.fits_of
        return scopes[int(deduction.source)]

    def worth_supposing(self, live: Options, among: Options) -> Iterable[int]:
        in_doubt = union(own for own in self.fits_of if (live & own).bit_count() > 1)
        return members(live & among & in_doubt)

    def is_finished(self, live: Options) -> bool:
        return live.bit_count() <= self.choices

    def rivals(self, option: int) -> Options:
        return self.span(1 << option)[2] | self.fits_of[self.owners[option]] ^ 1 << option

    def _only_reach(self, square: int, live: Options) -> Options:
        reaching = live & self.covering[square]
        if not reaching:
            return EVERYTHING
        own = self.fits_of[self.owners[reaching.bit_length() - 1]]
        return 0 if reaching & ~own else live & own ^ reaching


@lru_cache(maxsize=4096)
def _listed(rectangle: Squares) -> tuple[int, ...]:
    return tuple(members(rectangle))
