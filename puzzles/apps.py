from importlib import import_module

from django.apps import AppConfig
from django.conf import settings
from django.db.models.signals import post_migrate, pre_delete


class PuzzlesConfig(AppConfig):
    name = "puzzles"
    verbose_name = "Puzzles"

    def ready(self) -> None:
        from puzzles.editing.editors import make_editors_group
        from puzzles.editing.history import keep_history

        post_migrate.connect(make_editors_group, sender=self)
        pre_delete.connect(keep_history, sender=settings.AUTH_USER_MODEL)
        # Celery finds only puzzles.tasks by itself.
        import_module("puzzles.editing.candidates")
