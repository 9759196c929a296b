"""The techniques of Lamps.

Each square has three options, in three planes: it may be a lamp, it may be no lamp, and it is
still dark. An *open* square has the first two. The loops here are the engine's hottest, so they
take sets apart in place, highest square first.
"""

from collections.abc import Iterator
from itertools import chain
from typing import Self

from puzzles.engine.bits import first, members, set_of, union
from puzzles.engine.budget import Budget
from puzzles.engine.deduction.rules import EVERYTHING, Deduction, Options, Rules, Technique
from puzzles.engine.grids import Square, Squares
from puzzles.engine.levels import Level
from puzzles.games.lamps.engine.board import Board

# The source of the first is a number, and of the second a dark square. That of the third is
# either, with the square to dot.
COUNT, ONLY_LIGHT, DIAGONAL = "count", "only-light", "diagonal"

# The open squares, the dark squares and the lamps. Plain tuples are several times quicker to make
# than named ones.
State = tuple[Squares, Squares, Squares]

# Sets of this many squares take about twice as long to combine as small ones.
_SQUARES_PER_EXTRA_COST = 3000


class LampRules(Rules):
    """Only the walls in `numbered` count as numbers."""

    def __init__(self, board: Board, budget: Budget) -> None:
        self.size = size = len(board.symbols)
        self.budget, self.cost = budget, 1 + size // _SQUARES_PER_EXTRA_COST
        budget.spend(size * self.cost)
        self.width, self.white = board.width, board.white
        self.sight, self.sides, self.numbers = board.sight, board.sides, board.numbers
        self.numbered = set_of(board.numbers)
        self.everywhere = (1 << size) - 1
        self.options = self.options_in((board.white, board.white, 0))
        self._lightings = [0] * size
        self._not_last_column = self.everywhere ^ set_of(range(self.width - 1, size, self.width))

    @classmethod
    def of(cls, board: Board, budget: Budget) -> Self:
        return cls(board, budget)

    def options_in(self, state: State) -> Options:
        open_, dark, lamps = state
        return open_ | lamps | (self.white ^ lamps | dark << self.size) << self.size

    def state_of(self, live: Options) -> State:
        may_be_lamps, rest = live & self.white, live >> self.size
        open_ = may_be_lamps & rest
        return open_, rest >> self.size, may_be_lamps ^ open_

    def lighting(self, lamps: Squares) -> Options:
        """What these lamps strike out."""
        lost = 0
        while lamps:
            lamp = lamps.bit_length() - 1
            lamps ^= 1 << lamp
            lost |= self._lightings[lamp] or self._lighting(lamp)
        return lost

    def count(self, live: Options, changed: Options) -> list[Deduction]:
        may_be_lamps = live & self.white
        open_ = may_be_lamps & live >> self.size
        lamps, due = may_be_lamps ^ open_, []
        walls = self.numbers_beside((changed | changed >> self.size) & self.white)
        self.budget.spend((2 + walls.bit_count() // 2) * self.cost)
        while walls:
            wall = walls.bit_length() - 1
            walls ^= 1 << wall
            sides = self.sides[wall]
            missing = self.numbers[wall] - (sides & lamps).bit_count()
            sides &= open_
            if not missing:
                if sides:
                    due.append(Deduction(COUNT, wall, sides))
            elif missing == sides.bit_count():
                due.append(Deduction(COUNT, wall, live & self.lighting(sides)))
            elif not 0 < missing < sides.bit_count():
                return [Deduction(COUNT, wall, EVERYTHING)]
        return due

    def only_light(self, live: Options, changed: Options) -> list[Deduction]:
        # Steps that were taken all at once may have asked for both a lamp and none.
        rest = live >> self.size
        if torn := self.white & (live | rest) ^ self.white:
            return [Deduction(ONLY_LIGHT, first(torn), EVERYTHING)]
        open_, dark = self.white & live & rest, rest >> self.size
        squares, due = self.short_of_lighters(open_, dark, changed & self.white), []
        self.budget.spend((2 + squares.bit_count() // 2) * self.cost)
        while squares:
            square = squares.bit_length() - 1
            squares ^= 1 << square
            lighters = self.sight[square] & open_
            if not lighters:
                return [Deduction(ONLY_LIGHT, square, EVERYTHING)]
            if lighters.bit_count() == 1:
                due.append(Deduction(ONLY_LIGHT, square, live & self.lighting(lighters)))
        return due

    def diagonal(self, live: Options, changed: Options) -> list[Deduction]:
        starved = self.starved(self.state_of(live), self._squares_of(changed))
        return [
            Deduction(DIAGONAL, (source, dot), 1 << dot)
            for source, dots in starved
            for dot in members(dots)
        ]

    techniques = (
        Technique(COUNT, Level.EASY, 1, count),
        Technique(ONLY_LIGHT, Level.EASY, 0.3, only_light),
        Technique(DIAGONAL, Level.MIDDLE, 0.1, diagonal),
    )
    followed = techniques[:2]

    def redo(self, deduction: Deduction, live: Options) -> Options:
        self.budget.spend(2 * self.cost)
        kind, source, lost, _ = deduction
        if kind == DIAGONAL:
            return live & lost & self._starving(source[0], self.state_of(live))
        if kind == COUNT:
            return self._count(source, live)
        open_, dark, _ = self.state_of(live)
        if not dark >> source & 1 or (lighters := self.sight[source] & open_).bit_count() > 1:
            return 0
        return live & self.lighting(lighters) if lighters else EVERYTHING

    def scope(self, deduction: Deduction) -> Options:
        squares = self.around(
            deduction.source[0] if deduction.kind == DIAGONAL else deduction.source
        )
        return squares | squares << self.size

    def worth_supposing(self, live: Options, among: Options) -> Iterator[int]:
        """A what-if that places a lamp gets a player further than one that gives a dot."""
        open_ = self.state_of(live)[0]
        return chain(members(open_ << self.size & among), members(open_ & among))

    def rivals(self, option: int) -> Options:
        return self.lighting(1 << option) if option < self.size else 1 << option - self.size

    def struck_with(self, option: int) -> Options:
        return self.rivals((option + self.size) % (2 * self.size))

    def is_finished(self, live: Options) -> bool:
        return not live >> 2 * self.size

    def nearby(self, live: Options, changed: Options) -> Options:
        changed = self._squares_of(changed)
        sources = self.numbers_beside(changed) | self.seen_from(changed) & live >> 2 * self.size
        self.budget.spend((changed | sources).bit_count() * self.cost)
        changed |= union(map(self.around, members(sources)))
        return changed | changed << self.size

    def around(self, source: Square) -> Squares:
        """The squares whose marks decide what this number or dark square forces."""
        return self.sides[source] if source in self.sides else self.sight[source]

    def starved(self, state: State, changed: Squares) -> list[tuple[Square, Squares]]:
        """Each number or dark square that a lamp could starve, and where that lamp would be."""
        open_, dark, _ = state
        walls = self.numbers_beside(changed) & self.numbers_beside(open_)
        # An open square could light itself, so only a dotted one can be left dark.
        dotted = dark ^ open_
        if dotted.bit_count() > changed.bit_count():
            dotted &= self.seen_from(changed)
        sources, found = walls | dotted, []
        self.budget.spend((2 + sources.bit_count()) * self.cost)
        while sources:
            source = sources.bit_length() - 1
            sources ^= 1 << source
            if dots := self._starving(source, state):
                found.append((source, dots))
        return found

    def short_of_lighters(self, open_: Squares, dark: Squares, changed: Squares) -> Squares:
        """The dark squares that may now have fewer than two open squares to light them."""
        # Two open squares side by side can each light the other.
        across = open_ & open_ >> 1 & self._not_last_column
        down = open_ & open_ >> self.width
        squares = dark ^ (across | across << 1 | down | down << self.width)
        if squares.bit_count() > 2 * changed.bit_count():
            squares &= self.seen_from(changed)
        return squares

    def numbers_beside(self, squares: Squares) -> Squares:
        """May hold a few more, where a row wraps round: looking at those does no harm."""
        width = self.width
        near = squares | squares << 1 | squares >> 1 | squares << width | squares >> width
        return near & self.numbered

    def seen_from(self, squares: Squares) -> Squares:
        seen = 0
        while squares:
            square = squares.bit_length() - 1
            squares ^= 1 << square
            seen |= self.sight[square]
        return seen

    def _lighting(self, lamp: Square) -> Options:
        here, lit = 1 << lamp, self.sight[lamp]
        self._lightings[lamp] = lost = lit ^ here | (here | lit << self.size) << self.size
        return lost

    def _squares_of(self, options: Options) -> Squares:
        return (options | options >> self.size) & self.white

    def _count(self, wall: Square, live: Options) -> Options:
        (open_, _, lamps), sides = self.state_of(live), self.sides[wall]
        missing = self.numbers[wall] - (sides & lamps).bit_count()
        sides &= open_
        if not missing:
            return sides
        if missing == sides.bit_count():
            return live & self.lighting(sides)
        return 0 if 0 < missing < sides.bit_count() else EVERYTHING

    def _starving(self, source: Square, state: State) -> Squares:
        open_, dark, lamps = state
        sight = self.sight
        if lighters := sight[source] & open_:
            dots = open_ ^ lighters if dark >> source & 1 else 0
            while lighters and dots:
                lighter = lighters.bit_length() - 1
                lighters ^= 1 << lighter
                dots &= sight[lighter]
            return dots
        # One lamp covers at most two sides of a wall: too many when only one is spare.
        sides, covers_one, covers_two = self.sides.get(source, 0), 0, 0
        if sides and (sides & (open_ | lamps)).bit_count() == self.numbers[source] + 1:
            sides &= open_
            while sides:
                side = sides.bit_length() - 1
                sides ^= 1 << side
                covers_two |= covers_one & sight[side]
                covers_one |= sight[side]
        return covers_two & open_
