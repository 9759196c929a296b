"""Players get the site's language. The desk, commands and tasks keep Django's, which is English."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import translation

from lampsite.core.errors import is_for_staff
from lampsite.core.middleware import Handler


def for_players() -> translation.override:
    """Within this block, text is in the site's language."""
    chosen = settings.LAMPSITE_LANGUAGE
    return translation.override(settings.LANGUAGE_CODE if chosen == "en" else chosen)


def speak_to_players(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        if settings.LAMPSITE_LANGUAGE == "en" or is_for_staff(request):
            return get_response(request)
        with for_players():
            return get_response(request)

    return middleware
