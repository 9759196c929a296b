"""`print_boards`, run for the desk in a process of its own, one at a time.

In a web process it would hold up players, and there or in the worker its memory would stay taken.
A job is a folder, so any web process can report on it. Its process holds a lock on its log.
"""

import fcntl
import os
import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Self
from uuid import UUID, uuid4

from django.conf import settings
from filelock import FileLock

from puzzles.printing.contents import PrintError

_SECONDS_KEPT = 3600
_NICENESS = 10


def _home() -> Path:
    return Path(settings.DATA_DIR, "printing")


class Job:
    def __init__(self, key: UUID) -> None:
        self.key, self.folder = key, _home() / str(key)
        self.log = self.folder / "log"

    @classmethod
    def start(cls, arguments: Sequence[str], file_name: str) -> Self:
        _home().mkdir(exist_ok=True)
        with FileLock(_home() / "lock"):
            for other in (cls(UUID(log.parent.name)) for log in list(_home().glob("*/log"))):
                if other.is_running:
                    raise PrintError("Another file is being made. Try again in a minute.")
                if other.log.stat().st_mtime < time.time() - _SECONDS_KEPT:
                    shutil.rmtree(other.folder)
            job = cls(uuid4())
            job.folder.mkdir()
            command = [sys.executable, "-P", "-m", "lampsite", "print_boards", *arguments]
            with job.log.open("wb") as log:
                fcntl.flock(log, fcntl.LOCK_EX)
                process = subprocess.Popen(
                    [*command, f"--out={job.folder / file_name}"],
                    stdin=subprocess.DEVNULL,
                    stdout=subprocess.DEVNULL,
                    stderr=log,
                )
        os.setpriority(os.PRIO_PROCESS, process.pid, max(_NICENESS, os.nice(0)))
        threading.Thread(target=process.wait, daemon=True).start()
        return job

    @property
    def is_running(self) -> bool:
        with self.log.open("rb") as log:
            try:
                fcntl.flock(log, fcntl.LOCK_SH | fcntl.LOCK_NB)
            except BlockingIOError:
                return True
        return False

    @property
    def lines(self) -> list[str]:
        """Cautions, then progress, and last the cause if it has failed."""
        return self.log.read_text(errors="replace").splitlines()

    @property
    def file(self) -> Path | None:
        return next(
            (path for path in self.folder.iterdir() if path.suffix in (".pdf", ".zip")), None
        )
