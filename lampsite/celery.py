"""The Celery application that every task registers with."""

import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "lampsite.settings")

app = Celery("lampsite")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
