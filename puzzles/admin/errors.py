"""Django's error handlers. Under the desk's address, the page leads back to the desk."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views import defaults

from lampsite.core.errors import error_page, is_for_staff


def _handler(status: int, public: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    def handle(request: HttpRequest, *arguments: Any, **options: Any) -> HttpResponse:
        if is_for_staff(request):
            return error_page(request, status)
        return public(request, *arguments, **options)

    return handle


bad_request = _handler(400, defaults.bad_request)
permission_denied = _handler(403, defaults.permission_denied)
page_not_found = _handler(404, defaults.page_not_found)
server_error = _handler(500, defaults.server_error)
