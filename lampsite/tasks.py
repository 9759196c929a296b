from axes.models import AccessAttempt
from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.utils import timezone

from lampsite.celery import app


@app.task
def forget_old_logins() -> None:
    """Delete ended staff sessions, and failed logins that no longer count towards a lockout."""
    SessionStore.clear_expired()
    cooled_off = timezone.now() - settings.AXES_COOLOFF_TIME
    AccessAttempt.objects.filter(attempt_time__lt=cooled_off).delete()
