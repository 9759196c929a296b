"""The named events: the one list that the endpoint accepts and the privacy page shows."""

from enum import StrEnum
from typing import Self

DAILY = "once a day per browser"
EACH_TIME = "each time"


class Event(StrEnum):
    when: str
    at_most: str

    def __new__(cls, name: str, when: str = "", at_most: str = "") -> Self:
        event = str.__new__(cls, name)
        event._value_ = name
        event.when = when
        event.at_most = at_most
        return event

    LAMP_START = "lamp-start", "The first lamp or dot goes on today’s board", DAILY
    LAMP_SOLVE = "lamp-solve", "Today’s board is solved", DAILY
    LAMP_SHARE = "lamp-share", "Today’s result is shared or copied", EACH_TIME
    LAMP_ARRIVE = "lamp-arrive", "A shared result’s link is opened", "once per link per browser"
    LAMP_ARCHIVE_SOLVE = (
        "lamp-archive-solve",
        "A past board is solved",
        "once per puzzle per browser",
    )
    LAMP_QUICK_SOLVE = "lamp-quick-solve", "A practice board is solved", "once per board"
    SWITCH_SOLVE = "switch-solve", "Today’s Light Switch is solved", DAILY
    SET_DONE = "set-done", "A page first sees that all of today’s puzzles are solved", DAILY
    REMINDER_ADD = (
        "reminder-add",
        "The reminder’s calendar file is made; the time you chose is never sent",
        EACH_TIME,
    )
