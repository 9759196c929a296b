"""A step of reasoning, as it is shown to people."""

from dataclasses import dataclass
from enum import StrEnum

from puzzles.engine.reasons import Reason
from puzzles.games.picture.engine.board import Line, Position


class Rule(StrEnum):
    FINISHED = "finished"
    OVERLAP = "overlap"
    EDGE = "edge"
    GAP = "gap"
    REACH = "reach"
    EVERY_WAY = "every-way"
    WHAT_IF = "what-if"


@dataclass(frozen=True)
class Step:
    """New marks, the line that causes them, and the reason.

    A what-if also has the mark that was `supposed` and the `chain` of steps that follows from it.
    Its line is the one whose clue then cannot fit.
    """

    rule: Rule
    marks: Position
    line: Line
    reason: Reason
    chain: tuple["Step", ...] = ()
    supposed: Position | None = None
