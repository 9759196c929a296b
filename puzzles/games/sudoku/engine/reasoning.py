"""Tells the deductions of Sudoku as steps, each with the code of its reason."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from puzzles.engine.bits import first, members, set_of, union
from puzzles.engine.deduction.rules import WHAT_IF, Deduction, Options
from puzzles.engine.deduction.solver import Solver
from puzzles.engine.deduction.steps import Mark, Step
from puzzles.engine.grids import Square
from puzzles.engine.levels import Level
from puzzles.engine.reasons import Reason
from puzzles.games.sudoku.engine.board import PEERS, UNITS, UNITS_OF, Position, Unit
from puzzles.games.sudoku.engine.options import (
    CANDIDATES,
    EMPTY,
    PLANES,
    RIVALS,
    SEEN,
    left_by,
    open_in,
    squares_in,
)
from puzzles.games.sudoku.engine.rules import HIDDEN_SINGLE, NAKED_SINGLE, Pattern, SudokuRules

# A base that is not here is a square.
_UNIT_OF = {set_of(unit.squares) << plane: unit for unit in UNITS for plane in PLANES}
_LEVELS = {technique.rule: technique.level for technique in SudokuRules.techniques}


@dataclass(frozen=True, slots=True)
class SudokuStep(Step[Mark]):
    """A mark's value is its digit."""

    area: Sequence[Square] = ()  # The rows, columns or boxes that it speaks of.
    uses: Sequence[Mark] = ()  # The candidates that make its pattern.
    barred: Sequence[Mark] = ()  # What a single does without, where that needs showing.


class SudokuSolver(Solver[Position, Mark]):
    rules_type = SudokuRules
    has_a_note_for_everything = True  # Told any later, a pattern may have lost a square.
    effort_solves = 8

    def left_by(self, position: Position) -> Options:
        """Notes say nothing, since a missing one may only be unwritten."""
        return left_by(position.digits)

    def blanks(self, live: Options) -> Options:
        return live >> EMPTY << EMPTY

    def grade(self, path: Sequence[Deduction]) -> Level:
        levels = (_LEVELS.get(deduction.kind, Level.BEYOND) for deduction in path)
        return max(levels, key=list(Level).index, default=Level.EASY)

    def where(self, deduction: Deduction) -> Sequence[Square]:
        """Its rows, columns or boxes. For a pattern of squares, the box of the first."""
        kind, source, *_ = deduction
        if kind == WHAT_IF:
            return UNITS_OF[int(source) % 81][0].squares
        return _area(_units(kind, source) or UNITS_OF[first(source.bases[0])][:1])

    def tell(self, live: Options, deduction: Deduction) -> Step[Mark]:
        kind, pattern, lost, _ = deduction
        if kind in (HIDDEN_SINGLE, NAKED_SINGLE):
            return self._single(live, kind, pattern)
        units, uses = _units(kind, pattern), _marks(live & pattern.held)
        squares, digits = sorted({at for at, _ in uses}), sorted({digit for _, digit in uses})
        code, struck = kind, _marks(lost)
        rows, columns = zip(*map(self.board.place, squares), strict=True)
        parts: dict[str, int | str] = {"digit": struck[0].value}
        parts |= {"rows": _listed(rows), "columns": _listed(columns)}
        if kind in ("pointing", "claiming"):
            line = "row" if rows[0] == rows[-1] else "column"
            code = f"{kind}-{line}"
            parts |= self.board.parts(UNITS_OF[squares[0]][0].squares[4], "box_")
        elif kind in ("x-wing", "swordfish"):
            code = f"fish-{units[0].kind}"
        elif kind == "two-links":
            code, squares = _links(pattern, units)
        elif kind in ("xy-wing", "xyz-wing"):
            squares = [first(base) for base in pattern.bases]
            parts["digits"] = _listed(digit for at, digit in uses if at == squares[0])
        else:
            code = f"{kind.partition('-')[0]}-set-{units[0].kind}"
            places = (f"({row}, {column})" for row, column in zip(rows, columns, strict=True))
            parts |= {"digits": _listed(digits), "squares": ", ".join(places)}
        for prefix, square in zip(("", "b_", "c_", "d_"), squares, strict=False):
            parts |= self.board.parts(square, prefix)
        return SudokuStep(
            kind, Reason(code, parts), tuple(squares), (), struck, area=_area(units), uses=uses
        )

    def tell_what_if(self, live: Options, what_if: Deduction, end: Options) -> Step[Mark]:
        [mark], [base] = _marks(1 << what_if.source), what_if.chain[-1].source.bases
        unit, (square, digit) = _UNIT_OF.get(base), _marks(base)[0]
        parts = self.board.parts(mark.place) | {"digit": mark.value, "to_digit": digit}
        parts |= self.board.parts(unit.squares[4] if unit else square, "to_")
        return SudokuStep(
            WHAT_IF,
            Reason(f"breaks-{unit.kind if unit else 'square'}", parts),
            (mark.place,),
            rules_out=(mark,),
            supposed=SudokuStep(WHAT_IF, Reason("suppose", parts), (), (mark,)),
            broken=unit.squares if unit else (square,),
        )

    def _single(self, live: Options, kind: str, pattern: Pattern) -> SudokuStep:
        [base], [mark] = pattern.bases, _marks(pattern.held)
        others = base & ~pattern.held & open_in(live | CANDIDATES)
        parts = self.board.parts(mark.place) | {"digit": mark.value}
        placed = live & CANDIDATES ^ open_in(live)
        causes, rest = [], others
        # The digits that bar the other options: each time, the one that bars most.
        barring = [option for option in members(placed & _near(pattern)) if RIVALS[option] & rest]
        while barring:
            best = max(barring, key=lambda option: (RIVALS[option] & rest).bit_count())
            causes.append(best % 81)
            rest &= ~RIVALS[best]
            barring = [option for option in barring if RIVALS[option] & rest]
        if unit := _UNIT_OF.get(base):
            code = f"{'only' if others else 'last'}-{unit.kind}"
            area, barred = unit.squares, _marks(others)
        else:
            code, area, barred = (
                "one-left" if rest else "one-digit",
                PEERS[mark.place],
                _marks(rest),
            )
        return SudokuStep(
            kind, Reason(code, parts), tuple(causes), (mark,), area=area, barred=barred
        )


