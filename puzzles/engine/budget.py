"""A limit on work, so that no board can hold a process for long."""

from typing import Self

REQUEST_WORK = 1_000_000
COMMAND_WORK = 30_000_000


class OutOfBudget(Exception):  # noqa: N818 - reads as a state, like StopIteration
    """The work allowed ran out before there was a result."""


class Budget:
    """Work is counted, never timed, so the same input ends the same way on every machine.

    Costs are set so that a unit takes a microsecond or a little less on a board of any size.
    """

    __slots__ = ("left",)

    def __init__(self, work: int) -> None:
        self.left = work

    @classmethod
    def for_request(cls) -> Self:
        return cls(REQUEST_WORK)

    @classmethod
    def for_command(cls) -> Self:
        return cls(COMMAND_WORK)

    def spend(self, work: int) -> None:
        self.left -= work
        if self.left < 0:
            raise OutOfBudget("The work budget ran out before this board was finished.")
