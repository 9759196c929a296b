"""The techniques of Sudoku. Each finds Patterns, so one rule serves to redo them all."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import combinations, product
from typing import NamedTuple, Self

from puzzles.engine.bits import first, members, set_of, union
from puzzles.engine.budget import Budget
from puzzles.engine.deduction.rules import EVERYTHING, Deduction, Options, Rules, Technique
from puzzles.engine.levels import Level
from puzzles.games.sudoku.engine.board import COLUMNS, ROWS, UNITS, Board
from puzzles.games.sudoku.engine.options import (
    ALL,
    EMPTY,
    EVERY_DIGIT,
    IN_BOX,
    IN_COLUMN,
    IN_ROW,
    IN_SQUARE,
    PLANES,
    RIVALS,
    SEEN,
    Groups,
    open_in,
)

HIDDEN_SINGLE, NAKED_SINGLE = "hidden-single", "naked-single"


class Pattern(NamedTuple):
    """One option of each base is true. If all of the bases but `held` is gone, so are `strikes`.

    A base is a square's digits, or a digit's places in a row, column or box.
    """

    bases: tuple[Options, ...]
    held: Options
    strikes: Options


class _Crossing(NamedTuple):
    """The threes of squares that a box shares with a row, or with a column."""

    threes: Groups
    by_box: Groups  # Of their starts.
    by_line: Groups
    lines: Groups

    @classmethod
    def of(cls, lines: Groups, along: int, across: int) -> Self:
        by_line = Groups(members(lines.starts), (0, 3 * along, 6 * along))
        by_box = Groups(members(IN_BOX.starts), (0, across, 2 * across))
        return cls(Groups(by_line.around, (0, along, 2 * along)), by_box, by_line, lines)


class _Sheet(NamedTuple):
    """Nine bases of one `shape`. Laid side by side, they make nine more that run across them."""

    shape: Options
    starts: Sequence[int]
    across: Options

    @classmethod
    def of(cls, offsets: Iterable[int], starts: Sequence[int]) -> Self:
        return cls(set_of(offsets), starts, set_of(starts))


_CROSSINGS = _Crossing.of(IN_ROW, 1, 9), _Crossing.of(IN_COLUMN, 9, 1)
_NAKED = [_Sheet.of(PLANES, unit.squares) for unit in UNITS]
_HIDDEN = [_Sheet.of(unit.squares, PLANES) for unit in UNITS]
_FISH = [
    _Sheet.of(lines[0].squares, [plane + line.squares[0] for line in lines])
    for plane in PLANES
    for lines in (ROWS, COLUMNS)
]


@cache
def _single(groups: Groups, option: int) -> Pattern:
    return Pattern((groups.around[option],), 1 << option, RIVALS[option])


def _singles(kinds: Sequence[Groups], live: Options, changed: Options) -> Iterator[Pattern]:
    unplaced = open_in(live)
    for groups in kinds:
        occupied, alone = groups.count(live)
        if bare := groups.starts ^ occupied:
            yield Pattern((groups.around[first(bare)],), 0, EVERYTHING)
        for option in members(alone & unplaced):
            if groups.around[option] & changed:
                yield _single(groups, option)


def _locked(is_pointing: bool, live: Options, changed: Options) -> Iterator[Pattern]:
    for threes, by_box, by_line, lines in _CROSSINGS:
        occupied, alone = threes.count(live)
        in_box, in_line = by_box.count(occupied)[1], by_line.count(occupied)[1]
        for start in members(in_box & ~in_line if is_pointing else in_line & ~in_box):
            box, line = IN_BOX.around[start], lines.around[start]
            base, other = (box, line) if is_pointing else (line, box)
            if base & changed and not base & other & alone:
                yield Pattern((base,), base & other, other & ~base)


def _subsets(
    sheets: Sequence[_Sheet], size: int, live: Options, changed: Options
) -> Iterator[Pattern]:
    """Some bases whose options lie in just as many of those that run across them."""
    for shape, starts, across in sheets:
        few = {
            start: left
            for start in starts
            if 1 < (left := live >> start & shape).bit_count() <= size
        }
        for chosen in combinations(few, size):
            spread = few[chosen[0]] | few[chosen[1]] | few[chosen[-1]]
            if spread.bit_count() == size:
                bases, held = tuple(shape << start for start in chosen), spread * set_of(chosen)
                yield Pattern(bases, held, spread * across ^ held)


def _two_links(live: Options, changed: Options) -> Iterator[Pattern]:
    for plane in PLANES:
        places = live >> plane
        links = [
            (unit << plane, ends, (first(ends), ends.bit_length() - 1))
            for unit, _, _ in _HIDDEN
            if (ends := places & unit).bit_count() == 2
        ]
        for (base, ends, pair), (other_base, other_ends, other_pair) in combinations(links, 2):
            if ends & other_ends:
                continue
            for (near, far), (other_near, other_far) in product(
                (pair, pair[::-1]), (other_pair, other_pair[::-1])
            ):
                if SEEN[near] >> other_near & 1 and (both := SEEN[far] & SEEN[other_far]) & places:
                    yield Pattern((base, other_base), (ends | other_ends) << plane, both << plane)


def _wings(size: int, live: Options, changed: Options) -> Iterator[Pattern]:
    """The pivot, which is the first base, has this many candidates."""
    digits = {square: live >> square & EVERY_DIGIT for square in members(live >> EMPTY)}
    pairs = set_of(square for square, own in digits.items() if own.bit_count() == 2)
    for pivot in (square for square, own in digits.items() if own.bit_count() == size):
        for one, other in combinations(members(pairs & SEEN[pivot]), 2):
            shared, apart = digits[one] & digits[other], digits[one] ^ digits[other]
            if shared and digits[pivot] == (apart if size == 2 else apart | shared):
                squares = pivot, one, other
                seen = SEEN[one] & SEEN[other] & (SEEN[pivot] if size == 3 else EVERYTHING)
                held = union(digits[square] << square for square in squares)
                yield Pattern(tuple(EVERY_DIGIT << at for at in squares), held, seen * shared)


def _row(
    rule: str, level: Level, ease: float, work: int, look: "partial[Iterator[Pattern]]"
) -> Technique:
    def find(rules: Rules, live: Options, changed: Options) -> list[Deduction]:
        rules.budget.spend(work)
        return [
            Deduction(rule, pattern, lost)
            for pattern in look(live, changed)
            if (lost := live & pattern.strikes if pattern.held else EVERYTHING)
        ]

    return Technique(rule, level, ease, find)


class SudokuRules(Rules):
    techniques = (
        _row(HIDDEN_SINGLE, Level.EASY, 1, 8, partial(_singles, [IN_BOX])),
        _row(HIDDEN_SINGLE, Level.EASY, 0.7, 14, partial(_singles, [IN_ROW, IN_COLUMN])),
        _row(NAKED_SINGLE, Level.EASY, 0.1, 8, partial(_singles, [IN_SQUARE])),
        _row("pointing", Level.MIDDLE, 0.3, 15, partial(_locked, True)),
        _row("claiming", Level.MIDDLE, 0.3, 15, partial(_locked, False)),
        _row("naked-pair", Level.HARD, 0.2, 70, partial(_subsets, _NAKED, 2)),
        _row("hidden-pair", Level.HARD, 0.2, 70, partial(_subsets, _HIDDEN, 2)),
        _row("naked-triple", Level.HARD, 0.2, 90, partial(_subsets, _NAKED, 3)),
        _row("hidden-triple", Level.HARD, 0.2, 90, partial(_subsets, _HIDDEN, 3)),
        _row("x-wing", Level.SUNDAY, 0.1, 50, partial(_subsets, _FISH, 2)),
        _row("swordfish", Level.SUNDAY, 0.1, 70, partial(_subsets, _FISH, 3)),
        _row("two-links", Level.SUNDAY, 0.1, 200, partial(_two_links)),
        _row("xy-wing", Level.SUNDAY, 0.1, 60, partial(_wings, 2)),
        _row("xyz-wing", Level.SUNDAY, 0.1, 60, partial(_wings, 3)),
    )
    followed = [technique for technique in techniques if technique.level in ("easy", "middle")]
    short_chain = -1  # Any what-if is `beyond`, so none need be the shortest.
    options = ALL

    def __init__(self, budget: Budget) -> None:
        self.budget = budget

    @classmethod
    def of(cls, board: Board, budget: Budget) -> Self:
        return cls(budget)

    def redo(self, deduction: Deduction, live: Options) -> Options:
        self.budget.spend(2)
        _, held, strikes = deduction.source
        if not (left := live & self.scope(deduction)):
            return EVERYTHING
        return live & strikes if left & held == left else 0

    def scope(self, deduction: Deduction) -> Options:
        return union(deduction.source.bases)

    def worth_supposing(self, live: Options, among: Options) -> Iterable[int]:
        """Those of squares with few candidates come first: to strike one is nearer to a digit."""
        return sorted(
            members(open_in(live) & among),
            key=lambda option: (live & IN_SQUARE.around[option]).bit_count(),
        )

    def rivals(self, option: int) -> Options:
        return RIVALS[option]

    def is_finished(self, live: Options) -> bool:
        return not live >> EMPTY
