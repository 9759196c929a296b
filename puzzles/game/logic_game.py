"""The game interface, filled in for any game whose one answer a solver reaches step by step."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Protocol, Self, TypeVar

from django.utils.translation import gettext as _

from puzzles.engine.budget import Budget, OutOfBudget
from puzzles.engine.levels import Level
from puzzles.engine.reasons import Reason
from puzzles.game import logic_report
from puzzles.game.interface import Board, Game, Position
from puzzles.game.replies import Frame, Looks, Reply
from puzzles.game.verdicts import Report, Verdict, out_of_budget
from puzzles.logic import exhibits

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

_WORK_PER_FRAME = 400


class AnyStep(Protocol):
    @property
    def rule(self) -> str: ...
    @property
    def reason(self) -> Reason: ...
    @property
    def chain(self) -> Sequence[Self]: ...


Step = TypeVar("Step", bound=AnyStep)


class Explained(NamedTuple, Generic[Step]):
    level: Level
    steps: Sequence[Step]
    solved: bool


class Nudge(NamedTuple, Generic[Position]):
    """Help that is no step of reasoning: a sentence, its outlines, and the position it leads to."""

    text: str
    looks: Looks
    position: Position


class LogicGame(Game[Board, Position], Generic[Board, Position, Step]):
    has_check = True
    rule_titles: Mapping[str, "StrOrPromise"]
    simple_rules: frozenset[str]
    reasons: Mapping[str, "StrOrPromise"]  # A whole sentence for each of the engine's codes.
    own_figures: Mapping[str, "StrOrPromise"]  # The names of those that `measure` gives.
    lesson_boards: Mapping[str, Board]  # For the guide: a small board that needs each rule.
    worked_example: Board

    @abstractmethod
    def find_answers(self, board: Board, budget: Budget) -> Sequence[Position]:
        """Up to two."""

    @abstractmethod
    def explain(self, board: Board, answer: Position, budget: Budget) -> Explained[Step]: ...

    @abstractmethod
    def next_step(self, board: Board, position: Position, budget: Budget) -> Step | None:
        """From marks that are all right. None if the rules go no further."""

    @abstractmethod
    def after(self, board: Board, position: Position, step: Step) -> Position: ...

    @abstractmethod
    def looks_of(self, board: Board, step: Step) -> Looks: ...

    @abstractmethod
    def clashes(self, board: Board, position: Position) -> str:
        """The position's clashes in words; empty if it has none."""

    @abstractmethod
    def count_wrong(self, board: Board, position: Position, answer: Position) -> str:
        """Check's sentence: how many marks are wrong, never which."""

    @abstractmethod
    def mistake(self, board: Board, position: Position, answer: Position) -> Nudge[Position] | None:
        """Takes one wrong mark away, if there is one."""

    @abstractmethod
    def reveal(self, board: Board, position: Position, answer: Position) -> Nudge[Position]:
        """Adds one mark of the answer, for a board that is beyond the solver's reasoning."""

    @abstractmethod
    def differences(self, board: Board, one: Position, other: Position) -> Sequence[int]:
        """The squares at which `one` has something that `other` lacks. Notes do not count."""

    @abstractmethod
    def measure(self, board: Board, answer: Position) -> dict[str, int]:
        """The game's own figures. `steps`, `longest_chain` and one for each rule are added."""

    @abstractmethod
    def answer_as_json(self, board: Board, answer: Position | None) -> dict[str, Any]: ...

    @abstractmethod
    def answers_as_text(self, board: Board, answers: Sequence[Position]) -> str:
        """Each answer drawn for a terminal or, with none, the bare board."""

    def board_as_json(self, board: Board) -> dict[str, Any]:
        """What `solve --json` says before the count of answers."""
        return {}

    def step_towards(
        self, board: Board, position: Position, answer: Position, budget: Budget
    ) -> Step | None:
        """`next_step`, for a solver that saves work by never trying to refute the answer."""
        return self.next_step(board, position, budget)

    def step_as_json(self, board: Board, step: Step) -> dict[str, Any]:
        """What `solve --json` says of a step, beside its rule, reason and chain."""
        return {}

    def step_as_text(self, board: Board, step: Step) -> str:
        return self.word(step.reason)

    def tell(self, step: Step) -> str:
        """What Hint and the replay say."""
        return self.word(step.reason)

    def word(self, reason: Reason) -> str:
        return self.reasons[reason.code] % dict(reason.parts)

    @property
    def figure_names(self) -> Mapping[str, "StrOrPromise"]:
        by_rule = {rule: f"{rule.capitalize()} steps" for rule in self.rule_titles}
        return {
            **self.own_figures,
            "steps": _("Steps"),
            **by_rule,
            "longest_chain": "Longest chain",
        }

    @property
    def guide_figures(self) -> Sequence[str]:
        return [*self.own_figures, "steps"]

    def lessons(self) -> Mapping[str, tuple[Board, Position]]:
        """Each rule's board, played up to the moment when that rule is the next step."""
        lessons = {"example": (self.worked_example, self.start(self.worked_example))}
        for rule, board in self.lesson_boards.items():
            position, budget = self.start(board), Budget.for_request()
            while (step := self.next_step(board, position, budget)) and step.rule != rule:
                position = self.after(board, position, step)
            lessons[rule.replace("-", "_")] = (board, position)
        return lessons

    def judge(self, board: Board, budget: Budget) -> Verdict[Position]:
        try:
            answers = self.find_answers(board, budget)
        except OutOfBudget:
            return Verdict(problem=out_of_budget())
        if not answers:
            return Verdict(problem=_("No answer: this board has no answer that obeys the rules."))
        if len(answers) > 1:
            return Verdict(
                problem=_("Several answers: this board has more than one answer."),
                exhibits=lambda: exhibits.of_two_answers(self, board, *answers),
            )
        try:
            level, steps, solved = self.explain(board, answers[0], budget)
        except OutOfBudget:
            return Verdict(answers[0], problem=out_of_budget())
        figures = self.measure(board, answers[0]) | dict.fromkeys(self.rule_titles, 0)
        figures |= Counter(str(step.rule) for step in steps)
        figures["steps"] = len(steps)
        figures["longest_chain"] = max((len(step.chain) for step in steps), default=0)
        return Verdict(
            answers[0],
            level,
            figures,
            problem="" if solved else _("One answer, but reasoning stalls before it gets there."),
            exhibits=lambda: exhibits.of_reasoning(self, board, answers[0], steps, solved=solved),
        )

    def report(self, board: Board, budget: Budget, *, count_only: bool) -> Report:
        return logic_report.report_on(self, board, budget, count_only=count_only)

    def check(self, board: Board, position: Position, answer: Position) -> Reply:
        if clashes := self.clashes(board, position):
            advice = _("Clear the clash first.")
            return Reply(f"{advice} {clashes}", _("Check"))
        return Reply(self.count_wrong(board, position, answer), _("Check"), helped=True)

    def hint(
        self, board: Board, position: Position, answer: Position, budget: Budget, earlier: int
    ) -> Reply:
        if mistake := self.mistake(board, position, answer):
            return self._nudging(board, mistake, _("Hint · A wrong mark"))
        try:
            step = self.step_towards(board, position, answer, budget)
        except OutOfBudget:
            step = None
        if step is None:
            reveal = self.reveal(board, position, answer)
            return self._nudging(board, reveal, _("Hint · From the answer"))
        title = _("Hint · %(rule)s") % {"rule": self.rule_titles[step.rule]}
        return self._stepping(board, position, step, title)

    def replay(self, board: Board, answer: Position, budget: Budget) -> list[Frame]:
        frames, position = [], self.start(board)
        _level, steps, solved = self.explain(board, answer, budget)
        budget.spend(_WORK_PER_FRAME * len(steps))
        for number, step in enumerate(steps, 1):
            title = _("Step %(number)s of %(steps)s · %(rule)s") % {
                "number": number,
                "steps": len(steps),
                "rule": self.rule_titles[step.rule],
            }
            reply = self._stepping(board, position, step, title).as_step(title)
            frames.append(Frame(self.write_position(board, position), reply))
            position = self.after(board, position, step)
        ending = (
            _("The board is solved, and nothing was guessed.")
            if solved
            else _("The solver’s rules go no further on this board.")
        )
        return [*frames, Frame(self.write_position(board, position), Reply(ending, _("The end")))]

    def _stepping(self, board: Board, position: Position, step: Step, title: str) -> Reply:
        return Reply(
            self.tell(step),
            title,
            self.looks_of(board, step),
            chain=tuple(self.word(link.reason) for link in step.chain),
            applied=self.write_position(board, self.after(board, position, step)),
        )

    def _nudging(self, board: Board, nudge: Nudge[Position], title: str) -> Reply:
        applied = self.write_position(board, nudge.position)
        return Reply(nudge.text, title, nudge.looks, applied=applied)


AnyLogicGame = LogicGame[Any, Any, Any]
