"""The tables as a given set of migrations shapes them.

A backup is read and loaded through these historical models, and later migrations then run on its
rows as they would have on a live site. That is what keeps an old backup restorable.
"""

from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model

from lampsite.operations.backup.archive import BackupError

Migrations = set[tuple[str, str]]

# Sessions are keys to the admin, and failed logins hold addresses. Neither belongs in a backup.
_APPS_LEFT_OUT = {"sessions", "axes"}


def applied_migrations() -> Migrations:
    applied = MigrationRecorder(connection).applied_migrations()
    return {(app, name) for app, name in applied if app not in _APPS_LEFT_OUT}


def kept_models(migrations: Migrations) -> list[type[Model]]:
    loader = MigrationLoader(None)
    if unknown := migrations - set(loader.graph.nodes):
        raise BackupError(
            f"This data is from a later release of Lampsite (migration {'.'.join(min(unknown))}). "
            "Upgrade first."
        )
    state = loader.project_state(sorted(migrations))
    models = state.apps.get_models(include_auto_created=True)
    return [model for model in models if model._meta.managed and not model._meta.proxy]


def migrate_to(wanted: Migrations) -> None:
    """Apply exactly these migrations, undoing any others."""
    executor = MigrationExecutor(connection)
    everything = executor.migration_plan(executor.loader.graph.leaf_nodes(), clean_start=True)
    steps = {(step.app_label, step.name): step for step, _ in everything}
    applied = applied_migrations()
    undo = [(steps[key], True) for key in reversed(steps) if key in applied - wanted]
    do = [(step, False) for key, step in steps.items() if key in wanted - applied]
    for plan in filter(None, (undo, do)):
        MigrationExecutor(connection).migrate([], plan)
