"""What the desk's views have in common."""

from collections.abc import Callable
from functools import wraps
from typing import Any, cast

from django.contrib import admin
from django.contrib.auth.models import User
from django.core.exceptions import BadRequest, PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from lampsite.core.errors import error_page
from lampsite.core.pages import View
from puzzles.desk.editing import Seen
from puzzles.models import DailyBoard

_LOGGED_OUT = "You have been logged out. Copy anything you want to keep, then reload this page."


def for_editors(right: str) -> Callable[[View], View]:
    """Only for staff with this right (view, add or change), and never cached."""

    def decorate(view: View) -> View:
        @wraps(view)
        def allowed(request: HttpRequest, **arguments: Any) -> HttpResponse:
            if not request.user.has_perm(f"puzzles.{right}_dailyboard"):
                raise PermissionDenied
            return view(request, **arguments)

        staff_only = admin.site.admin_view(allowed)

        @wraps(view)
        def guarded(request: HttpRequest, **arguments: Any) -> HttpResponse:
            # htmx would follow the redirect and put the login page inside this one.
            if "HX-Request" in request.headers and not admin.site.has_permission(request):
                return error_page(request, 403, _LOGGED_OUT)
            return staff_only(request, **arguments)

        return guarded

    return decorate


def desk_page(request: HttpRequest, name: str, title: str, **context: object) -> HttpResponse:
    context = admin.site.each_context(request) | {"title": title} | context
    return render(request, f"admin/desk/{name}.html", context)


def editor_of(request: HttpRequest) -> User:
    return cast(User, request.user)


def seen_in(request: HttpRequest, daily: DailyBoard) -> Seen:
    """The board as it was when the posted form was drawn."""
    try:
        return Seen(daily.day, int(request.POST[f"revision-{daily.pk}"]))
    except (KeyError, ValueError):
        raise BadRequest("The form does not say which revision it was made from.") from None


def page_of(daily: DailyBoard) -> str:
    return reverse("admin:puzzles_dailyboard_change", args=[daily.pk])
