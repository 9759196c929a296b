"""The Celery application that every task registers with."""

import os

from celery import Celery, signals

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "lampsite.settings")

app = Celery("lampsite")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()


@signals.setup_logging.connect
def keep_djangos_logging(**_: object) -> None:
    """Celery leaves logging alone as long as this signal has a receiver."""
