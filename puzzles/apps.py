from importlib import import_module

from django.apps import AppConfig
from django.db.models.signals import post_migrate


class PuzzlesConfig(AppConfig):
    name = "puzzles"
    verbose_name = "Puzzles"

    def ready(self) -> None:
        from puzzles.desk.editors import make_editors_group

        post_migrate.connect(make_editors_group, sender=self)
        # Celery finds only puzzles.tasks by itself.
        import_module("puzzles.desk.candidates")
