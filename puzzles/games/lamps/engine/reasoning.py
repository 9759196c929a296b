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

# By a number and its sides, all of them open.
_AT_CORNERS: dict[tuple[int | None, int], str] = {(3, 4): "three-corners", (2, 3): "edge-two"}


class LampSolver(Solver[Position, Mark]):
    rules_type = LampRules
    rules: LampRules
    has_a_note_for_everything = True

    def left_by(self, position: Position) -> Options:
        return self.rules.options & ~self.rules.lighting(position.lamps) & ~position.dots

    def blanks(self, live: Options) -> Options:
        return live & self.rules.white << self.rules.size

    def where(self, deduction: Deduction) -> Sequence[Square]:
        """The block around its number, its dark square or what it supposes."""
        kind, source, *_ = deduction
        return self.board.block_around(source[0] if kind == DIAGONAL else source % self.rules.size)

    def tell(self, live: Options, deduction: Deduction) -> Step[Mark]:
        rules, (kind, source, lost, _) = self.rules, deduction
        open_, _, placed = rules.state_of(live)
        lamps = lost >> rules.size & rules.white
        marked, pattern = lamps or lost, ""
        if kind == DIAGONAL:
            source, dot = source
            code = "starves-number" if source in rules.numbers else "starves-square"
            causes = rules.around(source) & open_ & rules.sight[dot]
            sides = rules.sides.get(source, 0)
            pattern = (
                ""
                if sides & ~open_
                else _AT_CORNERS.get((rules.numbers.get(source), sides.bit_count()), "")
            )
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
        return Step(kind, Reason(code, parts), (source, *members(causes)), marks, pattern=pattern)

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
            pattern=self._corner_pair(live, what_if),
        )

    def _corner_pair(self, live: Options, what_if: Deduction) -> str:
        """Two numbers that share two open sides, where counting the one breaks the other."""
        rules, (first_link, *rest) = self.rules, what_if.chain
        if len(rest) != 1 or not first_link.kind == rest[0].kind == COUNT:
            return ""
        (open_, _, lamps), pair = rules.state_of(live), (first_link.source, rest[0].source)
        is_no_lamp, square = divmod(what_if.source, rules.size)
        own, other = (rules.sides[wall] & open_ for wall in pair)
        if (own & other).bit_count() != 2 or not (own & ~other) >> square & 1:
            return ""
        # One has room for a single lamp, and the other can spare a single side.
        full, needy = pair[::-1] if is_no_lamp else pair
        room = rules.numbers[full] - (rules.sides[full] & lamps).bit_count()
        spare = (rules.sides[needy] & (open_ | lamps)).bit_count() - rules.numbers[needy]
        if (room, spare) != (1, 1):
            return ""
        name = "one-three" if (rules.numbers[full], rules.numbers[needy]) == (1, 3) else "pair"
        return f"{name}-{'lamp' if is_no_lamp else 'dot'}"

    def _parts(self, source: Square, marked: Squares) -> dict[str, int]:
        """The square that is the cause, and the first square to mark."""
        return self.board.parts(source) | self.board.parts(first(marked), "to_")
