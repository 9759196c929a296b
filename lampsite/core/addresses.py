"""The site's public address, which LAMPSITE_URL may put under a path."""

from django.conf import settings
from django.core.exceptions import DisallowedHost, MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse, HttpResponsePermanentRedirect

from lampsite.core.middleware import Handler


def origin(request: HttpRequest) -> str:
    """What goes before a reversed address to make it absolute."""
    try:
        return settings.SITE_ORIGIN or f"{request.scheme}://{request.get_host()}"
    except DisallowedHost:
        return ""


def within_site(path: str) -> str:
    """A request's path without the site's own, which a proxy may have taken off already."""
    has_prefix = path.startswith(f"{settings.SITE_PATH}/")
    return path.removeprefix(settings.SITE_PATH) if has_prefix else path


def serve_under_path(get_response: Handler) -> Handler:
    if not settings.SITE_PATH:
        raise MiddlewareNotUsed

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path_info == settings.SITE_PATH:
            request.path = settings.SITE_PATH
            return HttpResponsePermanentRedirect(request.get_full_path(force_append_slash=True))
        request.path_info = within_site(request.path_info)
        request.path = settings.SITE_PATH + request.path_info
        return get_response(request)

    return middleware
