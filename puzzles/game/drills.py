"""A drill: a position at which one idea is the way on, and the marks that follow from it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from puzzles.engine.budget import Budget
from puzzles.engine.deduction.solver import Offer, Solver
from puzzles.game.logic_game import AnyLogicGame
from puzzles.game.replies import Reply

_LONGEST_WAY = 4


class Drill(NamedTuple):
    game: AnyLogicGame
    board: Any
    answer: Any
    start: Any
    way: Sequence[Offer[Any]]
    follow: Sequence[Any]  # The marks of that way, and any others that the idea gives here.

    def describe(self, position: Any) -> Reply:
        """Whether what the player has added follows."""
        play, board, start = self.game.play, self.board, self.start
        nudge = self.game.nudging(self.way)
        nudge = replace(nudge, title=_("Find the one mark that follows"), idea="")
        if play.wrong_marks(position, self.answer):
            return replace(nudge, title=_("That does not follow"))
        drawn = play.missing_marks(start, position)
        for mark in self.follow:
            after = play.with_marks(board, position, [mark])
            # One bridge of two is on the way there.
            if after == position or (drawn and after == play.with_marks(board, start, [mark])):
                return Reply(_("That is the idea."), _("Yes, that follows"), follows=True)
        return replace(nudge, title=_("Right, but not by this idea")) if drawn else nudge

    def show(self) -> Reply:
        return self.game.hinting(self.board, self.start, self.way)


def drill_in(game: AnyLogicGame, board: Any, rule: str, budget: Budget) -> Drill | None:
    """The same each time for a board: of the shortest ways, one from the middle of the solve."""
    answers = game.find_answers(board, budget)
    if len(answers) != 1:
        return None
    solver, found = game.solver(board, answers[0], budget), []
    positions = list(_positions_before(rule, game, solver))
    for position in positions[len(positions) // 2 :] + positions[: len(positions) // 2]:
        offers = [offer for offer in solver.offers(position) if offer.step.rule == rule]
        direct = [offer for offer in offers if offer.step.draws]
        onward = solver.way_on(position)
        if not onward or game.wording.hardest(offer.step for offer in onward).rule != rule:
            onward = []
        if 0 < len(way := direct[:1] or onward) <= _LONGEST_WAY:
            follow = [mark for offer in (*onward, *direct) for mark in offer.step.draws]
            start = game.play.with_notes(board, position)
            found.append(Drill(game, board, answers[0], start, way, follow))
            if len(way) <= 2:
                break
    return min(found, key=lambda drill: len(drill.way), default=None)


def _positions_before(rule: str, game: AnyLogicGame, solver: Solver[Any, Any]) -> Iterator[Any]:
    """Those at which the solver, which has nothing easier left, next uses the rule."""
    position, last = game.play.start(solver.board), None
    for step in solver.explain(position).steps:
        if step.rule == rule and position != last:
            yield (last := position)
        position = game.play.with_marks(solver.board, position, step.draws)
