"""The real settings, with beat filling the schedule every two seconds and doing nothing else."""

from lampsite.settings import *  # noqa: F403
from lampsite.settings import CELERY_BEAT_SCHEDULE

_TASK = "puzzles.tasks.fill_schedule"
CELERY_BEAT_SCHEDULE = {_TASK: CELERY_BEAT_SCHEDULE[_TASK] | {"schedule": 2}}
