"""The tallies' place in the admin: a report and its CSV file, and no way to change a count."""

from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from tallies.models import Tally
from tallies.report import chart, export, figures, times
from tallies.report.period import PeriodForm, presets


@admin.register(Tally)
class TallyAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    def get_urls(self) -> list[URLPattern]:
        staff_only = self.admin_site.admin_view
        return [
            path("", staff_only(require_safe(self.report)), name="tallies_tally_changelist"),
            path("csv/", staff_only(require_safe(self.csv)), name="tallies_tally_csv"),
        ]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Tally | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Tally | None = None) -> bool:
        return False

    def report(self, request: HttpRequest) -> HttpResponse:
        form = self._period_form(request)
        context: dict[str, Any] = {"title": "Tallies", "form": form, "presets": presets()}
        if form.is_valid():
            period = form.period()
            found = figures.gather(period, form.games())
            game = form.cleaned_data["game"]
            context |= {
                "form": PeriodForm(
                    initial={"start": period.start, "end": period.end, "game": game}
                ),
                "chosen": game,
                "period": period,
                "figures": found,
                "solve_times": times.by_weekday(period, form.games()) if found.has_times else {},
                "chart": chart.draw(found.days),
            }
        return TemplateResponse(
            request,
            "admin/tallies/report.html",
            self.admin_site.each_context(request) | context,
            status=400 if form.errors else 200,
        )

    def csv(self, request: HttpRequest) -> HttpResponseBase:
        form = self._period_form(request)
        if not form.is_valid():
            return self.report(request)
        period = form.period()
        file_name = f"tallies-{period.start}-to-{period.end}.csv"
        return StreamingHttpResponse(
            export.csv_chunks(period),
            content_type="text/csv; charset=utf-8",
            headers={"Content-Disposition": content_disposition_header(True, file_name)},
        )

    def _period_form(self, request: HttpRequest) -> PeriodForm:
        if not self.has_view_permission(request):
            raise PermissionDenied
        return PeriodForm(request.GET)
