"""What a process remembers for the length of one day."""

from datetime import date
from typing import Any, Generic, TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")


class DayMemory(Generic[Key, Value]):
    """Forgets everything when it is full, and whenever the clock shows another day.

    A clock that was wrong may go back, and a board that looked published can then change.
    """

    def __init__(self, most: int) -> None:
        self._most = most
        self._values: dict[Key, Value] = {}
        _memories.append(self)

    def get(self, key: Key) -> Value | None:
        return self._values.get(key)

    def keep(self, key: Key, value: Value) -> Value:
        if len(self._values) >= self._most:
            self.forget()
        self._values[key] = value
        return value

    def forget(self) -> None:
        self._values.clear()


_memories: list[DayMemory[Any, Any]] = []
_day_last_seen: date | None = None


def notice(today: date) -> None:
    global _day_last_seen
    if today != _day_last_seen:
        _day_last_seen = today
        forget_everything()


def forget_everything() -> None:
    for memory in _memories:
        memory.forget()
