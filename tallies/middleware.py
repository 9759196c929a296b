from django.conf import settings
from django.http import HttpRequest, HttpResponse

from lampsite.core.middleware import Handler
from lampsite.core.pages import page_path
from tallies.counting import add_one
from tallies.visitors import is_bot, is_viewing


def count_page_views(get_response: Handler) -> Handler:
    """Add one to a public page's path each time a person is shown it."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if (
            response.status_code in (200, 304)
            and is_viewing(request)
            and (path := page_path(request))
            and settings.LAMPSITE_TALLIES
            and not is_bot(request)
        ):
            add_one(path)
        return response

    return middleware
