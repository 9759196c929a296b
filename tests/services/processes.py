"""Starting, watching and ending the real processes that tests need."""

import os
import signal
import socket
import subprocess
import time
from contextlib import suppress

import psutil


def is_site_setting(name):
    return name.startswith(("LAMPSITE_", "DATABASE_URL", "CELERY_"))


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def wait_until(condition, what, seconds=120, pause=0.05):
    """The condition's first true value. The limit only stops a hang; it is no measure of speed."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting until {what}"
        time.sleep(pause)
    return value


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


class Process:
    """A background program that logs to a file. A `with` block ends it on the way out."""

    def __init__(self, command, log_file, **options):
        self.log_file = log_file
        with log_file.open("ab") as log:
            self.popen = subprocess.Popen(
                [str(word) for word in command],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                **options,
            )

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.stop()

    def log(self):
        return self.log_file.read_text(errors="replace")

    def wait_until(self, condition, what):
        """Like `wait_until`, but fails at once, with the log, if this program ends."""

        def alive_and_met():
            assert self.popen.poll() is None, f"It ended before {what}:\n{self.log()}"
            return condition()

        try:
            return wait_until(alive_and_met, what, pause=0.02)
        except BaseException:
            self.stop()
            raise

    def family(self):
        """This process and all that descend from it."""
        if self.popen.poll() is not None:
            return []
        process = psutil.Process(self.popen.pid)
        return [process, *process.children(recursive=True)]

    def stop(self, how=signal.SIGTERM):
        """Send the signal and give back the exit code. A program that ignores it is killed."""
        family = self.family()
        self.popen.send_signal(signal.SIGCONT)
        self.popen.send_signal(how)
        try:
            return self.popen.wait(30)
        except subprocess.TimeoutExpired:
            for process in filter(is_alive, family):
                os.kill(process.pid, signal.SIGKILL)
            return self.popen.wait()
