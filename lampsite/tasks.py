from datetime import timedelta

from axes.models import AccessAttempt
from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.utils import timezone

from lampsite.celery import app


@app.task
def forget_old_logins() -> None:
    """Delete ended staff sessions, and failed logins that no longer count towards a lockout."""
    SessionStore.clear_expired()
    now, cool_off = timezone.now(), settings.AXES_COOLOFF_TIME
    # Those dated ahead were made under a clock that has since been set back.
    AccessAttempt.objects.exclude(attempt_time__range=(now - cool_off, now + cool_off)).delete()
    latest_end = now + timedelta(seconds=settings.SESSION_COOKIE_AGE) + cool_off
    Session.objects.filter(expire_date__gt=latest_end).delete()
