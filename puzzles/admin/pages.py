"""What the desk's views have in common."""

from collections.abc import Callable
from functools import wraps
from typing import Any, cast

from django.conf import settings
from django.contrib import admin, messages
from django.contrib.auth.models import User
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import BadRequest, PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme

from lampsite.core.errors import error_page
from lampsite.core.pages import View
from puzzles.editing.changes import Seen
from puzzles.game.interface import AnyGame
from puzzles.game.registry import games
from puzzles.models import DailyBoard

_LOGGED_OUT = "You have been logged out. Reload this page to log in; what you typed is kept."
_NOT_SAVED = "You had been logged out, so nothing was saved. Please do it again."
_INTERRUPTED = "interrupted"


def for_staff(view: View) -> View:
    """Behind the login and never cached. A form that met the login is taken up again after it."""
    staff_only = admin.site.admin_view(view)

    @wraps(view)
    def guarded(request: HttpRequest, **arguments: Any) -> HttpResponse:
        query = request.GET.copy()
        if not admin.site.has_permission(request):
            # htmx would follow the redirect and put the login page inside this one.
            if "HX-Request" in request.headers:
                return error_page(request, 403, _LOGGED_OUT)
            if request.method == "POST":
                query[_INTERRUPTED] = request.headers.get("Referer", "")
                back = f"{request.path}?{query.urlencode()}"
                return redirect_to_login(back, reverse("admin:login"))
        elif _INTERRUPTED in query:
            messages.error(request, _NOT_SAVED, extra_tags=_INTERRUPTED)
            form_page = query.get(_INTERRUPTED, "")
            is_ours = url_has_allowed_host_and_scheme(form_page, request.get_host())
            return HttpResponseRedirect(form_page if is_ours else desk_url("calendar"))
        return staff_only(request, **arguments)

    return guarded


def for_editors(right: str) -> Callable[[View], View]:
    """Only for staff with this right: view, add or change."""

    def decorate(view: View) -> View:
        @for_staff
        @wraps(view)
        def allowed(request: HttpRequest, **arguments: Any) -> HttpResponse:
            if not request.user.has_perm(f"puzzles.{right}_dailyboard"):
                raise PermissionDenied
            return view(request, **arguments)

        return allowed

    return decorate


def action(view: View) -> View:
    """A change, which a form posts. Whoever opens its address is led to the page that it is on."""

    @for_editors("change")
    @wraps(view)
    def posted(request: HttpRequest, **arguments: Any) -> HttpResponse:
        if request.method == "POST":
            return view(request, **arguments)
        pk = arguments.get("pk")
        return redirect(desk_url("change", pk) if pk else desk_url("calendar"))

    return posted


def desk_page(request: HttpRequest, name: str, title: str, **context: object) -> HttpResponse:
    context = admin.site.each_context(request) | {"title": title} | context
    context["csrf_cookie"] = settings.CSRF_COOKIE_NAME
    return render(request, f"admin/desk/{name}.html", context)


def desk_url(name: str, *arguments: object, **query: object) -> str:
    texts = {key: str(value) for key, value in query.items()}
    return reverse(f"admin:puzzles_dailyboard_{name}", args=arguments, query=texts)


def page_of(daily: DailyBoard) -> str:
    return desk_url("change", daily.pk)


def flag_of(daily: DailyBoard) -> str:
    return f"{daily} keeps its flag: {daily.note}"


def daily_or_404(pk: int) -> DailyBoard:
    return get_object_or_404(DailyBoard.objects.switched_on(), pk=pk)


def game_in(request: HttpRequest) -> AnyGame:
    """The game that the address names; by default, the first."""
    slug = request.GET.get("game")
    for game in games():
        if slug in (None, game.slug):
            return game
    raise Http404


def editor_of(request: HttpRequest) -> User:
    return cast(User, request.user)


def seen_in(request: HttpRequest, daily: DailyBoard) -> Seen:
    """The board as it was when the posted form was drawn."""
    try:
        return Seen(daily.get_game(), daily.day, int(request.POST[f"revision-{daily.pk}"]))
    except (KeyError, ValueError):
        raise BadRequest("The form does not say which revision it was made from.") from None
