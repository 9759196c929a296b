"""Makes boards that have one answer and need exactly the reasoning of their level."""

import random
from functools import partial

from puzzles.engine.bits import members
from puzzles.engine.budget import Budget
from puzzles.engine.deduction.rules import SHORT_CHAIN
from puzzles.engine.deduction.what_if import WhatIfs
from puzzles.engine.grids import Square, Squares
from puzzles.engine.levels import PLAYABLE_LEVELS, Level, level_by_stalls
from puzzles.games.lamps.engine.board import WALL, WHITE, Board, Position
from puzzles.games.lamps.engine.counting import find_answers
from puzzles.games.lamps.engine.propagation import Propagator
from puzzles.games.lamps.engine.rules import State

USUAL_WALLS = {5: 7, 6: 10, 7: 13, 8: 16, 9: 18, 10: 22, 11: 27, 12: 32, 13: 38, 14: 44}
# A wall on the edge or against another has fewer sides to reason about, so these are thinned out.
EDGE_WALL_CHANCE = 0.4
TOUCHING_WALL_CHANCE = 0.7
MOST_STALLS = {Level.EASY: 0, Level.MIDDLE: 1}
# Hiding numbers seldom adds two stalls, so a hard board has some while it still shows them all.
HARD_STALLS_NEEDED, HARD_STALLS_WANTED = 1, 2
LAMPS_MOVED = 2


def generate(level: Level, size: int, rng: random.Random, budget: Budget) -> Board:
    while True:
        draft = Draft(level, size, rng, budget)
        if draft.place_lamps() and draft.remove_numbers() is level:
            board = draft.board()
            if find_answers(board, budget) == [Position(draft.answer)]:
                return board


