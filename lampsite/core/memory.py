"""What a process remembers for the length of one day."""

import gc
import sys
import time
from datetime import date
from types import FunctionType, ModuleType
from typing import Any, Generic, TypeVar

from django.core.cache import cache

Key = TypeVar("Key")
Value = TypeVar("Value")

MOST_BYTES = 8 * 1024 * 1024  # in each memory


class DayMemory(Generic[Key, Value]):
    """Forgets everything when it is full, and whenever the clock jumps or shows another day.

    It is full at `most` values or at MOST_BYTES, whichever comes first.
    A clock that was wrong may go back, and a board that looked published can then change.
    """

    def __init__(self, most: int) -> None:
        self._most, self._bytes = most, 0
        self._values: dict[Key, Value] = {}
        _memories.append(self)

    def get(self, key: Key) -> Value | None:
        return self._values.get(key)

    def keep(self, key: Key, value: Value) -> Value:
        size = _bytes_in(key, value)
        if size <= MOST_BYTES:
            if len(self._values) >= self._most or self._bytes + size > MOST_BYTES:
                self.forget()
            self._values[key] = value
            self._bytes += size
        return value

    def forget(self) -> None:
        self._values.clear()
        self._bytes = 0


def _bytes_in(*objects: object) -> int:
    """With all that they keep alive, except for code."""
    pending, sizes = list(objects), dict[int, int]()
    while pending:
        one = pending.pop()
        if id(one) not in sizes and not isinstance(one, type | ModuleType):
            sizes[id(one)] = sys.getsizeof(one)
            is_function = isinstance(one, FunctionType)
            pending += gc.get_referents(getattr(one, "__closure__", None) if is_function else one)
    return sum(sizes.values())


_memories: list[DayMemory[Any, Any]] = []
_day_last_seen: date | None = None
_clock_offset = time.time() - time.monotonic()
_SECONDS_IN_A_JUMP = 5


def notice(today: date) -> None:
    global _day_last_seen, _clock_offset
    # The day alone would not do: this process may be asked nothing until the same day truly comes.
    offset = time.time() - time.monotonic()
    jump, _clock_offset = offset - _clock_offset, offset
    if today != _day_last_seen or abs(jump) > _SECONDS_IN_A_JUMP:
        _day_last_seen = today
        forget_everything()
    if jump < -_SECONDS_IN_A_JUMP:
        cache.clear()  # Its entries expire by the clock, so a rate limit would last until then.


def forget_everything() -> None:
    for memory in _memories:
        memory.forget()
