"""The techniques of Picture, which all work on one line at a time.

Each line has a field of options: for each of its places that it may be filled, then for each that
it may be empty. So a mark strikes out two options: one in its row, and one in its column.
"""

from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import count
from typing import NamedTuple, Self

from puzzles.engine.bits import members, set_of, union
from puzzles.engine.budget import Budget
from puzzles.engine.deduction.rules import EVERYTHING, Deduction, Options, Rules, Technique, lost_by
from puzzles.engine.grids import Squares
from puzzles.engine.levels import Level
from puzzles.games.picture.engine import ideas
from puzzles.games.picture.engine.board import Board
from puzzles.games.picture.engine.ideas import Idea, MarkedLine
from puzzles.games.picture.engine.placing import Marks, place, work_to_place

DAILY_SIZES = {Level.EASY: 10, Level.MIDDLE: 12, Level.HARD: 12, Level.SUNDAY: 15}
FEWEST_SWEEPS = {Level.EASY: 3, Level.MIDDLE: 4, Level.HARD: 6, Level.SUNDAY: 7}
EVERY_WAY = "every-way"

# Levels here only rank the ideas, since a board is graded by its sweeps.
IDEAS: dict[Idea, tuple[str, Level, float]] = {
    ideas.finished: ("finished", Level.EASY, 1),
    ideas.exact_fit: ("overlap", Level.EASY, 1),
    ideas.at_edge: ("edge", Level.EASY, 1),
    ideas.overlap: ("overlap", Level.EASY, 1),
    ideas.longest_run: ("finished", Level.MIDDLE, 0.3),
    ideas.small_gap: ("gap", Level.MIDDLE, 0.3),
    ideas.last_run: ("reach", Level.MIDDLE, 0.3),
    ideas.near_edge: ("edge", Level.MIDDLE, 0.3),
    ideas.overlap_among_marks: ("overlap", Level.HARD, 0.1),
    ideas.out_of_reach: ("reach", Level.HARD, 0.1),
    ideas.every_way: (EVERY_WAY, Level.SUNDAY, 0.1),
}


class Swept(NamedTuple):
    sweeps: int | None  # None if they stall, or find that there is no answer.
    undecided: Squares = 0  # What is left at a stall.


def _on_changed_lines(
    idea: Idea, rules: "LineRules", live: Options, changed: Options
) -> list[Deduction]:
    due, width = [], rules.field
    while changed:
        index = (changed.bit_length() - 1) // width
        changed &= (1 << index * width) - 1
        if lost := rules.lost_to(idea, index, live):
            due.append(Deduction(IDEAS[idea][0], (index, idea), lost))
    return due


