"""Makes a Sudoku of a given level by taking givens from a full grid, in opposite pairs."""

import random
from collections.abc import Iterator, Sequence
from itertools import combinations

from puzzles.engine.bits import members, set_of, union
from puzzles.engine.budget import Budget
from puzzles.engine.deduction.rules import Options, lost_by
from puzzles.engine.grids import Squares
from puzzles.engine.levels import PLAYABLE_LEVELS, Level
from puzzles.games.sudoku.engine.board import BOXES, DIGITS, SQUARES, Board, board_of
from puzzles.games.sudoku.engine.counting import find_answers
from puzzles.games.sudoku.engine.options import (
    ALL,
    EMPTY,
    EVERY_SQUARE,
    IN_BOX,
    IN_COLUMN,
    IN_ROW,
    IN_SQUARE,
    RIVALS,
    SEEN,
    open_in,
    option_of,
)
from puzzles.games.sudoku.engine.rules import SudokuRules

_PAIRS = [set_of((square, 80 - square)) for square in range(41)]
_EASY_GIVENS = range(30, 37)  # With fewer, singles can be as hard to find as anything.
_FEWEST_GIVENS = {Level.MIDDLE: 30}  # With fewer, it takes as long as a hard board.
_TRIES_A_GRID = 40
_PAIRS_PUT_BACK = 6


def generate(level: Level, rng: random.Random, budget: Budget) -> Board:
    """A graded and proved board. The same state of `rng` gives the same board."""
    while True:
        draft = _Draft(_full_grid(rng, budget), level, budget)
        givens = draft.search(rng)
        if givens.bit_count() >= _FEWEST_GIVENS.get(level, 1):
            board = board_of([d * (givens >> at & 1) for at, d in enumerate(draft.answer)])
            if len(find_answers(board, budget)) == 1:
                return board


def _full_grid(rng: random.Random, budget: Budget) -> tuple[int, ...]:
    """The boxes on a diagonal do not see each other, and any digits in them can be completed."""
    digits = dict.fromkeys(SQUARES, 0)
    for box in BOXES[::4]:
        digits.update(zip(box.squares, rng.sample(DIGITS, 9), strict=True))
    return find_answers(board_of(list(digits.values())), budget)[0].digits


def _swaps(answer: Sequence[int]) -> Iterator[Squares]:
    """Sets of squares in which two digits could change places, for a second answer."""
    places = [set_of(at for at in SQUARES if answer[at] == digit) for digit in DIGITS]
    for one, other in combinations(places, 2):
        rest = one | other
        while rest:
            swap = reached = rest & -rest
            while reached:
                reached = union(SEEN[square] for square in members(reached)) & rest & ~swap
                swap |= reached
            rest ^= swap
            if swap.bit_count() < 18:
                yield swap


class _Draft:
    def __init__(self, answer: tuple[int, ...], level: Level, budget: Budget) -> None:
        self.answer, self.rules = answer, SudokuRules(budget)
        self.rank = PLAYABLE_LEVELS.index(level)
        self._rivals = [RIVALS[option_of(*placed)] for placed in enumerate(answer)]
        # Each of these needs a given: squares that could swap, or that were empty at a stall.
        self._stalls = list(_swaps(answer)) if self.rank else []

    def search(self, rng: random.Random) -> Squares:
        """The givens, if any are found. A near miss gets a few back, and then loses others."""
        # Above middle, a board loses all the givens that it can.
        givens, enough = EVERY_SQUARE, (rng.choice(_EASY_GIVENS), 81, 0, 0)[self.rank]
        pairs = rng.sample(_PAIRS, len(_PAIRS))
        for _ in range(_TRIES_A_GRID):
            rank = 0
            for pair in pairs:
                if (needed := self._rank_without(givens, pair)) is not None:
                    givens, rank = givens ^ pair, max(rank, needed)
                    if rank == self.rank and givens.bit_count() <= enough:
                        return givens
            if rank == self.rank > 0:
                return givens
            pairs = [pair for pair in _PAIRS if pair & givens]
            rng.shuffle(pairs)
            for pair in rng.sample([p for p in _PAIRS if not p & givens], _PAIRS_PUT_BACK):
                givens |= pair
        return 0

    def _rank_without(self, givens: Squares, pair: Squares) -> int | None:
        """Of the level that it takes to get the pair back, if the board's own is enough."""
        givens ^= pair
        if not all(givens & stall for stall in self._stalls):
            return None
        lost, rank = 0, 0
        for square in members(givens):
            lost |= self._rivals[square]
        live, wanted = ALL ^ lost, pair << EMPTY
        while (live := self._settle(live, wanted)) & wanted:
            for technique in self.rules.techniques[len(self.rules.tiers[0]) :]:
                if (needed := PLAYABLE_LEVELS.index(technique.level)) > self.rank:
                    break
                if lost := lost_by(technique.find(self.rules, live, ALL)):
                    break
            if needed > self.rank or not lost:
                self._stalls.append(live >> EMPTY)
                return None
            live, rank = live ^ lost, max(rank, needed)
        return rank

    def _settle(self, live: Options, wanted: Options) -> Options:
        """Takes all singles at once, again and again, until the wanted squares are full."""
        while live & wanted:
            self.rules.budget.spend(20)
            unplaced, lost = open_in(live), 0
            alone = IN_BOX.count(unplaced)[1] | IN_SQUARE.count(unplaced)[1]
            alone = alone or IN_ROW.count(unplaced)[1] | IN_COLUMN.count(unplaced)[1]
            if not alone:
                break
            for option in members(alone):
                lost |= RIVALS[option]
            live ^= live & lost
        return live


def disguised(board: Board, rng: random.Random) -> Board:
    """A board that takes the same reasoning, with its digits renamed and its lines shuffled."""
    names = [0, *rng.sample(DIGITS, 9)]
    rows, columns = (
        [band + line for band in rng.sample((0, 3, 6), 3) for line in rng.sample(range(3), 3)]
        for _ in range(2)
    )
    squares = rng.choice(list(board.turns())).squares
    return board_of([names[squares[9 * row + column]] for row in rows for column in columns])
