"""A step of reasoning, as it is shown to people."""

from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from puzzles.engine.grids import Square
from puzzles.engine.reasons import Reason

AnyMark = TypeVar("AnyMark")


class Mark(NamedTuple):
    """What a player puts in one place, such as a square. A game may have marks of another form."""

    place: int
    value: int


@dataclass(frozen=True, slots=True)
class Step(Generic[AnyMark]):
    """The marks that a step `draws` and `rules_out`, the squares that cause it, and the reason.

    A what-if also has what was `supposed`, the `chain` that follows, and the squares then `broken`.
    """

    rule: str
    reason: Reason
    causes: tuple[Square, ...]
    draws: tuple[AnyMark, ...] = ()
    rules_out: tuple[AnyMark, ...] = ()
    supposed: "Step[AnyMark] | None" = None
    chain: tuple["Step[AnyMark]", ...] = ()
    broken: tuple[Square, ...] = ()
    pattern: str = ""  # Set if solvers know it at sight, and so need no chain.
