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
        dark &= ~self.seen_from(new_lamps)
        return (open_ ^ (open_ & new_dots)) & dark, dark, lamps

    def settle(self, state: State, changed: Squares) -> State:
        """As far as the simple rules go. A contradiction leaves all dark, and none open."""
        open_, dark, lamps = state
        sight, sides_of, numbers, unmet = self.sight, self.sides, self.numbers, self.numbered
        while changed:
            before = open_
            walls = self.numbers_beside(changed) & unmet
            self.budget.spend((5 + walls.bit_count() // 2) * self.cost)
            while walls:
                wall = walls.bit_length() - 1
                walls ^= 1 << wall
                sides = sides_of[wall]
                missing = numbers[wall] - (sides & lamps).bit_count()
                sides &= open_
                if missing:
                    if missing != (room := sides.bit_count()):
                        if 0 < missing < room:
                            continue
                        return 0, self.everywhere, 0
                    lamps |= sides
                    dark &= ~self.seen_from(sides)
                open_ = (open_ ^ sides) & dark
                unmet ^= 1 << wall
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
        self, stall: State, changed: Squares, most_stalls: int | None = None
    ) -> tuple[State, int]:
        """From a stall, go as far as all three rules can, and count the stalls that were broken."""
        stalls = 0
        while stall[0] and stalls != most_stalls:
            dots = 0
            for _, more in self.starved(stall, changed):
                dots |= more
            if not dots:
                break
            open_, dark, lamps = stall
            stall = self.settle((open_ ^ dots, dark, lamps), dots)
            changed, stalls = open_ ^ stall[0], stalls + 1
        return stall, stalls
