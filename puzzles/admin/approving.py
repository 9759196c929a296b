"""Approving many boards at once. That never clears a flag: only the board's own page does."""

from collections.abc import Iterable
from datetime import date, timedelta

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.defaultfilters import pluralize

from puzzles.admin.calendar import check_in_range, month_in, month_url
from puzzles.admin.pages import action, desk_url, editor_of, flag_of, game_in, seen_in
from puzzles.editing import changes, overview
from puzzles.models import DailyBoard
from puzzles.schedule import dailies

_REFUSALS_SHOWN = 5


@action
def ticked_days(request: HttpRequest) -> HttpResponse:
    game, month = game_in(request), month_in(request.POST.get("month", ""))
    ticked = request.POST.getlist("day")
    stored = filter(None, overview.month_of(game, month).values())
    approve_all(request, (daily for daily in stored if str(daily.day) in ticked))
    return redirect(month_url(game, month))


@action
def whole_set(request: HttpRequest, day: date) -> HttpResponse:
    """The day's boards that the form showed or, for `then=whole-week`, those of seven days."""
    check_in_range(day)
    then = request.POST.get("then")
    last = day + timedelta(6 if then == "whole-week" else 0)
    boards = DailyBoard.objects.switched_on().filter(day__range=(day, last))
    is_clear = approve_all(request, (daily for daily in boards if _was_shown(request, daily)))
    if then in ("week", "whole-week"):
        # After one day the editor keeps their place, unless there is a refusal to read at the top.
        place = f"#day-{day}" if then == "week" and is_clear else ""
        return redirect(desk_url("week", day) + place)
    if then == "next" and is_clear:
        if following := overview.unreviewed().filter(day__gt=day).first():
            return redirect(desk_url("day", following.day))
        messages.info(request, "No later board is waiting for review.")
    return redirect(desk_url("day", day))


@dailies.one_writer_at_a_time()
def approve_all(request: HttpRequest, boards: Iterable[DailyBoard]) -> bool:
    """Approve those that can be approved, and say why the others were not. True if none failed."""
    is_everything = request.POST.get("select_across") == "1"
    approved, refusals, flagged = 0, [], []
    for daily in list(boards):
        if is_everything and daily.is_published:
            continue
        if is_everything and not _was_shown(request, daily):  # It is on another page of the list.
            seen = changes.Seen(daily.get_game(), daily.day, daily.revision)
        else:
            seen = seen_in(request, daily)
        if daily.review == DailyBoard.Review.FLAGGED and not daily.is_published:
            flagged.append(flag_of(daily))
        elif daily.review != DailyBoard.Review.APPROVED:
            try:
                changes.approve(editor_of(request), seen)
                approved += 1
            except changes.EditError as error:
                refusals.append(str(error))
    if approved:
        messages.success(request, f"Approved {approved} board{pluralize(approved)}.")
    elif not (refusals or flagged):
        messages.info(request, "None of those boards is waiting for approval.")
    _say_some(request, messages.ERROR, refusals)
    _say_some(request, messages.WARNING, flagged)
    return not refusals


def _was_shown(request: HttpRequest, daily: DailyBoard) -> bool:
    return f"revision-{daily.pk}" in request.POST


def _say_some(request: HttpRequest, level: int, sentences: list[str]) -> None:
    for sentence in sentences[:_REFUSALS_SHOWN]:
        messages.add_message(request, level, sentence)
    if rest := len(sentences[_REFUSALS_SHOWN:]):
        messages.add_message(request, level, f"Likewise left as they were: {rest} more.")