class LineRules(Rules):
    """A deduction's source is a line, counted as in `Board.lines`, and an idea."""

    techniques = [Technique(*row, partial(_on_changed_lines, idea)) for idea, row in IDEAS.items()]
    followed = techniques[-1:]
    short_chain = -1  # Any what-if is `beyond`, so none need be the shortest.

    def __init__(self, board: Board, budget: Budget) -> None:
        self.board, self.budget = board, budget
        self.half = max(board.width, board.height)
        self.field = 2 * self.half
        self._whole = [(1 << len(line.squares)) - 1 for line in board.lines]
        self.options = union(self.in_line(at, whole, whole) for at, whole in enumerate(self._whole))
        self._one_field = (1 << self.field) - 1
        # By line and field: what every way strikes out, and the line for the other ideas.
        self._known: dict[tuple[int, int], tuple[Options, MarkedLine | None]] = {}

    @classmethod
    def of(cls, board: Board, budget: Budget) -> Self:
        return cls(board, budget)

    def in_line(self, index: int, may_fill: int, may_be_empty: int) -> Options:
        return (may_fill | may_be_empty << self.half) << index * self.field

    def marks_in(self, index: int, live: Options) -> Marks:
        gone, whole = ~(live >> index * self.field), self._whole[index]
        return Marks(filled=gone >> self.half & whole, crossed=gone & whole)

    def marking(self, index: int, marks: Marks) -> Options:
        """What these marks on one line strike out."""
        height = self.board.height
        first, here = (height, index) if index < height else (0, index - height)
        across = _spread(marks.crossed, self.field) | _spread(marks.filled, self.field) << self.half
        return (
            self.in_line(index, marks.crossed, marks.filled) | across << first * self.field + here
        )

    def line(self, index: int, live: Options) -> tuple[Options, MarkedLine | None]:
        """All that a line can strike out and, if that is anything, the line itself."""
        key = index, live >> index * self.field & self._one_field
        if known := self._known.get(key):
            return known
        *_, clue, squares = self.board.lines[index]
        self.budget.spend(2 * work_to_place(clue))
        filled, crossed = marks = self.marks_in(index, live)
        if filled & crossed or not (placing := place(clue, len(squares), filled, crossed)):
            known = EVERYTHING, None
        elif placing.settled == marks:
            known = 0, None
        else:
            new = Marks(placing.settled.filled ^ filled, placing.settled.crossed ^ crossed)
            known = self.marking(index, new), MarkedLine(clue, len(squares), marks, placing)
        self._known[key] = known
        return known

    def lost_to(self, idea: Idea, index: int, live: Options) -> Options:
        self.budget.spend(3)
        lost, line = self.line(index, live)
        if not line or idea is ideas.every_way:
            return lost
        self.budget.spend(10)
        found = next(line.findings(idea), None)
        return self.marking(index, Marks(found.filled, found.crossed)) if found else 0

    def redo(self, deduction: Deduction, live: Options) -> Options:
        index, idea = deduction.source
        return self.lost_to(idea, index, live)

    def scope(self, deduction: Deduction) -> Options:
        return self._field(deduction.source[0])

    def worth_supposing(self, live: Options, among: Options) -> Iterator[int]:
        for row in range(self.board.height):
            unmarked = self._whole[row] & ~union(self.marks_in(row, live))
            yield from members(self.in_line(row, unmarked, unmarked) & among)

    def rivals(self, option: int) -> Options:
        row, place = divmod(option, self.field)
        is_empty, column = divmod(place, self.half)
        return self.marking(row, Marks(0, 1 << column) if is_empty else Marks(1 << column, 0))

    def struck_with(self, option: int) -> Options:
        return self.rivals(option - option % self.field + (option + self.half) % self.field)

    def is_finished(self, live: Options) -> bool:
        return live.bit_count() <= 2 * self.board.area

    def nearby(self, live: Options, changed: Options) -> Options:
        return union(self._field(option // self.field) for option in members(changed))

    def sweep(self) -> Swept:
        """A sweep settles every line as far as its clue and the last sweep's squares allow."""
        live = changed = self.options
        for sweeps in count():  # noqa: B007
            changed = lost_by(self.due(self.followed, live, changed))
            if changed == EVERYTHING:
                return Swept(None)
            if not changed:
                break
            live ^= changed
        rows = range(self.board.height)
        unmarked = (self._whole[row] & ~union(self.marks_in(row, live)) for row in rows)
        undecided = union(places << row * self.board.width for row, places in enumerate(unmarked))
        return Swept(None if undecided else sweeps, undecided)

    def level_by(self, sweeps: int | None) -> Level:
        """The highest level whose area and sweeps the board reaches; `easy` if it reaches none."""
        if sweeps is None:
            return Level.BEYOND
        reached = [
            level
            for level, size in DAILY_SIZES.items()
            if self.board.area >= size * size and sweeps >= FEWEST_SWEEPS[level]
        ]
        return reached[-1] if reached else Level.EASY

    def _field(self, index: int) -> Options:
        return self._one_field << index * self.field


@lru_cache(maxsize=4096)
def _spread(places: int, stride: int) -> int:
    return set_of(place * stride for place in members(places))
