"""The interface, filled in for any game whose one answer the solver reaches step by step."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, Generic, TypeVar

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from puzzles.engine.budget import Budget, OutOfBudget
from puzzles.engine.deduction.effort import effort as effort_of
from puzzles.engine.deduction.solver import Explanation, Offer, Solver
from puzzles.engine.deduction.steps import AnyMark, Step
from puzzles.engine.grids import Grid, Square
from puzzles.game.display import LogicDisplay
from puzzles.game.findings import Findings
from puzzles.game.interface import Game
from puzzles.game.play import LogicPlay
from puzzles.game.replies import Frame, Looks, Reply, add_look
from puzzles.game.verdicts import Position, Report, Verdict, out_of_budget
from puzzles.game.walks import Walk
from puzzles.game.wording import Wording

Board = TypeVar("Board", bound=Grid)

_WORK_PER_FRAME = 400


class LogicGame(Game[Board, Position], Generic[Board, Position, AnyMark]):
    has_check = True
    play: LogicPlay[Board, Position, AnyMark]
    display: LogicDisplay[Board, Position, AnyMark]
    wording: Wording
    solver: type[Solver[Position, AnyMark]]
    find_answers: Callable[[Board, Budget], Sequence[Position]]  # Up to two.

    def __init__(self) -> None:
        """To the game's own figures, adds those that every logic game has."""
        self.guide = self.guide._replace(figures=[*self.figure_names, "steps"])
        self.figure_names = {
            **self.figure_names,
            "steps": gettext_lazy("Steps"),
            **{rule: f"{rule.capitalize()} steps" for rule in self.wording.titles},
            "longest_chain": "Longest chain",
            "effort": "Effort",
        }

    @abstractmethod
    def measure(self, board: Board, answer: Position) -> dict[str, int]:
        """The game's own figures."""

    def flaw(self, board: Board) -> str:
        """What a glance shows to be wrong with a board, such as numbers that do not add up."""
        return ""

    def judge(self, board: Board, budget: Budget) -> Verdict[Position]:
        if problem := self.flaw(board):
            return Verdict(problem=problem)
        found = self._examine(board, budget)
        if found.answers is None:
            return Verdict(problem=out_of_budget())
        if not found.answers:
            return Verdict(problem=_("No answer: this board has no answer that obeys the rules."))
        if len(found.answers) > 1:
            problem = _("Several answers: this board has more than one answer.")
            return Verdict(problem=problem, exhibits=found.exhibits)
        if found.explanation is None:
            return Verdict(found.answers[0], problem=out_of_budget())
        level, steps, solved = found.explanation
        figures: dict[str, float] = {**self.measure(board, found.answers[0])}
        figures |= dict.fromkeys(self.wording.titles, 0)
        figures |= Counter(step.rule for step in steps)
        figures |= {"steps": len(steps), "effort": found.effort or 0}
        figures["longest_chain"] = max((len(step.chain) for step in steps), default=0)
        problem = "" if solved else _("One answer, but reasoning stalls before it gets there.")
        return Verdict(found.answers[0], level, figures, problem, found.exhibits)

    def report(self, board: Board, budget: Budget, *, count_only: bool) -> Report:
        found = self._examine(board, budget, count_only=count_only)
        return found.report(self.flaw(board), count_only=count_only)

    def check(self, board: Board, position: Position, answer: Position) -> Reply:
        if (standing := self.play.describe(board, position)).has_clash:
            advice = _("Clear the clash first.")
            return Reply(f"{advice} {standing.text}", _("Check"))
        wrong = self.play.wrong_marks(position, answer)
        return Reply(self.play.count_wrong(wrong), _("Check"), helped=True)

    def nudge(
        self, board: Board, position: Position, answer: Position, budget: Budget, near: Square = 0
    ) -> Reply:
        """Where the next Hint begins. It passes over wrong marks, so that it is no free Check."""
        while wrong := self.play.wrong_marks(position, answer):
            position = self.play.without(position, wrong[0])
        if way := self._way_on(board, position, answer, budget, near):
            return self.nudging(way)
        return Reply(_("There is no nudge from here, but Hint can help."), _("Nudge"))

    def nudging(self, way: Sequence[Offer[AnyMark]]) -> Reply:
        """It goes on past steps that leave nothing to draw, or a player would stick on them."""
        wording, replies, steps = self.wording, list[Reply](), list[Step[AnyMark]]()
        for step, where in way:
            text = str(
                wording.nudges.get(step.pattern or step.rule, _("Look at the tinted squares."))
            )
            if steps:
                text = _("Then, %(rule)s: %(nudge)s") % {
                    "rule": wording.title_of(step),
                    "nudge": text,
                }
            replies.append(Reply(text, looks=add_look({}, where, hint="nudge")))
            steps.append(step)
            if step.draws:
                break
        title = _("Nudge · %(rule)s") % {"rule": wording.title_of(steps[0])}
        idea = wording.hardest(steps).rule
        return replace(replies[-1], title=title, chain=tuple(replies[:-1]), idea=idea)

    def hint(
        self,
        board: Board,
        position: Position,
        answer: Position,
        budget: Budget,
        earlier: int,
        near: Square = 0,
    ) -> Reply:
        play = self.play
        if wrong := play.wrong_marks(position, answer):
            reply = self._pointing(board, wrong[0], "wrong-", "mistake")
            title, after = _("Hint · A wrong mark"), play.without(position, wrong[0])
        elif way := self._way_on(board, position, answer, budget, near):
            return self.hinting(board, position, way)
        else:
            mark = play.missing_marks(position, answer)[0]
            reply = self._pointing(board, mark, "reveal-", "target")
            title, after = _("Hint · From the answer"), play.with_marks(board, position, [mark])
        return replace(reply, title=title, applied=play.write(board, after))

    def hinting(self, board: Board, position: Position, way: Sequence[Offer[AnyMark]]) -> Reply:
        steps = [offer.step for offer in way]
        hardest = self.wording.hardest(steps)
        after = self.play.with_marks(board, position, (m for step in steps for m in step.draws))
        return replace(
            self._walk(board).through(steps),
            title=_("Hint · %(rule)s") % {"rule": self.wording.title_of(hardest)},
            applied=self.play.write(board, after),
            idea=hardest.rule,
            nudge=self.nudging(way),
        )

    def replay(self, board: Board, answer: Position, budget: Budget) -> list[Frame]:
        frames, position = [], self.play.start(board)
        _level, steps, solved = self.solver(board, answer, budget).explain(position)
        budget.spend(_WORK_PER_FRAME * sum(1 + len(step.chain) for step in steps))
        for number, step in enumerate(steps, 1):
            title = _("Step %(number)s of %(steps)s · %(rule)s") % {
                "number": number,
                "steps": len(steps),
                "rule": self.wording.title_of(step),
            }
            reply = self._walk(board).through([step]).as_step(title)
            frames.append(Frame(self.play.write(board, position), reply))
            position = self.play.with_marks(board, position, step.draws)
        ending = (
            _("The board is solved, and nothing was guessed.")
            if solved
            else _("The solver’s rules go no further on this board.")
        )
        return [*frames, Frame(self.play.write(board, position), Reply(ending, _("The end")))]

    def _examine(self, board: Board, budget: Budget, *, count_only: bool = False) -> Findings:
        answers: Sequence[Position] | None = None
        explanation: Explanation[AnyMark] | None = None
        effort, start = None, self.play.start(board)
        with suppress(OutOfBudget):
            answers = self.find_answers(board, budget)
            if len(answers) == 1 and not count_only:
                solver = self.solver(board, answers[0], budget)
                explanation = solver.explain(start)
                effort = effort_of(solver, start)
        simplest = {technique.rule for technique in self.solver.rules_type.tiers[0]}
        return Findings(self.play, self._walk(board), simplest, answers, explanation, effort)

    def _way_on(
        self, board: Board, position: Position, answer: Position, budget: Budget, near: Square
    ) -> Sequence[Offer[AnyMark]]:
        with suppress(OutOfBudget):
            return self.solver(board, answer, budget).way_on(position, near)
        return []

    def _walk(self, board: Board) -> Walk:
        return Walk(board, self.display, self.wording)

    def _pointing(self, board: Board, mark: AnyMark, prefix: str, hint: str) -> Reply:
        looks: Looks = {}
        self.display.outline(looks, board, [mark], hint)
        pointing = (
            _("The outlined mark is wrong, so take it away before you go on.")
            if hint == "mistake"
            else _("The solver finds no step here, but the answer has what is outlined.")
        )
        text = self.wording.say(self.play.name(board, mark), prefix)
        return Reply(text, looks=looks, pointing=pointing)


AnyLogicGame = LogicGame[Any, Any, Any]
