"""What a game tells the shared reasoning: its options, and its table of techniques."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import Any, ClassVar, NamedTuple, Self

from puzzles.engine.budget import Budget
from puzzles.engine.levels import Level

Options = int  # A bit for each option. Those not yet struck out are `live`.

EVERYTHING: Options = -1
WHAT_IF = "what-if"
SHORT_CHAIN = 4  # A what-if that takes more steps is `beyond`.


class Deduction(NamedTuple):
    """The options that one technique strikes out at one place. A contradiction loses EVERYTHING.

    The `kind` and the `source` are whatever the game needs to find that place again. A what-if's
    source is the option supposed, and its chain ends with the contradiction.
    """

    kind: str
    source: Any
    lost: Options
    chain: tuple["Deduction", ...] = ()


class Technique(NamedTuple):
    """A row of a game's table. Its sentences and its lesson are found by the name of its `rule`.

    `find(rules, live, changed)` gives at least those deductions that have become due through the
    loss of the `changed` options.
    """

    rule: str
    level: Level
    ease: float  # How readily people spot one, from 1 down.
    find: Callable[[Any, Options, Options], list[Deduction]]


class Rules(ABC):
    """One board's rules. Fewer live options must never give less: then order does not matter."""

    techniques: ClassVar[Sequence[Technique]]  # From the easiest. The what-if comes after them all.
    tiers: ClassVar[Sequence[Sequence[Technique]]]  # The same, level by level.
    followed: ClassVar[Sequence[Technique]]  # By a what-if.
    short_chain: ClassVar = SHORT_CHAIN  # Up to this length, a what-if's chain is the shortest.

    budget: Budget
    options: Options  # All that there are.

    def __init_subclass__(cls) -> None:
        cls.tiers = [list(tier) for _, tier in groupby(cls.techniques, lambda row: row.level)]

    @classmethod
    def level_to_practise(cls, rule: str) -> Level:
        """That of its row. The what-if has no row, and takes the hardest level that is made."""
        return next((row.level for row in cls.techniques if row.rule == rule), Level.SUNDAY)

    @classmethod
    @abstractmethod
    def of(cls, board: Any, budget: Budget) -> Self: ...

    @abstractmethod
    def redo(self, deduction: Deduction, live: Options) -> Options:
        """What the same technique at the same place strikes out of other options, if any."""

    @abstractmethod
    def scope(self, deduction: Deduction) -> Options:
        """The options whose loss the deduction may depend on."""

    @abstractmethod
    def worth_supposing(self, live: Options, among: Options) -> Iterable[int]: ...

    @abstractmethod
    def rivals(self, option: int) -> Options:
        """What is lost by supposing an option."""

    @abstractmethod
    def is_finished(self, live: Options) -> bool: ...

    def struck_with(self, option: int) -> Options:
        """What is lost by ruling an option out."""
        return 1 << option

    def nearby(self, live: Options, changed: Options) -> Options:
        """The options that share a scope with these. Knowing them speeds up large boards."""
        return EVERYTHING

    def due(self, tier: Sequence[Technique], live: Options, changed: Options) -> list[Deduction]:
        """What these techniques find, or else their first contradiction alone."""
        due: list[Deduction] = []
        for technique in tier:
            for deduction in technique.find(self, live, changed):
                if deduction.lost == EVERYTHING:
                    return [deduction]
                due.append(deduction)
        return due


def lost_by(deductions: Iterable[Deduction]) -> Options:
    lost = 0
    for deduction in deductions:
        lost |= deduction.lost
    return lost
