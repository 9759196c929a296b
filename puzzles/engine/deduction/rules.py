"""What a game tells the shared reasoning about its rules."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import NamedTuple

from puzzles.engine.budget import Budget

Options = int  # A bit for each option. Those not yet ruled out are `live`.

EVERYTHING: Options = -1
WHAT_IF = "what-if"


class Deduction(NamedTuple):
    """The options that one rule strikes out at one place. A contradiction loses EVERYTHING.

    A what-if's source is the option supposed, and its chain ends with the contradiction.
    """

    kind: str
    source: int
    lost: Options
    chain: tuple["Deduction", ...] = ()

    @property
    def is_contradiction(self) -> bool:
        return self.lost == EVERYTHING


class Rules(ABC):
    """Fewer live options must never make a rule give less: then no result depends on order."""

    budget: Budget
    options: Options  # All that there are.
    choices: int  # How many of them an answer takes.

    @abstractmethod
    def simple(self, live: Options, changed: Options) -> list[Deduction]:
        """At least all that have become due through the loss of the `changed` options."""

    @abstractmethod
    def deeper(self, live: Options, changed: Options) -> list[Deduction]:
        """Likewise."""

    @abstractmethod
    def redo(self, deduction: Deduction, live: Options) -> Options:
        """What the same rule at the same place strikes out of other options, if any."""

    @abstractmethod
    def scope(self, deduction: Deduction) -> Options:
        """The options whose loss the deduction may depend on."""

    @abstractmethod
    def worth_supposing(self, live: Options) -> Iterable[int]: ...

    @abstractmethod
    def rivals(self, option: int) -> Options:
        """What is lost by supposing an option."""

    def is_finished(self, live: Options) -> bool:
        return live.bit_count() <= self.choices


def lost_by(deductions: Iterable[Deduction]) -> Options:
    lost = 0
    for deduction in deductions:
        lost |= deduction.lost
    return lost
