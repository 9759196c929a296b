from importlib import import_module

from django.apps import AppConfig
from django.core import checks

from lampsite.checks import unknown_settings


class LampsiteConfig(AppConfig):
    name = "lampsite"

    def ready(self) -> None:
        checks.register(unknown_settings)
        # Shared tasks must find the site's broker in whichever process sends them.
        import_module("lampsite.celery")
