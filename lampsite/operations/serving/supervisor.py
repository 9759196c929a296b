"""Starts the parts of the site, starts them again when they die, and takes them all down with it.

It runs without Django, so it costs little memory and has little that can fail.
"""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress

from lampsite.operations.serving.plan import PARTS, Plan, command_for

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
_SECONDS_TO_STOP = 3
_LONGEST_PAUSE = 30


class Child:
    def __init__(self, name: str) -> None:
        self.name = name
        self._command = command_for("part", PARTS[name], name)
        self._pause = 0.0
        self._start()

    def _start(self) -> None:
        # A process group of its own, so that whatever it forks can be ended with it.
        self._process = subprocess.Popen(
            self._command, stdin=subprocess.PIPE, start_new_session=True
        )
        self._started = time.monotonic()
        self._restart_at: float | None = None

    def has_ended(self) -> bool:
        return self._process.poll() is not None

    def keep_running(self) -> None:
        now = time.monotonic()
        if self._restart_at is not None:
            if now >= self._restart_at:
                self._start()
        elif self.has_ended():
            self._end_group()
            # One that keeps dying young is tried less and less often.
            died_young = now - self._started < _LONGEST_PAUSE
            self._pause = min(2 * self._pause + 0.25, _LONGEST_PAUSE) if died_young else 0
            self._restart_at = now + self._pause
            code = self._process.returncode
            say(f"The {self.name} process ended with code {code}. Starting it again.")

    def ask_to_stop(self) -> None:
        self._process.terminate()

    def stop_by(self, deadline: float) -> None:
        if self._restart_at is None:
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(max(0, deadline - time.monotonic()))
            self._end_group()

    def _end_group(self) -> None:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self._process.pid, signal.SIGKILL)
        self._process.communicate()


class Supervisor:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._children: list[Child] = []
        self._stopping = False

    def run(self) -> None:
        for number in STOP_SIGNALS:
            if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # nohup
                signal.signal(number, self._stop_soon)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, STOP_SIGNALS)
        try:
            self._start()
            while not self._stopping:
                for child in self._children:
                    child.keep_running()
                time.sleep(0.1)
        finally:
            for child in self._children:
                child.ask_to_stop()
            deadline = time.monotonic() + _SECONDS_TO_STOP
            for child in self._children:
                child.stop_by(deadline)

    def _start(self) -> None:
        """The web server first and alone, so that today's board is up as soon as can be."""
        if address := self._plan.address:
            self._children.append(web := Child("web"))
            while not (self._stopping or address.is_listening()):
                if web.has_ended():
                    sys.exit("The web server could not start.")
                time.sleep(0.02)
        if not self._stopping:
            self._children += [Child(part) for part in self._plan.parts if part != "web"]
            print(self._plan.greeting, flush=True)

    def _stop_soon(self, *_: object) -> None:
        self._stopping = True


def say(message: str) -> None:
    with suppress(OSError):  # Losing the log is no reason to stop the site.
        print(message, file=sys.stderr, flush=True)


if __name__ == "__main__":
    Supervisor(Plan.inherited()).run()
