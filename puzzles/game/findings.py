"""What is known of a logic game's board, as editors are shown it and as `solve` prints it."""

from collections.abc import Iterator, Sequence, Set
from typing import Any, NamedTuple

from django.contrib.humanize.templatetags.humanize import apnumber

from puzzles.engine.deduction.solver import Explanation
from puzzles.engine.deduction.steps import Step
from puzzles.engine.grids import Square
from puzzles.game.display import list_squares
from puzzles.game.play import LogicPlay
from puzzles.game.replies import add_look
from puzzles.game.verdicts import Exhibit, Report
from puzzles.game.walks import Walk

_COUNTS = ("no answer", "one answer", "more than one answer")
_PLACES_NAMED = 4


class Findings(NamedTuple):
    """Each of the last three is None if the budget ran out before it."""

    play: LogicPlay[Any, Any, Any]
    walk: Walk
    simplest_rules: Set[str]
    answers: Sequence[Any] | None
    explanation: Explanation[Any] | None
    effort: float | None

    def exhibits(self) -> list[Exhibit[Any]]:
        if self.answers and self.explanation:
            answer = self.answers[0]
            return [Exhibit(answer, {}, "The answer", "The answer."), *self._stall(answer)]
        one, other = self.answers or ()
        own = self._lacking(other, one), self._lacking(one, other)
        looks = add_look({}, [*own[0], *own[1]], hint="target")
        return [
            Exhibit(answer, looks, name, f"{name}. It differs at {self._places(squares)}.")
            for name, answer, squares in zip(
                ("One answer", "Another"), (one, other), own, strict=True
            )
        ]

    def report(self, flaw: str, *, count_only: bool) -> Report:
        """Keeps whatever was found before the budget ran out, and says what is missing."""
        board, display, _ = self.walk
        answers, explanation = self.answers, self.explanation
        json: dict[str, Any] = {"solutions": None if answers is None else len(answers)}
        json |= display.as_json(board, answers[0] if answers else None)
        if not count_only:
            json["level"] = explanation and explanation.level
            json["effort"] = self.effort
            json["steps"] = self._as_json(explanation.steps if explanation else ())
        if answers is None or (len(answers) == 1 and not count_only and not explanation):
            work = "search for answers" if answers is None else "reasoning"
            json["error"] = f"The work budget ran out before the {work} was finished."

        def text() -> str:
            return "\n\n".join(filter(None, [*self._paragraphs(), flaw, json.get("error")]))

        return Report(json, text)

    def _stall(self, answer: Any) -> Iterator[Exhibit[Any]]:
        """Where reasoning ends short of the answer, or else where the simplest rules first do."""
        assert self.explanation
        board, (_level, steps, solved) = self.walk.board, self.explanation
        position = self.play.start(board)
        for number, step in enumerate(steps, 1):
            if solved and step.rule not in self.simplest_rules:
                reason = self.walk.wording.say(step.reason)
                caption = f"The simple rules first stall here, at step {number}. {reason}"
                yield Exhibit(position, self.walk.looks_of(step), "The first stall", caption)
                return
            position = self.play.with_marks(board, position, step.draws)
        if missing := self._lacking(position, answer):
            caption = (
                f"Reasoning stalls here, at step {len(steps) + 1}. "
                f"Still missing, and outlined: {self._places(missing)}."
            )
            looks = add_look({}, missing, hint="cause")
            yield Exhibit(position, looks, "Where reasoning stalls", caption)

    def _lacking(self, position: Any, answer: Any) -> list[Square]:
        marks = self.play.missing_marks(position, answer)
        return sorted({at for mark in marks for at in self.play.squares_of(self.walk.board, mark)})

    def _places(self, squares: Sequence[Square]) -> str:
        places = ["row {}, column {}".format(*self.walk.board.place(at)) for at in squares]
        rest = len(places[_PLACES_NAMED:])
        return "; ".join(places[:_PLACES_NAMED]) + (f"; and {rest} more" if rest else "")

    def _as_json(self, steps: Sequence[Step[Any]]) -> list[dict[str, Any]]:
        board, display, wording = self.walk
        return [
            {
                "rule": step.rule,
                **display.step_as_json(board, step),
                "reason": wording.say(step.reason),
                "chain": self._as_json(step.chain),
            }
            for step in steps
        ]

    def _paragraphs(self) -> Iterator[str]:
        board, display, wording = self.walk
        answers, explanation = self.answers or (), self.explanation
        count = "answers not counted" if self.answers is None else _COUNTS[len(answers)]
        level = f", level {explanation.level}" if explanation else ""
        yield f"({board.width} wide, {board.height} high): {count}{level}."
        yield from (display.as_text(board, one) for one in answers or [self.play.start(board)])
        key = [display.terminal_key] if answers and display.terminal_key else []
        if len(answers) > 1:
            squares = sorted({*self._lacking(*answers), *self._lacking(*answers[::-1])})
            key.append(f"These two answers differ at {list_squares(board, squares)}.")
        yield "\n".join(key)
        if explanation:
            yield "\n".join(self._step_lines(explanation.steps))
        if explanation and not explanation.solved:
            rules = apnumber(len(wording.titles))
            yield f"The {rules} rules go no further: the rest of the answer was found by search."

    def _step_lines(self, steps: Sequence[Step[Any]]) -> Iterator[str]:
        board, display, wording = self.walk

        def line(step: Step[Any]) -> str:
            said = f"{step.rule}: {wording.say(step.reason)} {display.step_as_text(board, step)}"
            return said.rstrip()

        digits = len(str(len(steps))) + 2
        for number, step in enumerate(steps, 1):
            yield f"{number:>{digits}}. {line(step)}"
            for part, link in enumerate(step.chain, 1):
                yield f"{'':>{digits + 4}}{number}.{part} {line(link)}"
