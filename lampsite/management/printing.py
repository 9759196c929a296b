"""What the commands that only print have in common."""

import os
import signal
import sys
from typing import Any

from django.core.management.base import BaseCommand


class PrintingCommand(BaseCommand):
    """Only prints: it needs no database, and stops quietly when its reader does, as `head` will."""

    requires_system_checks = []

    def execute(self, *args: Any, **options: Any) -> None:
        try:
            super().execute(*args, **options)
            self.stdout.flush()
        except BrokenPipeError:
            # Python flushes once more as it exits, and would complain then.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            sys.exit(1)
        except KeyboardInterrupt:
            sys.exit(128 + signal.SIGINT)
