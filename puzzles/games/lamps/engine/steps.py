"""A step of reasoning, as it is shown to people."""

from dataclasses import dataclass
from enum import StrEnum

from puzzles.engine.reasons import Reason
from puzzles.games.lamps.engine.board import Position, Squares


class Rule(StrEnum):
    """In the order that the solver prefers them."""

    COUNT = "count"
    ONLY_LIGHT = "only-light"
    DIAGONAL = "diagonal"
    WHAT_IF = "what-if"


@dataclass(frozen=True)
class Step:
    """New marks, the squares that cause them, and the reason.

    A what-if also has the mark that was `supposed`, the `chain` of simple steps that follows from
    it, and the number or dark square that is then `broken`.
    """

    rule: Rule
    lamps: Squares
    dots: Squares
    causes: Squares
    reason: Reason
    chain: tuple["Step", ...] = ()
    supposed: Position | None = None
    broken: Squares = 0
