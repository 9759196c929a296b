"""The shape of a log line. It needs no Django, so that beat can do without."""

import logging
import time


class Formatter(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s", "%Y-%m-%dT%H:%M:%SZ")
        self.converter = time.gmtime

    def format(self, record: logging.LogRecord) -> str:
        if (message := self.reworded(record)) is None:
            return super().format(record)
        bare = {"msg": message, "args": (), "exc_info": None, "exc_text": None}
        return super().format(logging.makeLogRecord(vars(record) | bare))

    def reworded(self, record: logging.LogRecord) -> str | None:
        """What to say in place of the record's own message and traceback, if anything."""
        # Beat adds pages of stack to "the broker is down".
        return record.getMessage().partition("\n")[0] if record.name == "celery.beat" else None
