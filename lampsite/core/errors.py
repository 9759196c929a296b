"""Refusals and failures, in the site's own look."""

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _


def is_for_staff(request: HttpRequest) -> bool:
    return request.path_info.startswith("/admin/")


def error_page(request: HttpRequest, status: int, reason: str = "") -> HttpResponse:
    """A whole page for a browser, and the bare reason for htmx, which shows it as it stands."""
    if reason and "HTTP_HX_REQUEST" in request.META:
        return HttpResponse(reason, status=status, content_type="text/plain; charset=utf-8")
    if is_for_staff(request):
        page = render_to_string("admin/error.html", {"reason": reason, "status": status})
        return HttpResponse(page, status=status)
    template = "500.html" if status >= 500 else "403.html" if status == 403 else "400.html"
    # With no request in the context, so that a bad Host header cannot fail the page itself.
    return HttpResponse(render_to_string(template, {"reason": reason}), status=status)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    advice = _("This form has expired or came from another site. Reload the page and try again.")
    # Django's reason is in English, and helps only whoever set up the proxy.
    return error_page(request, 403, f"{advice} ({reason})" if is_for_staff(request) else advice)
