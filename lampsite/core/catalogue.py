"""The browser's messages in the site's language, at an address that changes when they do."""

import hashlib
from functools import cache
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import get_language
from django.views.decorators.http import require_safe
from django.views.i18n import JavaScriptCatalog


class _Catalogue(JavaScriptCatalog):
    packages = ["lampsite"]

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(**kwargs) | {"formats": {}}  # Scripts use Intl instead.


@cache
def _script(language: str) -> bytes:
    return _Catalogue().get(HttpRequest()).content


def version() -> str:
    return hashlib.blake2b(_script(get_language()), digest_size=6).hexdigest()


@require_safe
def script(request: HttpRequest, version: str) -> HttpResponse:
    headers = {"Cache-Control": "max-age=31536000, public, immutable"}
    return HttpResponse(_script(get_language()), "text/javascript; charset=utf-8", headers=headers)
