"""Reading every table as it stood at one moment, while the site goes on writing."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.conf import settings
from django.db import connection
from django.db.models import Field, Model
from django.utils import timezone

from lampsite.operations.backup import archive, schema


def save(path: Path) -> int:
    """Back the site up. Returns the number of rows."""
    with _snapshot():
        migrations = schema.applied_migrations()
        if not migrations:
            raise archive.BackupError(
                "This site has no data to back up. Check LAMPSITE_DATA_DIR and DATABASE_URL."
            )
        header = archive.Header(
            made_at=timezone.now().isoformat(timespec="seconds"),
            first_day=settings.LAMPSITE_FIRST_DAY.isoformat(),
            migrations=[list(key) for key in sorted(migrations)],
        )
        return archive.write(path, header, map(_table, schema.kept_models(migrations)))


@contextmanager
def _snapshot() -> Iterator[None]:
    # Not atomic(): on SQLite ours takes the write lock, which would hold up every tally.
    mode = "DEFERRED" if connection.vendor == "sqlite" else "ISOLATION LEVEL REPEATABLE READ"
    with connection.cursor() as cursor:
        cursor.execute(f"BEGIN {mode}")
        try:
            yield
        finally:
            connection.connection.rollback()


def _table(model: type[Model]) -> archive.Table:
    fields = model._meta.concrete_fields
    stored = model._base_manager.order_by("pk").iterator()
    rows = ([_as_json(field, instance) for field in fields] for instance in stored)
    return archive.Table(model._meta.label_lower, [field.attname for field in fields], rows)


def _as_json(field: "Field[Any, Any]", instance: Model) -> object:
    value = field.value_from_object(instance)
    return value if value is None or isinstance(value, int) else field.value_to_string(instance)