class Draft:
    """One attempt: scatter walls, place lamps, then take numbers away."""

    def __init__(self, level: Level, size: int, rng: random.Random, budget: Budget) -> None:
        self.level = level
        self.most_stalls = MOST_STALLS.get(level)
        self.size = size
        self.rng = rng
        self.rules = Propagator(_board(size, dict.fromkeys(_scatter_walls(size, rng), "0")), budget)
        self.white = list(members(self.rules.white))
        rng.shuffle(self.white)
        self.answer: Squares = 0
        self.stalls = 0

    def place_lamps(self) -> bool:
        """Move lamps about until their numbers lead back to them. False if these walls resist."""
        if not self._find_answer():
            return False
        if self.level is not Level.HARD:
            return True
        self._add_stalls()
        return self.stalls >= HARD_STALLS_NEEDED

    def remove_numbers(self) -> Level:
        """Hide each number that the level can do without, unless that makes the board easier."""
        rules = self.rules
        walls = list(rules.numbers)
        self.rng.shuffle(walls)
        # Numbers with no spare side give lamps away, so they go first on the harder levels.
        if self.level is not Level.EASY:
            walls.sort(key=lambda wall: rules.sides[wall].bit_count() - rules.numbers[wall])
        reached = level_by_stalls(self.stalls)
        for wall in walls:
            rules.numbered ^= 1 << wall
            stall = self._first_stall()
            if not rules.sides[wall] & stall[0]:
                continue  # The simple rules get as far without it, so nothing else changes.
            level = self._grade(stall)
            if level and PLAYABLE_LEVELS.index(level) >= PLAYABLE_LEVELS.index(reached):
                reached = level
            else:
                rules.numbered ^= 1 << wall
        return reached

    def board(self) -> Board:
        numbers, shown = self.rules.numbers, self.rules.numbered
        return _board(
            self.size, {w: str(n) if shown >> w & 1 else WALL for w, n in numbers.items()}
        )

    def _find_answer(self) -> bool:
        """Keep the lamps that the rules reach, and place the rest afresh."""
        lamps = 0
        for _ in range(2 + self.size**2 // 25):
            lamps = self._light_the_rest(lamps)
            self._number_walls(lamps)
            (_, dark, _), self.stalls = self._solve()
            if not dark:
                self.answer = lamps
                return True
            lamps &= ~dark
        return False

    def _add_stalls(self) -> None:
        """Move a few lamps at a time, and keep each change that leaves the board no easier."""
        for _ in range(2 * self.size):
            if self.stalls >= HARD_STALLS_WANTED:
                break
            lamps = self.answer
            for square in self.rng.choices(self.white, k=LAMPS_MOVED):
                lamps = lamps & ~self.rules.sight[square] | 1 << square
            lamps = self._light_the_rest(lamps)
            self._number_walls(lamps)
            (_, dark, _), stalls = self._solve()
            if not dark and stalls >= self.stalls:
                self.answer, self.stalls = lamps, stalls
        self._number_walls(self.answer)

    def _solve(self) -> tuple[State, int]:
        return self.rules.advance(self._first_stall(), self.rules.everywhere, self.most_stalls)

    def _first_stall(self) -> State:
        rules = self.rules
        return rules.settle((rules.white, rules.white, 0), rules.everywhere)

    def _grade(self, stall: State) -> Level | None:
        """None if it is above the level wanted."""
        state, stalls = self.rules.advance(stall, self.rules.everywhere, self.most_stalls)
        if not state[1]:
            return level_by_stalls(stalls)
        if self.level is not Level.SUNDAY or self._has_rival(state):
            return None
        return Level.SUNDAY if self._what_ifs_finish(state) else None

    def _what_ifs_finish(self, state: State) -> bool:
        """Lamps are all that need be supposed: if "no lamp" fails, so does a lamp in sight."""
        rules = self.rules
        what_ifs = WhatIfs(rules, self.answer | ~rules.white)
        any_short = partial(what_ifs.shortest, longest=SHORT_CHAIN, length=SHORT_CHAIN)
        while found := next(any_short(rules.options_in(state)), None):
            stall = rules.settle(rules.mark(state, 0, found.lost), found.lost)
            state, _ = rules.advance(stall, state[0] ^ stall[0])
        return not state[1]

    def _has_rival(self, stall: State) -> bool:
        """A quick look for a second answer close to ours, which no what-if could rule out."""
        rules, answer = self.rules, self.answer
        for lamp in members(answer & stall[0]):
            state = rules.settle(rules.mark(stall, 0, 1 << lamp), 1 << lamp)
            while open_ := state[0]:
                choices = open_ & answer or open_
                marked = rules.mark(state, choices & -choices, 0)
                state = rules.settle(marked, open_ ^ marked[0])
            if not state[1]:
                return True
        return False

    def _light_the_rest(self, lamps: Squares) -> Squares:
        sight, start = self.rules.sight, self.rng.randrange(len(self.white))
        self.rules.budget.spend(len(self.white) // 4)
        for square in self.white[start:] + self.white[:start]:
            if not sight[square] & lamps:
                lamps |= 1 << square
        return lamps

    def _number_walls(self, lamps: Squares) -> None:
        sides = self.rules.sides
        self.rules.numbers = {wall: (sides[wall] & lamps).bit_count() for wall in sides}


def _scatter_walls(size: int, rng: random.Random) -> set[Square]:
    """Pairs that match under a half turn; the centre square is its own partner."""
    last = size * size - 1
    wanted = USUAL_WALLS[size] + rng.randint(-2, 1)
    walls: set[Square] = set()
    while len(walls) < wanted:
        square = rng.randint(0, last)
        chance = 1.0 if {0, size - 1}.isdisjoint(divmod(square, size)) else EDGE_WALL_CHANCE
        if not walls.isdisjoint((square - 1, square + 1, square - size, square + size)):
            chance *= TOUCHING_WALL_CHANCE
        if rng.random() < chance:
            walls |= {square, last - square}
    return walls


def _board(size: int, walls: dict[Square, str]) -> Board:
    symbols = "".join([walls.get(square, WHITE) for square in range(size * size)])
    return Board(tuple(symbols[start : start + size] for start in range(0, size * size, size)))
