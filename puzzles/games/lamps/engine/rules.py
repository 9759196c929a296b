"""The `count`, `only-light` and `diagonal` rules.

Each looks only at what the `changed` squares can affect: those that have just stopped being open.
The loops here are the engine's hottest, so they take sets apart in place, highest square first.
"""

from puzzles.engine.budget import Budget
from puzzles.games.lamps.engine.board import Board, Square, Squares, set_of, squares_in

# The open squares, the dark squares and the lamps. Plain tuples are several times quicker to make
# than named ones.
State = tuple[Squares, Squares, Squares]
# A number or a dark square, then the lamps and the dots that it forces.
Deduction = tuple[Square, Squares, Squares]
# A number that cannot be met, or a dark square that nothing can light.
Broken = Square

# Sets of this many squares take about twice as long to combine as small ones.
SQUARES_PER_EXTRA_COST = 3000


class Rules:
    """The rules as they apply to one board. Only the walls in `numbered` count as numbers."""

    def __init__(self, board: Board, budget: Budget | None = None) -> None:
        size = len(board.symbols)
        self.budget = budget or Budget.for_command()
        self.cost = 1 + size // SQUARES_PER_EXTRA_COST
        self.budget.spend(size * self.cost)
        self.width = board.width
        self.sight = board.sight
        self.sides = board.sides
        self.numbers = board.numbers
        self.numbered = set_of(board.numbers)
        self.everything = (1 << size) - 1
        self.empty: State = (board.white, board.white, 0)
        # Nothing open and everything dark: no rule goes on from here, and it is not solved.
        self.dead_end: State = (0, self.everything, 0)
        self._not_last_column = self.everything ^ set_of(range(self.width - 1, size, self.width))

    def mark(self, state: State, new_lamps: Squares, new_dots: Squares) -> State:
        open_, dark, lamps = state
        lamps |= new_lamps
        while new_lamps:
            lamp = new_lamps.bit_length() - 1
            new_lamps ^= 1 << lamp
            dark ^= dark & self.sight[lamp]
        return (open_ ^ (open_ & new_dots)) & dark, dark, lamps

    def simple(self, state: State, changed: Squares) -> list[Deduction] | Broken:
        """Every `count` and `only-light` deduction, or the place of a contradiction."""
        open_, dark, lamps = state
        sight = self.sight
        found: list[Deduction] = []

        walls = self.numbers_beside(changed)
        squares = self._short_of_lighters(open_, dark, changed)
        self.budget.spend((3 + (walls | squares).bit_count() // 2) * self.cost)

        while walls:
            wall = walls.bit_length() - 1
            walls ^= 1 << wall
            sides = self.sides[wall]
            missing = self.numbers[wall] - (sides & lamps).bit_count()
            sides &= open_
            if not missing:
                if sides:
                    found.append((wall, 0, sides))
            elif missing == sides.bit_count():
                found.append((wall, sides, 0))
            elif not 0 < missing < sides.bit_count():
                return wall

        while squares:
            square = squares.bit_length() - 1
            squares ^= 1 << square
            lighters = sight[square] & open_
            if not lighters:
                return square
            if lighters.bit_count() == 1:
                found.append((square, lighters, 0))
        return found

    def diagonal(self, state: State, changed: Squares) -> list[Deduction]:
        """Every `diagonal` deduction at a stall."""
        open_, dark, lamps = state
        sight = self.sight
        found: list[Deduction] = []
        walls = self.numbers_beside(changed) & self.numbers_beside(open_)
        # An open square could light itself, so only a dotted one can be left dark.
        dotted = dark ^ open_
        if dotted.bit_count() > changed.bit_count():
            dotted &= self.seen_from(changed)
        self.budget.spend((2 + (walls | dotted).bit_count()) * self.cost)

        # One lamp covers at most two sides of a wall: too many when only one is spare.
        while walls:
            wall = walls.bit_length() - 1
            walls ^= 1 << wall
            sides = self.sides[wall]
            if (sides & (open_ | lamps)).bit_count() == self.numbers[wall] + 1:
                sides &= open_
                covers_one = covers_two = 0
                while sides:
                    side = sides.bit_length() - 1
                    sides ^= 1 << side
                    covers_two |= covers_one & sight[side]
                    covers_one |= sight[side]
                if dots := covers_two & open_:
                    found.append((wall, 0, dots))

        while dotted:
            square = dotted.bit_length() - 1
            dotted ^= 1 << square
            lighters = sight[square] & open_
            dots = open_ ^ lighters
            while lighters and dots:
                lighter = lighters.bit_length() - 1
                lighters ^= 1 << lighter
                dots &= sight[lighter]
            if dots:
                found.append((square, 0, dots))
        return found

    def take_all(self, state: State, deductions: list[Deduction]) -> State | None:
        """The state after all of these, or None if they contradict each other."""
        open_, dark, lamps = state
        for _, new_lamps, new_dots in deductions:
            if new_dots:
                open_ ^= open_ & new_dots
                continue
            new_lamps ^= new_lamps & lamps
            if new_lamps & open_ != new_lamps:
                return None
            lamps |= new_lamps
            while new_lamps:
                lamp = new_lamps.bit_length() - 1
                new_lamps ^= 1 << lamp
                dark ^= dark & self.sight[lamp]
            open_ &= dark
        return open_, dark, lamps

    def settle(self, state: State, changed: Squares) -> State:
        """Follow the simple rules until they stall; a contradiction gives `dead_end`.

        Making boards is mostly this loop. It acts on each deduction at once, where `simple` would
        list it, and does not look again at a number that it has met.
        """
        open_, dark, lamps = state
        sight, unmet = self.sight, self.numbered
        while changed:
            before = open_
            walls = self.numbers_beside(changed) & unmet
            self.budget.spend((5 + walls.bit_count() // 2) * self.cost)
            while walls:
                wall = walls.bit_length() - 1
                just_wall = 1 << wall
                walls ^= just_wall
                sides = self.sides[wall]
                missing = self.numbers[wall] - (sides & lamps).bit_count()
                sides &= open_
                if not missing:
                    open_ ^= sides
                    unmet ^= just_wall
                elif missing == sides.bit_count():
                    open_, dark, lamps = self.mark((open_, dark, lamps), sides, 0)
                    unmet ^= just_wall
                elif not 0 < missing < sides.bit_count():
                    return self.dead_end
            changed |= before ^ open_
            squares = self._short_of_lighters(open_, dark, changed)
            while squares:
                square = squares.bit_length() - 1
                lighters = sight[square] & open_
                if lighters.bit_count() > 1:
                    squares ^= 1 << square
                elif lighters:
                    lamps |= lighters
                    dark &= ~sight[lighters.bit_length() - 1]
                    open_ &= dark
                    squares &= dark
                else:
                    return self.dead_end
            changed = before ^ open_
        return open_, dark, lamps

    def _short_of_lighters(self, open_: Squares, dark: Squares, changed: Squares) -> Squares:
        """The dark squares that may now have fewer than two open squares to light them."""
        # Two open squares side by side can each light the other.
        across = open_ & open_ >> 1 & self._not_last_column
        down = open_ & open_ >> self.width
        squares = dark ^ (across | across << 1 | down | down << self.width)
        if squares.bit_count() > 2 * changed.bit_count():
            squares &= self.seen_from(changed)
        return squares

    def advance(
        self, state: State, changed: Squares, most_stalls: int | None = None
    ) -> tuple[State, int]:
        """Go as far as these three rules can, and count the stalls that `diagonal` broke."""
        stalls = 0
        while True:
            open_, dark, lamps = stall = self.settle(state, changed)
            if not open_ or stalls == most_stalls:
                return stall, stalls
            dots = 0
            for _, _, more in self.diagonal(stall, changed | state[0] ^ open_):
                dots |= more
            if not dots:
                return stall, stalls
            state, changed = (open_ ^ dots, dark, lamps), dots
            stalls += 1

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

    def depends_on(self, source: Square) -> Squares:
        """The squares whose marks decide what this number or dark square forces."""
        return self.sides[source] if source in self.sides else self.sight[source]

    def influenced_by(self, state: State, changed: Squares) -> Squares:
        """The changed squares, and all that share a number or a dark square with one of them."""
        sources = self.numbers_beside(changed) | self.seen_from(changed) & state[1]
        self.budget.spend((changed | sources).bit_count() * self.cost)
        for source in squares_in(sources):
            changed |= self.depends_on(source)
        return changed
