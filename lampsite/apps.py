from importlib import import_module

from django.apps import AppConfig


class LampsiteConfig(AppConfig):
    name = "lampsite"

    def ready(self) -> None:
        # Shared tasks must find the site's broker in whichever process sends them.
        import_module("lampsite.celery")
