"""Tells the deductions of Picture as steps, each with the code of its reason."""

from collections.abc import Sequence
from functools import cached_property

from puzzles.engine.bits import members, union
from puzzles.engine.deduction.rules import WHAT_IF, Deduction, Options
from puzzles.engine.deduction.solver import Solver
from puzzles.engine.deduction.steps import Mark, Step
from puzzles.engine.grids import Square
from puzzles.engine.levels import Level
from puzzles.engine.reasons import Reason
from puzzles.games.picture.engine.board import CROSS, FILL, Line, Position
from puzzles.games.picture.engine.ideas import every_way
from puzzles.games.picture.engine.rules import IDEAS, LineRules


class LineSolver(Solver[Position, Mark]):
    rules_type = LineRules
    rules: LineRules
    has_a_note_for_everything = True

    def left_by(self, position: Position) -> Options:
        rules, board, (filled, crossed) = self.rules, self.rules.board, position
        if filled.bit_count() == sum(map(sum, board.rows)):
            crossed = (1 << board.area) - 1 ^ filled
        lines = enumerate(zip(board.by_line(crossed), board.by_line(filled), strict=True))
        return rules.options & ~union(rules.in_line(index, *gone) for index, gone in lines)

    def blanks(self, live: Options) -> Options:
        return live & self._may_be_empty

    def where(self, deduction: Deduction) -> Sequence[Square]:
        return self._line((deduction.chain or [deduction])[-1]).squares

    def tell(self, live: Options, deduction: Deduction) -> Step[Mark]:
        """By the easiest idea that gives all its marks, since a what-if follows `every-way`."""
        rules, line, index = self.rules, self._line(deduction), deduction.source[0]
        filled, crossed = rules.marks_in(index, ~deduction.lost)
        _, marked = rules.line(index, live)
        assert marked
        # Its own idea is tried first, unless that is the last resort.
        own = [idea for idea in deduction.source[1:] if idea is not every_way]
        idea, found = next(
            (idea, found)
            for idea in (*own, *IDEAS)
            for found in marked.findings(idea)
            if (found.filled & filled, found.crossed & crossed) == (filled, crossed)
        )
        marks = [Mark(line.squares[place], FILL) for place in members(filled)]
        marks += [Mark(line.squares[place], CROSS) for place in members(crossed)]
        reason = _about(line, found.code, **found.parts)
        return Step(IDEAS[idea][0], reason, tuple(line.squares), tuple(marks))

    def tell_what_if(self, live: Options, what_if: Deduction, end: Options) -> Step[Mark]:
        row, place = divmod(what_if.source, self.rules.field)
        is_empty, column = divmod(place, self.rules.half)
        square, line = row * self.board.width + column, self._line(what_if.chain[-1])
        supposed, value, opposite = ("empty", CROSS, FILL) if is_empty else ("filled", FILL, CROSS)
        parts = self.board.parts(square)
        return Step(
            WHAT_IF,
            _about(line, f"broken-if-{supposed}", **parts),
            (),
            (Mark(square, opposite),),
            supposed=Step(
                WHAT_IF, Reason(f"suppose-{supposed}", parts), (), (Mark(square, value),)
            ),
            broken=tuple(line.squares),
        )

    def grade(self, path: Sequence[Deduction]) -> Level:
        return self.rules.level_by(self.rules.sweep().sweeps)

    @cached_property
    def _may_be_empty(self) -> Options:
        rules = self.rules
        return union(
            rules.in_line(row, 0, (1 << rules.half) - 1) for row in range(self.board.height)
        )

    def _line(self, deduction: Deduction) -> Line:
        return self.rules.board.lines[int(deduction.source[0])]


def _about(line: Line, code: str, **parts: int) -> Reason:
    """Its code starts with `row` or `column`, so that each has a whole sentence of its own."""
    return Reason(f"{line.kind}-{code}", {"line": line.number, "clue": line.spelt, **parts})
