"""Who changed each day, kept in the admin's own log so that it outlives their account."""

from collections.abc import Iterable
from typing import Any

from django.contrib.admin.models import ADDITION, CHANGE, LogEntry
from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import User
from django.contrib.contenttypes.models import ContentType
from django.db.models import QuerySet

from puzzles.models import DailyBoard

COMMAND_LINE = "(command line)"
STAND_IN_ENDING = ")"  # No form accepts a name with a bracket in it.
_LONGEST_NAME = 140


def history_of(daily: DailyBoard) -> QuerySet[LogEntry]:
    """The newest entry first."""
    kind = ContentType.objects.get_for_model(DailyBoard)
    entries = LogEntry.objects.filter(content_type=kind, object_id=str(daily.pk))
    return entries.select_related("user").order_by("-pk")


def kind_of_change(daily: DailyBoard) -> int:
    """Ask before it is saved."""
    return CHANGE if daily.pk else ADDITION


def record(editor: User, changes: Iterable[tuple[DailyBoard, int, str]]) -> None:
    """Each change is a day's row, its kind and its message."""
    model = ContentType.objects.get_for_model(DailyBoard)
    LogEntry.objects.bulk_create(
        LogEntry(
            user_id=editor.pk,
            content_type_id=model.pk,
            object_id=str(daily.pk),
            object_repr=str(daily),
            action_flag=kind,
            change_message=message,
        )
        for daily, kind, message in changes
    )


def stand_in(name: str) -> User:
    """An account that cannot log in. The log has no entry without an account."""
    defaults = {"is_active": False, "password": make_password(None)}
    return User.objects.get_or_create(username=name, defaults=defaults)[0]


def keep_history(instance: User, **_: Any) -> None:
    """Before an account is deleted, take its entries out of the way of the cascade."""
    entries = LogEntry.objects.filter(user=instance)
    if entries.exists():
        entries.update(user=stand_in(f"{instance.username[:_LONGEST_NAME]} (deleted)"))
