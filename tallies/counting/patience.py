import time

# A longer gap between two looks means that this thread was not running, on a machine that is
# overloaded. That is no fault of the database, and no reason to drop a count.
LONGEST_PAUSE_SECONDS = 0.002


class Patience:
    """How much longer a count may wait for the database."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self._last_look = time.monotonic()

    def wear(self, cause: str) -> None:
        """Note one more look in vain. Raises TimeoutError when patience has run out."""
        now = time.monotonic()
        self.seconds -= min(now - self._last_look, LONGEST_PAUSE_SECONDS)
        self._last_look = now
        if self.seconds <= 0:
            raise TimeoutError(cause)
