"""The list of daily boards, and the addresses of the desk's other pages."""

from typing import TYPE_CHECKING, Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.urls import URLPattern, path
from django.utils.html import format_html
from django.utils.text import Truncator

from lampsite.core import clock
from lampsite.core.pages import View
from puzzles.admin import own_board, playtest, replacing, review, swapping
from puzzles.admin.pictures import picture
from puzzles.desk import overview
from puzzles.models import DailyBoard

if TYPE_CHECKING:
    ModelAdmin = admin.ModelAdmin[DailyBoard]
else:
    ModelAdmin = admin.ModelAdmin


class WhenFilter(admin.SimpleListFilter):
    title = parameter_name = "when"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("soon", "Next two weeks"), ("future", "Future"), ("published", "Published")]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        today = clock.today()
        conditions = {
            "soon": Q(day__gt=today, day__lte=today + overview.SOON),
            "future": Q(day__gt=today),
            "published": Q(day__lte=today),
        }
        return queryset.filter(conditions.get(self.value() or "", Q()))


class DailyBoardAdmin(ModelAdmin):
    """Django's own forms are not used: every change goes through puzzles.desk.editing."""

    change_list_template = "admin/desk/list.html"
    list_display = ["thumbnail", "number", "date", "level", "size", "state", "author", "remark"]
    list_display_links = ["date"]
    list_filter = [WhenFilter, "review", "level", ("author", admin.EmptyFieldListFilter)]
    list_per_page = 31
    search_fields = ["author", "note"]
    actions = ["approve"]

    def get_urls(self) -> list[URLPattern]:
        history = self.admin_site.admin_view(self.history_view)
        routes: dict[str, tuple[str, View]] = {
            "changelist": ("", self.admin_site.admin_view(self.changelist_view)),
            "calendar": ("calendar/", review.calendar),
            "approve_many": ("approve/", review.approve_many),
            "add": ("add/", own_board.page),
            "verdict": ("add/verdict/", own_board.live_verdict),
            "change": ("<int:pk>/change/", review.board_page),
            "history": ("<object_id>/history/", history),
            "approve": ("<int:pk>/approve/", review.approve),
            "flag": ("<int:pk>/flag/", review.flag),
            "replace": ("<int:pk>/replace/", replacing.page),
            "candidates": ("<int:pk>/replace/candidates/", replacing.candidates),
            "choose": ("<int:pk>/replace/choose/", replacing.choose),
            "put_back": ("<int:pk>/put-back/<int:replaced_pk>/", replacing.put_back),
            "swap": ("<int:pk>/swap/", swapping.page),
            "playtest": ("<int:pk>/play/<slug:tag>/", playtest.page),
            "playtest_move": ("<int:pk>/play/<slug:tag>/move/", playtest.move),
            "playtest_replay": ("<int:pk>/play/<slug:tag>/replay/", playtest.replay),
        }
        return [
            path(route, view, name=f"puzzles_dailyboard_{name}")
            for name, (route, view) in routes.items()
        ]

    def has_delete_permission(self, request: HttpRequest, obj: DailyBoard | None = None) -> bool:
        return False

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        context = {"title": "Daily boards", "stock": overview.stock()}
        return super().changelist_view(request, context | (extra_context or {}))

    @admin.action(description="Approve the selected boards", permissions=["change"])
    def approve(self, request: HttpRequest, queryset: QuerySet[DailyBoard]) -> None:
        review.approve_all(request, queryset)

    @admin.display(description="Board")
    def thumbnail(self, daily: DailyBoard) -> str:
        # The bulk action learns from this field what the editor was looking at.
        return format_html(
            '{}<input type="hidden" name="revision-{}" value="{}">',
            picture(daily.board),
            daily.pk,
            daily.revision,
        )

    @admin.display(description="No.")
    def number(self, daily: DailyBoard) -> int:
        return daily.number

    @admin.display(description="Day", ordering="day")
    def date(self, daily: DailyBoard) -> str:
        return f"{daily.day:%a} {daily.day}"

    def size(self, daily: DailyBoard) -> str:
        board = daily.board
        return f"{board.width}×{board.height}"

    @admin.display(description="Review", ordering="review")
    def state(self, daily: DailyBoard) -> str:
        return render_to_string("admin/desk/state.html", {"daily": daily})

    @admin.display(description="Note")
    def remark(self, daily: DailyBoard) -> str:
        return Truncator(daily.note).chars(80)
