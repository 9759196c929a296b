"""Tells the deductions of Lamps as steps, each with the code of its reason."""

from collections.abc import Sequence

from puzzles.engine.bits import first, members
from puzzles.engine.deduction.rules import WHAT_IF, Deduction, Options
from puzzles.engine.deduction.solver import Solver
from puzzles.engine.deduction.steps import Mark, Step
from puzzles.engine.grids import Square, Squares
from puzzles.engine.reasons import Count, Reason
from puzzles.games.lamps.engine.board import DOT, LAMP, Position
from puzzles.games.lamps.engine.rules import COUNT, DIAGONAL, ONLY_LIGHT, LampRules


class LampSolver(Solver[Position, Mark]):
    rules_type = LampRules
    rules: LampRules
    has_a_note_for_everything = True

    def left_by(self, position: Position) -> Options:
        return self.rules.options & ~self.rules.lighting(position.lamps) & ~position.dots

    def blanks(self, live: Options) -> Options:
        return live & self.rules.white << self.rules.size

    def where(self, deduction: Deduction) -> Sequence[Square]:
        """The block around its number or its dark square. For a what-if, around what breaks."""
        kind, source, *_ = (deduction.chain or [deduction])[-1]
        return self.board.block_around(source[0] if kind == DIAGONAL else source)

    def tell(self, live: Options, deduction: Deduction) -> Step[Mark]:
        rules, (kind, source, lost, _) = self.rules, deduction
        open_, _, placed = rules.state_of(live)
        lamps = lost >> rules.size & rules.white
        marked = lamps or lost
        if kind == DIAGONAL:
            source, dot = source
            code = "starves-number" if source in rules.numbers else "starves-square"
            causes = rules.around(source) & open_ & rules.sight[dot]
        elif kind == ONLY_LIGHT:
            code, causes = "own-lamp" if lamps == 1 << source else "only-light", 0
        else:
            causes = rules.sides[source] & placed
            has = ("zero", "has-one", "has-several")[min(causes.bit_count(), 2)]
            code = ("needs-more" if causes else "needs") if lamps else has
            code += "-side" if marked.bit_count() == 1 else "-sides"
        parts = self._parts(source, marked)
        if kind == COUNT:
            parts |= {"sides": Count(marked.bit_count()), "lamps": Count(parts["number"])}
        marks = tuple(Mark(square, LAMP if lamps else DOT) for square in members(marked))
        return Step(kind, Reason(code, parts), (source, *members(causes)), marks)

    def tell_what_if(self, live: Options, what_if: Deduction, end: Options) -> Step[Mark]:
        rules, broken = self.rules, what_if.chain[-1].source
        is_no_lamp, square = divmod(what_if.source, rules.size)
        if broken not in rules.numbers:
            harm = "dark"
        elif (rules.sides[broken] & rules.state_of(end)[2]).bit_count() > rules.numbers[broken]:
            harm = "too-many"
        else:
            harm = "too-few"
        supposed, value, opposite = ("no-lamp", DOT, LAMP) if is_no_lamp else ("lamp", LAMP, DOT)
        parts = self._parts(broken, 1 << square) | {"steps": len(what_if.chain) - 1}
        return Step(
            WHAT_IF,
            Reason(f"{supposed}-{harm}", parts),
            tuple(link.source for link in what_if.chain),
            (Mark(square, opposite),),
            supposed=Step(
                WHAT_IF, Reason(f"suppose-{supposed}", parts), (), (Mark(square, value),)
            ),
            broken=(broken,),
        )

    def _parts(self, source: Square, marked: Squares) -> dict[str, int]:
        """The square that is the cause, and the first square to mark."""
        return self.board.parts(source) | self.board.parts(first(marked), "to_")
