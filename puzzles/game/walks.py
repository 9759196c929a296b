"""Steps as replies: each with its sentence, drawn alone on top of what came before it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from puzzles.engine.deduction.steps import Step
from puzzles.game.display import LogicDisplay
from puzzles.game.replies import Looks, Reply, add_look
from puzzles.game.wording import Wording

SUPPOSED = "?"  # The `link` of what a what-if supposes.

Traced = Sequence[tuple[Step[Any], str]]  # Steps, each with its `link`.


class Walk(NamedTuple):
    board: Any
    display: LogicDisplay[Any, Any, Any]
    wording: Wording

    def through(self, steps: Sequence[Step[Any]]) -> Reply:
        """The reply of the last step, with all that lead up to it as its chain."""
        *chain, last = self._replies(steps)
        return replace(last, chain=tuple(chain))

    def looks_of(self, step: Step[Any], earlier: Traced = ()) -> Looks:
        looks: Looks = {}
        for traced in (*earlier, *_within(step)):
            self.display.trace(looks, self.board, *traced)
        add_look(looks, step.causes, hint="cause")
        add_look(looks, step.broken, hint="conflict")
        self.display.show_working(looks, self.board, step)
        self.display.outline(looks, self.board, step.draws, "target")
        return looks

    def _replies(self, steps: Sequence[Step[Any]]) -> Iterator[Reply]:
        for index, step in enumerate(steps):
            if step.pattern:
                step = replace(step, supposed=None, chain=(), broken=())
            earlier, within = [(before, "") for before in steps[:index]], _within(step)
            for count, (link, _) in enumerate(within, 1):
                yield self._reply(link, [*earlier, *within[:count]])
            yield self._reply(step, earlier)

    def _reply(self, step: Step[Any], earlier: Traced) -> Reply:
        text, pointing = (
            self.wording.say(step.reason),
            self.wording.point(step.reason, step.pattern),
        )
        return Reply(text, looks=self.looks_of(step, earlier), pointing=pointing)


def _within(step: Step[Any]) -> Traced:
    links = [(link, str(number)) for number, link in enumerate(step.chain, 1)]
    return [(step.supposed, SUPPOSED), *links] if step.supposed else []
