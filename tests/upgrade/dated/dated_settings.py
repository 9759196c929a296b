"""The real settings, in a process whose clock starts at noon on TEST_DAY.

It is outside the `tests` package because a checkout of the release has one of its own.
"""

import os
from datetime import datetime

import time_machine

from lampsite.settings import *  # noqa: F403

time_machine.travel(datetime.fromisoformat(f"{os.environ['TEST_DAY']}T12:00Z")).start()
