"""An exhaustive search for answers. It shares no code with the reasoning: each checks the other.

The search guesses a lamp and places whatever follows. At a dead end it goes back to the latest
guess that is to blame, and guesses next near the trouble ("conflict-directed backjumping").
"""

from puzzles.engine.bits import set_of
from puzzles.engine.budget import Budget
from puzzles.engine.grids import Squares
from puzzles.games.lamps.engine.board import Board, Position

# The squares that may still take a lamp, the dark squares, and the lamps.
Partial = tuple[Squares, Squares, Squares]
# Squares that were decided together, with the earlier squares that forced them.
Trail = list[tuple[Squares, Squares]]
# Decided squares that no answer can have as they now are.
Conflict = Squares

CANDIDATES_PER_GUESS = 6
# Sets of this many squares take about twice as long to combine as small ones.
SQUARES_PER_EXTRA_COST = 2000


def find_answers(board: Board, budget: Budget) -> list[Position]:
    """Up to two."""
    return [Position(lamps) for lamps in _Search(board, budget).answers()]


class _Search:
    def __init__(self, board: Board, budget: Budget) -> None:
        size = len(board.symbols)
        self.budget = budget
        self.cost = 1 + size // SQUARES_PER_EXTRA_COST
        budget.spend(size * self.cost)
        self.board = board
        self.everything = (1 << size) - 1
        self.not_last_column = self.everything ^ set_of(range(board.width - 1, size, board.width))
        self.numbered = set_of(board.numbers)
        self.beside_numbers = 0
        for sides in board.sides.values():
            self.beside_numbers |= sides
        self.trail: Trail = []
        self.guesses: list[tuple[Partial, Squares, Trail]] = []
        self.trouble: list[Squares] = []

    def answers(self) -> list[Squares]:
        answers: list[Squares] = []
        white = self.board.white
        outcome: Partial | Conflict | None = self._follow((white, white, 0), self.everything)
        while outcome is not None:
            if isinstance(outcome, Conflict):
                outcome = self._go_back(outcome)
            elif outcome[1]:
                outcome = self._guess(outcome)
            else:
                answers.append(outcome[2])
                outcome = self._go_back(self.everything) if len(answers) == 1 else None
        return answers

    def _guess(self, partial: Partial) -> Partial | Conflict:
        """Try the lamp that decides most, among a few near the latest trouble."""
        free, dark, lamps = partial
        while self.trouble and not self.trouble[-1] & free:
            self.trouble.pop()
        candidates = self.trouble[-1] & free if self.trouble else free
        candidates = candidates & self.beside_numbers or candidates
        lamp = light = most = 0
        for _ in range(min(CANDIDATES_PER_GUESS, candidates.bit_count())):
            square = candidates.bit_length() - 1
            candidates ^= 1 << square
            sight = self.board.sight[square]
            if (decided := (sight & free).bit_count()) > most:
                lamp, light, most = 1 << square, sight, decided
        self.budget.spend(CANDIDATES_PER_GUESS * self.cost)
        self.guesses.append((partial, lamp, self.trail))
        self.trail = []
        return self._follow((free & ~light, dark & ~light, lamps | lamp), free & light)

    def _go_back(self, conflict: Conflict) -> Partial | Conflict | None:
        """Rule out the latest guess that led to the conflict; None if no guess did."""
        involved = conflict
        while self.guesses:
            self.budget.spend((2 + len(self.trail) // 4) * self.cost)
            for decided, because in reversed(self.trail):
                if decided & conflict:
                    conflict = conflict & ~decided | because
                    involved |= because
            (free, dark, lamps), guess, self.trail = self.guesses.pop()
            # Of the squares free before the guess, only those it lit can be left in the conflict.
            if conflict & free:
                self.trouble.append(involved | guess)
                self.trail.append((guess, conflict & ~free))
                return self._follow((free ^ guess, dark, lamps), guess)
        return None

    def _follow(self, partial: Partial, changed: Squares) -> Partial | Conflict:
        """Decide all that is forced, now that the `changed` squares are no longer free."""
        while changed:
            outcome = self._meet_numbers(partial, changed)
            if not isinstance(outcome, Conflict):
                outcome = self._light_dark_squares(outcome, changed)
            if isinstance(outcome, Conflict):
                return outcome
            changed, partial = partial[0] ^ outcome[0], outcome
        return partial

    def _meet_numbers(self, partial: Partial, changed: Squares) -> Partial | Conflict:
        board, width = self.board, self.board.width
        near = changed | changed << 1 | changed >> 1 | changed << width | changed >> width
        walls = near & self.numbered
        self.budget.spend((4 + walls.bit_count() // 2) * self.cost)
        while walls:
            wall = walls.bit_length() - 1
            walls ^= 1 << wall
            free, dark, lamps = partial
            sides = board.sides[wall]
            placed, undecided = sides & lamps, sides & free
            missing = board.numbers[wall] - placed.bit_count()
            if missing < 0:
                return placed
            if missing == 0:
                if undecided:
                    self.trail.append((undecided, placed))
                    partial = (free ^ undecided, dark, lamps)
            elif missing > undecided.bit_count():
                return sides ^ placed ^ undecided
            elif missing == undecided.bit_count():
                partial = self._place(partial, undecided, because=sides ^ placed ^ undecided)
        return partial

    def _light_dark_squares(self, partial: Partial, changed: Squares) -> Partial | Conflict:
        free, dark, _ = partial
        sight, width = self.board.sight, self.board.width
        # A free square with a free neighbour has two ways to be lit.
        across, down = free & free >> 1 & self.not_last_column, free & free >> width
        squares = dark ^ (across | across << 1 | down | down << width)
        self.budget.spend(min(squares.bit_count(), 2 * changed.bit_count()) * self.cost // 2)
        if squares.bit_count() > changed.bit_count():
            affected = 0
            while changed:
                square = changed.bit_length() - 1
                changed ^= 1 << square
                affected |= sight[square]
            squares &= affected
        while squares:
            square = squares.bit_length() - 1
            squares ^= 1 << square
            lighters = sight[square] & partial[0]
            if not lighters:
                return sight[square]
            if lighters.bit_count() == 1:
                partial = self._place(partial, lighters, because=sight[square] ^ lighters)
                squares &= partial[1]
        return partial

    def _place(self, partial: Partial, new_lamps: Squares, because: Squares) -> Partial:
        free, dark, lamps = partial
        lamps |= new_lamps
        while new_lamps:
            lamp = new_lamps.bit_length() - 1
            new_lamps ^= 1 << lamp
            light = self.board.sight[lamp]
            self.trail.append((free & light, because))
            free ^= free & light
            dark ^= dark & light
        return free, dark, lamps
