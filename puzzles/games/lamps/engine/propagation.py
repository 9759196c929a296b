"""The first three techniques again, in the form that is quickest for making boards.

They act on each deduction at once, where the solver's would list it. A change to a technique must
be made here too: the tests grade generated boards by both.
"""

from puzzles.engine.grids import Squares
from puzzles.games.lamps.engine.rules import LampRules, State


class Propagator(LampRules):
    def mark(self, state: State, new_lamps: Squares, new_dots: Squares) -> State:
        open_, dark, lamps = state
        lamps |= new_lamps
        while new_lamps:
            lamp = new_lamps.bit_length() - 1
            new_lamps ^= 1 << lamp
            dark ^= dark & self.sight[lamp]
        return (open_ ^ (open_ & new_dots)) & dark, dark, lamps

    def settle(self, state: State, changed: Squares) -> State:
        """As far as the simple rules go. A contradiction leaves all dark, and none open."""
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
                    return 0, self.everywhere, 0
            changed |= before ^ open_
            squares = self.short_of_lighters(open_, dark, changed)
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
                    return 0, self.everywhere, 0
            changed = before ^ open_
        return open_, dark, lamps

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
            for _, more in self.starved(stall, changed | state[0] ^ open_):
                dots |= more
            if not dots:
                return stall, stalls
            state, changed = (open_ ^ dots, dark, lamps), dots
            stalls += 1
