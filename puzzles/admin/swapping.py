"""Swapping two future days: choose the other day, see both boards, confirm."""

from datetime import timedelta

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods

from puzzles.admin.forms import DayField
from puzzles.admin.pages import (
    daily_or_404,
    desk_page,
    editor_of,
    flag_of,
    for_editors,
    page_of,
    seen_in,
)
from puzzles.admin.stills import thumbnail
from puzzles.editing import changes
from puzzles.editing.verdict import warnings_for
from puzzles.models import DailyBoard

_SUGGESTIONS = 8


class OtherDayForm(forms.Form):
    other = DayField(label="Swap with")

    def __init__(self, request: HttpRequest, daily: DailyBoard) -> None:
        super().__init__(request.GET or None)
        self.daily = daily

    def clean_other(self) -> DailyBoard:
        day = self.cleaned_data["other"]
        if day == self.daily.day:
            raise forms.ValidationError("Choose a different day.")
        if other := DailyBoard.objects.of(self.daily.get_game()).filter(day=day).first():
            return other
        raise forms.ValidationError(f"{day} has no board to swap with.")


@for_editors("change")
@require_http_methods(["GET", "HEAD", "POST"])
def page(request: HttpRequest, pk: int) -> HttpResponse:
    daily = daily_or_404(pk)
    form = OtherDayForm(request, daily)
    other = form.cleaned_data["other"] if form.is_valid() else None
    try:
        changes.check_day(daily.day)
        if other and request.method == "POST":
            changes.swap(editor_of(request), seen_in(request, daily), seen_in(request, other))
            messages.success(request, f"Swapped {daily} with {other}. Both need review.")
            moved = DailyBoard.objects.filter(pk__in=[daily.pk, other.pk])
            for flagged in moved.filter(review=DailyBoard.Review.FLAGGED):
                messages.warning(request, f"The board that is now {flag_of(flagged)}")
            return redirect(page_of(daily))
    except changes.EditError as error:
        messages.error(request, str(error))
        return redirect(page_of(daily))

    pairs = [(daily, other), (other, daily)] if other else []
    game = daily.get_game()
    nearby = DailyBoard.objects.of(game).future().filter(day__gte=daily.day - timedelta(weeks=2))
    alike = nearby.filter(level=daily.level).exclude(pk=daily.pk)[:_SUGGESTIONS]
    return desk_page(
        request,
        "swap",
        f"Swap {daily}",
        game=game,
        daily=daily,
        other=other,
        form=form,
        moves=[
            (
                one,
                thumbnail(one),
                to.day,
                warnings_for(game, one.board, one.level, to.day, leaving=one.day),
            )
            for one, to in pairs
        ],
        alike=[(suggestion, thumbnail(suggestion)) for suggestion in alike],
    )
