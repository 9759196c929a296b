"""The solver's steps for Boxes, each with the code of its reason."""

from collections.abc import Iterable, Iterator

from puzzles.engine.bits import first, members, union
from puzzles.engine.budget import Budget
from puzzles.engine.deduction.chains import Chain
from puzzles.engine.deduction.rules import WHAT_IF, Deduction, Options, lost_by
from puzzles.engine.deduction.solver import Goal, Solver, Step
from puzzles.engine.reasons import Reason
from puzzles.games.boxes.engine.board import Board, Box, Position, block, box_of, find_fits
from puzzles.games.boxes.engine.rules import ONLY_FIT, ONLY_REACH, OVERLAP, BoxRules


class BoxSolver(Solver[Position, Box]):
    rules: BoxRules
    rule_order = (ONLY_FIT, OVERLAP, ONLY_REACH, WHAT_IF)

    def __init__(self, board: Board, budget: Budget) -> None:
        self.board = board
        self.rules = BoxRules(board, find_fits(board, budget), budget)
        self.numbered = list(board.numbers)
        self._options = {fit: option for option, fit in enumerate(self.rules.fits)}

    def options_of(self, position: Position) -> Options:
        return union(1 << self._option(box) for box in position)

    def plain_to_see(self, position: Position) -> Options:
        self.rules.budget.spend(2 * len(position) * self.rules.cost)
        lost = union(self.rules.rivals(self._option(box)) for box in position)
        return self.rules.options & ~lost

    def goals(self, position: Position, start: Options, live: Options) -> Iterator[Goal]:
        self.rules.budget.spend(self.rules.choices * self.rules.cost // 2)
        undrawn = live & ~self.options_of(position)
        for number, own in enumerate(self.rules.fits_of):
            if own & undrawn and (live & own).bit_count() == 1:
                yield _only_fit(number, own)

    def tell(self, position: Position, live: Options, chain: Chain, goal: Goal) -> list[Step[Box]]:
        left = live & ~lost_by(chain) & goal.scope
        if left == goal.scope:
            code = "only-fit"
        else:
            seen = self.plain_to_see(position) & goal.scope
            code = "only-fit-drawn" if left == seen else "only-fit-left"
        return [*self._steps(live, chain), self._taking(code, first(left))]

    def summarise(self, key: Step[Box], last: Step[Box]) -> tuple[Reason, Reason]:
        idea = Reason("overlap-shaded", key.reason.parts) if key.rule == OVERLAP else key.reason
        is_its_own = key.rule == ONLY_REACH and last.causes[0] in key.causes
        return idea, Reason("upshot-own" if is_its_own else "upshot", last.reason.parts)

    @staticmethod
    def after(position: Position, step: Step[Box]) -> Position:
        return position.union(step.draws)

    def is_solved(self, position: Position) -> bool:
        return len(position) == self.rules.choices

    def _steps(self, live: Options, chain: Iterable[Deduction]) -> Iterator[Step[Box]]:
        for deduction in chain:
            if deduction.kind == WHAT_IF:
                yield self._what_if(live, deduction)
            elif deduction.kind == ONLY_REACH:
                yield self._only_reach(live, deduction)
            elif (left := live & self.rules.fits_of[deduction.source]).bit_count() == 1:
                yield self._taking("forced-fit", first(left))
            else:
                yield self._overlap(left, deduction)
            live &= ~deduction.lost

    def _taking(self, code: str, option: int, rule: str = ONLY_FIT) -> Step[Box]:
        number, box = self._owner(option), self._box(option)
        reason = Reason(code, self.board.parts(number) | box.parts())
        return Step(rule, reason, causes=(number,), draws=(box,))

    def _overlap(self, left: Options, deduction: Deduction) -> Step[Box]:
        number = self.numbered[deduction.source]
        shared = self.rules.span(left)[0]
        wanted = shared & union(self.rules.fits[option] for option in members(deduction.lost))
        code = "overlap-square" if wanted.bit_count() == 1 else "overlap-squares"
        parts = self.board.parts(number) | self.board.parts(first(wanted), "to_")
        reason = Reason(code, parts | box_of(self.board, shared).parts())
        return Step(OVERLAP, reason, (number, *members(shared)), rules_out=self._lost(deduction))

    def _only_reach(self, live: Options, deduction: Deduction) -> Step[Box]:
        square = deduction.source
        number = self._owner(first(live & self.rules.covering[square]))
        reason = Reason("only-reach", self.board.parts(number) | self.board.parts(square, "to_"))
        return Step(ONLY_REACH, reason, (square, number), rules_out=self._lost(deduction))

    def _what_if(self, live: Options, deduction: Deduction) -> Step[Box]:
        *chain, end = deduction.chain
        supposed = self._taking("suppose", deduction.source, WHAT_IF)
        is_bare = end.kind == ONLY_REACH
        broken = end.source if is_bare else self.numbered[end.source]
        code = ("leads-to-" if chain else "leaves-") + ("bare-square" if is_bare else "no-fit")
        return Step(
            WHAT_IF,
            Reason(code, {**supposed.reason.parts, **self.board.parts(broken, "to_")}),
            supposed.causes,
            rules_out=supposed.draws,
            chain=tuple(self._steps(live & ~self.rules.rivals(deduction.source), chain)),
            supposed=supposed,
            broken=(broken,),
        )

    def _option(self, box: Box) -> int:
        corner = self.board.square_at(box.top, box.left)
        return self._options[block(self.board.width, box.height, box.width) << corner]

    def _owner(self, option: int) -> int:
        return self.numbered[self.rules.owners[option]]

    def _box(self, option: int) -> Box:
        return box_of(self.board, self.rules.fits[option])

    def _lost(self, deduction: Deduction) -> tuple[Box, ...]:
        return tuple(map(self._box, members(deduction.lost)))


def _only_fit(number: int, own: Options) -> Goal:
    return Goal(number, own, lambda live: (live & own).bit_count() == 1)
