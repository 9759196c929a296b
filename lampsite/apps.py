from importlib import import_module

from django.apps import AppConfig
from django.conf import settings
from django.core import checks

from lampsite.checks import unknown_settings


class LampsiteConfig(AppConfig):
    name = "lampsite"

    def ready(self) -> None:
        checks.register(unknown_settings)
        if settings.LAMPSITE_THEME_DIR:
            checks.register(import_module("lampsite.operations.theming").check_files)
        # Shared tasks must find the site's broker in whichever process sends them.
        import_module("lampsite.celery")
