"""Engine work that a visitor asks for, kept from holding up everybody else.

Most work is quick, and is simply done. What outlasts a small budget is begun again in the one slow
lane of this process. A request that finds the lane taken does not queue, since that would hold a
thread: it is told to come back.
"""

import threading
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from typing import Generic, TypeVar

from django.http import HttpRequest

from lampsite.core import limits
from puzzles.toolkit.budget import REQUEST_WORK, Budget, OutOfBudget

Result = TypeVar("Result")

QUICK_WORK = 15_000
WORK_PER_REQUEST = 50_000  # Against the rate limit, this much work weighs as one request.

_slow_lane = threading.Lock()


class BusyError(Exception):
    """The slow lane is taken."""


class OverLimitError(Exception):
    """The visitor has had their share of slow work for this minute."""


@contextmanager
def slow_lane() -> Iterator[None]:
    if not _slow_lane.acquire(blocking=False):
        raise BusyError
    try:
        yield
    finally:
        _slow_lane.release()


def work_slowly(request: HttpRequest, work: Callable[[Budget], Result]) -> Result:
    if not limits.charge(request, 0):
        raise OverLimitError
    budget = Budget.for_request()
    with slow_lane():
        try:
            return work(budget)
        finally:
            limits.charge(request, (REQUEST_WORK - budget.left) // WORK_PER_REQUEST)


class Results(Generic[Result]):
    """Remembers what each piece of work gave, so that it is done once however many ask."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._known: dict[Hashable, Result] = {}
        self._slow: set[Hashable] = set()

    def __contains__(self, key: Hashable) -> bool:
        return key in self._known

    def of(self, request: HttpRequest, key: Hashable, work: Callable[[Budget], Result]) -> Result:
        """`work` may deal with a spent budget itself. With a whole one, it must."""
        with suppress(KeyError):
            return self._known[key]
        if len(self._known) + len(self._slow) >= self._most:
            self.forget()
        if key not in self._slow:
            budget = Budget(QUICK_WORK)
            with suppress(OutOfBudget):
                result = work(budget)
                if budget.left >= 0:
                    return self._known.setdefault(key, result)
            self._slow.add(key)
        return self._known.setdefault(key, work_slowly(request, work))

    def forget(self) -> None:
        self._known.clear()
        self._slow.clear()