def _near(single: Pattern) -> Options:
    """Where a digit that bars its other options may be."""
    digit, square = divmod(first(single.held), 81)
    if single.bases[0] in _UNIT_OF:
        return (1 << 81) - 1 << 81 * digit
    return SEEN[square] * set_of(PLANES)


def _units(kind: str, pattern: Pattern) -> list[Unit]:
    if kind in ("naked-pair", "naked-triple"):
        return [_UNIT_OF[squares_in(pattern.held | pattern.strikes)]]
    return list(dict.fromkeys(_UNIT_OF[base] for base in pattern.bases if base in _UNIT_OF))


def _links(pattern: Pattern, units: Sequence[Unit]) -> tuple[str, list[Square]]:
    """Their shape's name, and their squares from one far end to the other."""
    ends = [list(members(squares_in(pattern.held & base))) for base in pattern.bases]
    far, near, other_near, other_far = next(
        (*one, *other)
        for one in (ends[0], ends[0][::-1])
        for other in (ends[1], ends[1][::-1])
        if SEEN[one[1]] >> other[0] & 1
        and SEEN[one[0]] & SEEN[other[1]] == squares_in(pattern.strikes)
    )
    kinds = {unit.kind for unit in units}
    joined = {unit.kind for unit in UNITS_OF[near] if other_near in unit.squares}
    code = "two-links"
    if len(kinds) == 1 and kinds | joined >= {"row", "column"}:
        code = "skyscraper"
    elif kinds == {"row", "column"} and "box" in joined:
        code = "kite"
    return code, [far, near, other_near, other_far]


def _area(units: Iterable[Unit]) -> list[Square]:
    return list(members(union(set_of(unit.squares) for unit in units)))


def _marks(options: Options) -> tuple[Mark, ...]:
    return tuple(Mark(option % 81, option // 81 + 1) for option in members(options))


def _listed(numbers: Iterable[int]) -> str:
    return ", ".join(map(str, sorted(set(numbers))))
