"""Tells the deductions of Boxes as steps, each with the code of its reason."""

from collections.abc import Sequence
from functools import cached_property

from puzzles.engine.bits import first, members, union
from puzzles.engine.deduction.rules import WHAT_IF, Deduction, Options
from puzzles.engine.deduction.solver import Solver
from puzzles.engine.deduction.steps import Step
from puzzles.engine.grids import Square
from puzzles.engine.reasons import Reason
from puzzles.games.boxes.engine.board import Box, Position, block, box_of
from puzzles.games.boxes.engine.rules import ONLY_FIT, ONLY_REACH, OVERLAP, BoxRules


class BoxSolver(Solver[Position, Box]):
    rules_type = BoxRules
    rules: BoxRules

    def left_by(self, position: Position) -> Options:
        rules, board = self.rules, self.board
        rules.budget.spend(2 * len(position) * rules.cost)
        live = rules.undrawn(rules.choices) - 1
        for box in position:
            corner = board.square_at(box.top, box.left)
            option = self._options[block(board.width, box.height, box.width) << corner]
            live &= ~(rules.rivals(option) | rules.undrawn(rules.owners[option]))
        return live

    def blanks(self, live: Options) -> Options:
        return live & ~self.rules.options

    def where(self, deduction: Deduction) -> Sequence[Square]:
        kind, source, *_ = deduction
        if kind == ONLY_REACH:
            return [source]
        return [self._owner(source) if kind == WHAT_IF else self._numbered[source]]

    def tell(self, live: Options, deduction: Deduction) -> Step[Box]:
        rules, board, (kind, source, lost, _) = self.rules, self.board, deduction
        ruled_out = tuple(map(self._box, members(lost & rules.options)))
        if kind == ONLY_REACH:
            number = self._owner(first(live & rules.covering[source]))
            reason = Reason("only-reach", board.parts(number) | board.parts(source, "to_"))
            return Step(ONLY_REACH, reason, (source, number), rules_out=ruled_out)
        left = live & rules.fits_of[source]
        if left.bit_count() == 1:
            return self._taking(self._why_only(source, live), first(left))
        number, shared = self._numbered[source], rules.span(left)[0]
        wanted = shared & union(rules.fits[option] for option in members(lost))
        code = "overlap-square" if wanted.bit_count() == 1 else "overlap-squares"
        parts = board.parts(number) | board.parts(first(wanted), "to_")
        reason = Reason(code, parts | box_of(board, shared).parts())
        return Step(OVERLAP, reason, (number, *members(shared)), rules_out=ruled_out)

    def tell_what_if(self, live: Options, what_if: Deduction, end: Options) -> Step[Box]:
        *chain, last = what_if.chain
        supposed, [broken] = self._taking("suppose", what_if.source, WHAT_IF), self.where(last)
        code = "leads-to-" if chain else "leaves-"
        code += "bare-square" if last.kind == ONLY_REACH else "no-fit"
        reason = Reason(code, {**supposed.reason.parts, **self.board.parts(broken, "to_")})
        return Step(WHAT_IF, reason, supposed.causes, (), supposed.draws, supposed, (), (broken,))

    def _why_only(self, number: int, live: Options) -> str:
        rules = self.rules
        if not live & rules.undrawn(number):
            return "forced-fit"  # Within a what-if, nothing is really drawn.
        if not (others := rules.fits_of[number] & ~live):
            return "only-fit"
        drawn = (own for other, own in enumerate(rules.fits_of) if not live & rules.undrawn(other))
        covered = union(rules.fits[first(live & own)] for own in drawn)
        is_plain = all(rules.fits[option] & covered for option in members(others))
        return "only-fit-drawn" if is_plain else "only-fit-left"

    def _taking(self, code: str, option: int, rule: str = ONLY_FIT) -> Step[Box]:
        number, box = self._owner(option), self._box(option)
        return Step(rule, Reason(code, self.board.parts(number) | box.parts()), (number,), (box,))

    @cached_property
    def _numbered(self) -> list[Square]:
        return list(self.board.numbers)

    @cached_property
    def _options(self) -> dict[int, int]:
        return {fit: option for option, fit in enumerate(self.rules.fits)}

    def _owner(self, option: int) -> Square:
        return self._numbered[self.rules.owners[option]]

    def _box(self, option: int) -> Box:
        return box_of(self.board, self.rules.fits[option])
