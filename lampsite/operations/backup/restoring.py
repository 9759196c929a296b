"""Loading a backup into an empty site, all or nothing."""

from pathlib import Path

from django.conf import settings
from django.core.exceptions import FieldDoesNotExist, ValidationError
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import DataError, IntegrityError, connection, transaction
from django.db.models import DateField, Model

from lampsite.operations import history
from lampsite.operations.backup import archive, schema
from lampsite.operations.backup.archive import BackupError
from lampsite.operations.database import changing_tables
from puzzles.editing import editors

# Setting a site up fills these, so their rows are not a site's own data.
_SEEDED_MODELS = {
    "auth.group_permissions",
    "auth.permission",
    "contenttypes.contenttype",
    "lampsite.timezoneinuse",
}


def restore(path: Path) -> int:
    """Returns the number of rows restored."""
    header = archive.read_header(path)
    count = sum(len(list(table.rows)) for table in archive.read_tables(path))
    migrations = {(app, name) for app, name in header.migrations}
    models = {model._meta.label_lower: model for model in schema.kept_models(migrations)}
    if header.first_day != settings.LAMPSITE_FIRST_DAY.isoformat():
        raise BackupError(
            f"Puzzle No. 1 of this backup is {header.first_day}. "
            f"Set LAMPSITE_FIRST_DAY={header.first_day}, so that every board keeps its number."
        )
    # SQLite changes tables inside a transaction only if its checks were put off beforehand.
    with changing_tables(), connection.constraint_checks_disabled(), transaction.atomic():
        _refuse_site_with_data()
        schema.migrate_to(migrations)
        try:
            _replace_rows(models, path)
        except (
            DataError,
            IntegrityError,
            ValidationError,
            FieldDoesNotExist,
            LookupError,
            TypeError,
            ValueError,
        ) as error:
            cause = str(error).partition("\n")[0]
            raise BackupError(f"{path} holds rows that cannot be stored: {cause}") from error
        call_command("migrate", interactive=False, verbosity=0)
    history.remember(settings.LAMPSITE_FIRST_DAY)
    return count


def _refuse_site_with_data() -> None:
    applied = schema.applied_migrations()
    for model in schema.kept_models(applied) if applied else []:
        rows = model._base_manager.all()
        if model._meta.label_lower == "auth.group":
            rows = rows.exclude(name=editors.GROUP)
        if model._meta.label_lower not in _SEEDED_MODELS and rows.exists():
            raise BackupError(
                f"This site already has data ({model._meta.verbose_name_plural}). Restore into "
                "a new LAMPSITE_DATA_DIR or an empty database, before `serve` first runs there."
            )


def _replace_rows(models: dict[str, type[Model]], path: Path) -> None:
    connection.check_constraints()  # Also defers again any that a migration made immediate.
    for model in models.values():
        model._base_manager.all().delete()
        for field in model._meta.concrete_fields:
            if isinstance(field, DateField):
                field.auto_now = field.auto_now_add = False  # Times stay as they were saved.
    for table in archive.read_tables(path):
        _insert(models[table.model], table)
    connection.check_constraints()
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), list(models.values())):
            cursor.execute(statement)


def _insert(model: type[Model], table: archive.Table) -> None:
    known = {field.attname: field for field in model._meta.concrete_fields}
    fields = [known[name] for name in table.fields]
    model._base_manager.bulk_create(
        model(
            **{
                field.attname: None if value is None else field.to_python(value)
                for field, value in zip(fields, row, strict=True)
            }
        )
        for row in table.rows
    )
