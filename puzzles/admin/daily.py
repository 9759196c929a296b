"""The list of daily boards, and the addresses of the desk's other pages."""

from functools import partial
from typing import Any

from django.conf import settings
from django.contrib import admin
from django.contrib.admin.views.main import SEARCH_VAR
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.urls import URLPattern, path
from django.utils.html import format_html
from django.utils.text import Truncator

from lampsite.core import clock
from lampsite.core.pages import View
from puzzles.admin import (
    approving,
    booklets,
    calendar,
    own_board,
    playtest,
    printing,
    replacing,
    review,
    swapping,
)
from puzzles.admin.lookups import CheckedLookupsAdmin
from puzzles.admin.pages import for_staff
from puzzles.admin.stills import thumbnail
from puzzles.editing import overview
from puzzles.editing.searching import days_named, titled_like
from puzzles.game.registry import games
from puzzles.models import DailyBoard


class GameFilter(admin.SimpleListFilter):
    title = parameter_name = "game"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(game.slug, str(game.name)) for game in games()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(game=self.value()) if self.value() else queryset


class WhenFilter(admin.SimpleListFilter):
    title = parameter_name = "when"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("soon", "Next two weeks"), ("future", "Future"), ("published", "Published")]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        if days_named(request.GET.get(SEARCH_VAR, "")):  # The search itself says when.
            return queryset
        today = clock.today()
        conditions = {
            "soon": Q(day__gt=today, day__lte=today + overview.SOON),
            "future": Q(day__gt=today),
            "published": Q(day__lte=today),
        }
        return queryset.filter(conditions.get(self.value() or "", Q()))


class DailyBoardAdmin(CheckedLookupsAdmin):
    """Django's own forms are not used: every change goes through puzzles.editing.changes."""

    change_list_template = "admin/desk/list.html"
    list_display = ["picture", "date", "state", "level", "size", "credit", "remark"]
    list_display_links = ["date"]
    list_filter = [
        GameFilter,
        WhenFilter,
        "review",
        "level",
        ("author", admin.EmptyFieldListFilter),
    ]
    list_per_page = 31
    search_fields = ["title", "author", "licence", "note"]
    actions = ["approve"]

    def get_urls(self) -> list[URLPattern]:
        routes: dict[str, tuple[str, View]] = {
            "changelist": ("", for_staff(self.changelist_view)),
            "calendar": ("calendar/", calendar.month),
            "next_week": ("week/", calendar.week),
            "week": ("week/<day:day>/", calendar.week),
            "day": ("day/<day:day>/", calendar.one_day),
            "print_week": ("week/<day:day>/print/", partial(printing.page, span="week")),
            "print_day": ("day/<day:day>/print/", partial(printing.page, span="day")),
            "booklet": ("print/", booklets.order),
            "booklet_job": ("print/<uuid:key>/", booklets.progress),
            "approve_many": ("approve/", approving.ticked_days),
            "approve_set": ("day/<day:day>/approve/", approving.whole_set),
            "add": ("add/", own_board.page),
            "verdict": ("add/verdict/", own_board.live_verdict),
            "change": ("<int:pk>/change/", review.board_page),
            "history": ("<int:pk>/history/", for_staff(self.full_history)),
            "approve": ("<int:pk>/approve/", review.approve),
            "flag": ("<int:pk>/flag/", review.flag),
            "replace": ("<int:pk>/replace/", replacing.page),
            "candidates": ("<int:pk>/replace/candidates/", replacing.candidates),
            "choose": ("<int:pk>/replace/choose/", replacing.choose),
            "put_back": ("<int:pk>/put-back/<int:replaced_pk>/", replacing.put_back),
            "take_off": ("<int:pk>/take-off/", replacing.take_off),
            "swap": ("<int:pk>/swap/", swapping.page),
            "playtest": ("<int:pk>/play/<slug:tag>/", playtest.page),
            "playtest_move": ("<int:pk>/play/<slug:tag>/move/", playtest.move),
            "playtest_replay": ("<int:pk>/play/<slug:tag>/replay/", playtest.replay),
            "step": ("<int:pk>/play/<slug:tag>/step/<int:number>/", playtest.step),
        }
        return [
            path(route, view, name=f"puzzles_dailyboard_{name}")
            for name, (route, view) in routes.items()
        ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[DailyBoard]:
        return DailyBoard.objects.switched_on()

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[DailyBoard], search_term: str
    ) -> tuple[QuerySet[DailyBoard], bool]:
        found, may_repeat = super().get_search_results(request, queryset, search_term)
        if days := days_named(search_term):
            found |= queryset.filter(days)
        if search_term:
            found |= queryset.filter(pk__in=titled_like(search_term, queryset))
        return found, may_repeat

    def has_delete_permission(self, request: HttpRequest, obj: DailyBoard | None = None) -> bool:
        return False

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        context = {"title": "Daily boards", "stock": overview.stock()}
        context["csrf_cookie"] = settings.CSRF_COOKIE_NAME
        return super().changelist_view(request, context | (extra_context or {}))

    def full_history(self, request: HttpRequest, pk: int) -> HttpResponse:
        return self.history_view(request, str(pk))

    @admin.action(description="Approve the selected boards", permissions=["change"])
    def approve(self, request: HttpRequest, queryset: QuerySet[DailyBoard]) -> None:
        approving.approve_all(request, queryset)

    @admin.display(description="Board")
    def picture(self, daily: DailyBoard) -> str:
        # The bulk action learns from this field what the editor was looking at.
        return format_html(
            '{}<input type="hidden" name="revision-{}" value="{}">',
            thumbnail(daily),
            daily.pk,
            daily.revision,
        )

    @admin.display(description="Day", ordering="day")
    def date(self, daily: DailyBoard) -> str:
        return format_html(
            "<span>{} <time>{}</time></span> <span>{} No. {}</span>",
            f"{daily.day:%a}",
            daily.day.isoformat(),
            daily.get_game().name,
            daily.number,
        )

    def size(self, daily: DailyBoard) -> str:
        return daily.size

    @admin.display(description="Review", ordering="review")
    def state(self, daily: DailyBoard) -> str:
        return render_to_string("admin/desk/state.html", {"daily": daily})

    @admin.display(description="Title and credit", ordering="author")
    def credit(self, daily: DailyBoard) -> str:
        return render_to_string("admin/desk/credit.html", {"stored": daily})

    @admin.display(description="Note")
    def remark(self, daily: DailyBoard) -> str:
        return Truncator(daily.note).chars(80)
