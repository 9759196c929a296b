"""Engine work that a visitor asks for, kept from holding up everybody else.

Most work is quick, and is simply done. What outlasts a small budget is begun again in the one slow
lane of this process. A request that finds the lane taken does not queue, since that would hold a
thread: it is told to come back.
"""

import math
import sys
import threading
import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from typing import Generic, TypeVar

from django.http import HttpRequest

from lampsite.core import limits
from lampsite.core.memory import DayMemory
from puzzles.engine.budget import Budget, OutOfBudget

Result = TypeVar("Result")

QUICK_WORK = 15_000
_OVERRUNS_IN_A_RUSH = 3
WORK_PER_REQUEST = 50_000  # Against the rate limit, this much work weighs as one request.

_USUAL_SWITCH_INTERVAL = sys.getswitchinterval()


class BusyError(Exception):
    """The lane is taken, or the database's write lock is."""


class OverLimitError(Exception):
    """The visitor has had their share of slow work for this minute."""


class Lane:
    """Room for one job at a time. Others may wait for it only in its first `grace` seconds."""

    def __init__(self, grace: float = 0) -> None:
        self._lock = threading.Lock()
        self._grace, self._wait_until = grace, 0.0
        self.overruns = 0  # Quick tries that have run out since a job last ended here.

    @contextmanager
    def __call__(self) -> Iterator[None]:
        if not self._lock.acquire(timeout=max(self._wait_until - time.monotonic(), 0)):
            raise BusyError
        self._wait_until = time.monotonic() + self._grace
        _set_switch_interval()
        try:
            yield
        finally:
            self.overruns = 0
            self._lock.release()
            _set_switch_interval()

    @property
    def is_taken(self) -> bool:
        return self._lock.locked()


slow_lane = Lane()
# For making a board of today's, which no visitor's slow work may hold up.
todays_lane = Lane(grace=0.25)


def _set_switch_interval() -> None:
    """While any lane works, other threads wait this long after every row or file that they read."""
    is_working = slow_lane.is_taken or todays_lane.is_taken
    sys.setswitchinterval(0.001 if is_working else _USUAL_SWITCH_INTERVAL)  # Short costs speed.


def _quick_work() -> int:
    """In a rush of costly requests, their whole tries would add up to a wait for those behind."""
    is_rush = slow_lane.is_taken and slow_lane.overruns >= _OVERRUNS_IN_A_RUSH
    return QUICK_WORK // 8 if is_rush else QUICK_WORK


def work_slowly(request: HttpRequest, work: Callable[[Budget], Result]) -> Result:
    if not limits.charge(request, 0):
        raise OverLimitError
    budget = Budget.for_request()
    whole = budget.left
    with slow_lane():
        try:
            return work(budget)
        finally:
            limits.charge(request, math.ceil((whole - budget.left) / WORK_PER_REQUEST))


class Results(Generic[Result]):
    """Remembers what each piece of work gave, so that it is done once however many ask."""

    def __init__(self, most: int) -> None:
        # Apart, so that no run of quick results pushes a slow one out.
        self._quick: DayMemory[Hashable, Result] = DayMemory(most)
        self._slow: DayMemory[Hashable, Result] = DayMemory(most)
        self._needs_lane: DayMemory[Hashable, bool] = DayMemory(most)

    def __contains__(self, key: Hashable) -> bool:
        """Whether its quick try is over. Any slow work that is left pays for itself."""
        return any(memory.get(key) for memory in (self._quick, self._slow, self._needs_lane))

    def of(self, request: HttpRequest, key: Hashable, work: Callable[[Budget], Result]) -> Result:
        """`work` may deal with a spent budget itself. With a whole one, it must."""
        if known := self._quick.get(key) or self._slow.get(key):
            return known
        if not self._needs_lane.get(key):
            budget = Budget(allowed := _quick_work())
            with suppress(OutOfBudget):
                result = work(budget)
                if budget.left >= 0:
                    return self._quick.keep(key, result)
            slow_lane.overruns += 1
            if allowed == QUICK_WORK:
                self._needs_lane.keep(key, True)
        # Whoever had the lane last may have just done this very work.
        return work_slowly(
            request, lambda budget: self._slow.get(key) or self._slow.keep(key, work(budget))
        )
