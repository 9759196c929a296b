"""The real settings, with every task on the beat each second, and a clock that can jump.

It is as many days ahead as the file `days-ahead` in the working folder says.
"""

import threading
import time
from contextlib import suppress
from pathlib import Path

import time_machine

from lampsite.settings import *  # noqa: F403
from lampsite.settings import CELERY_BEAT_SCHEDULE

CELERY_BEAT_SCHEDULE = {
    task: entry | {"schedule": 1} for task, entry in CELERY_BEAT_SCHEDULE.items()
}


def _follow_the_file(traveller, ahead=0):
    while True:
        with suppress(FileNotFoundError, ValueError):
            wanted = int(Path("days-ahead").read_text())
            if wanted != ahead:
                traveller.shift((wanted - ahead) * 24 * 60 * 60)
                ahead = wanted
        time.sleep(0.05)


_traveller = time_machine.travel(time.time()).start()
threading.Thread(target=_follow_the_file, args=[_traveller], daemon=True).start()
