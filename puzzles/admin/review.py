"""The calendar, a board's page, and approving and flagging."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.defaultfilters import pluralize
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from puzzles.admin.pages import desk_page, editor_of, for_editors, page_of, seen_in
from puzzles.admin.pictures import picture
from puzzles.admin.playtest import game_of
from puzzles.desk import editing, overview
from puzzles.desk.figures import compare_with_weekday
from puzzles.desk.verdict import weekday_warning
from puzzles.games.lamps.engine.board import Position
from puzzles.models import DailyBoard, ReplacedBoard
from puzzles.play.help import frames_of

_HISTORY_SHOWN = 8
_REFUSALS_SHOWN = 5


@for_editors("view")
@require_safe
def calendar(request: HttpRequest) -> HttpResponse:
    first = _month_in(request.GET.get("month", ""))
    days = overview.month_of(first)
    return desk_page(
        request,
        "calendar",
        f"{first:%B %Y}",
        month=first,
        earlier=first - timedelta(1),
        later=max(days) + timedelta(1),
        first_open_day=overview.first_open_day(),
        tiles=[(day, daily, daily and picture(daily.board)) for day, daily in days.items()],
        stock=overview.stock(),
        next_to_review=overview.next_to_review(first - timedelta(1)),
    )


@for_editors("view")
@require_safe
def board_page(request: HttpRequest, pk: int) -> HttpResponse:
    daily = get_object_or_404(DailyBoard, pk=pk)
    board = daily.board
    lamps = "; ".join(f"row {row}, column {column}" for row, column in daily.answer)
    replaced = ReplacedBoard.objects.filter(day=daily.day)
    return desk_page(
        request,
        "board",
        f"No. {daily.number} · {daily.day:%A} {daily.day.day} {daily.day:%B %Y}",
        daily=daily,
        game=game_of(daily),
        editable=not daily.is_published and request.user.has_perm("puzzles.change_dailyboard"),
        warning=weekday_warning(board, daily.level, daily.day),
        puzzle=picture(board),
        answer=picture(board, Position(daily.answer_lamps), label=f"Lamps at {lamps}"),
        frames=frames_of(game_of(daily)),
        figures=compare_with_weekday(daily),
        earlier=DailyBoard.objects.filter(day__lt=daily.day).last(),
        later=DailyBoard.objects.filter(day__gt=daily.day).first(),
        replaced=[(old, picture(old.board)) for old in replaced],
        history=editing.history_of(daily)[:_HISTORY_SHOWN],
    )


@for_editors("change")
@require_POST
def approve(request: HttpRequest, pk: int) -> HttpResponse:
    daily = get_object_or_404(DailyBoard, pk=pk)
    try:
        editing.approve(editor_of(request), seen_in(request, daily))
    except editing.EditError as error:
        messages.error(request, str(error))
        return redirect(page_of(daily))
    messages.success(request, f"Approved {daily}.")
    return _go_on(request, daily)


@for_editors("change")
@require_POST
def flag(request: HttpRequest, pk: int) -> HttpResponse:
    daily = get_object_or_404(DailyBoard, pk=pk)
    note = request.POST.get("note", "")
    try:
        editing.flag(editor_of(request), seen_in(request, daily), note)
    except editing.EditError as error:
        messages.error(request, f"{error} Your note was: {note}" if note.strip() else str(error))
        return redirect(page_of(daily))
    messages.success(request, f"Flagged {daily}.")
    return _go_on(request, daily)


@for_editors("change")
@require_POST
def approve_many(request: HttpRequest) -> HttpResponse:
    month = _month_in(request.POST.get("month", ""))
    ticked = request.POST.getlist("day")
    stored = filter(None, overview.month_of(month).values())
    approve_all(request, (daily for daily in stored if str(daily.day) in ticked))
    return redirect(_calendar_of(month))


def approve_all(request: HttpRequest, dailies: Iterable[DailyBoard]) -> None:
    """Approve those that can be approved, and say why the others were not."""
    approved, refusals = 0, []
    for daily in dailies:
        # "Select all" reaches boards on other pages. Those pass only if no editor has been at them.
        shown = f"revision-{daily.pk}" in request.POST
        seen = seen_in(request, daily) if shown else editing.Seen(daily.day, editing.UNTOUCHED)
        if daily.review == DailyBoard.Review.APPROVED and not daily.is_published:
            continue
        try:
            editing.approve(editor_of(request), seen)
            approved += 1
        except editing.EditError as error:
            refusals.append(str(error))
    if approved:
        messages.success(request, f"Approved {approved} board{pluralize(approved)}.")
    elif not refusals:
        messages.warning(request, "No board that needs approval was selected.")
    for refusal in refusals[:_REFUSALS_SHOWN]:
        messages.error(request, refusal)
    if rest := len(refusals[_REFUSALS_SHOWN:]):
        messages.error(request, f"Likewise left as they were: {rest} more.")


def _go_on(request: HttpRequest, daily: DailyBoard) -> HttpResponse:
    if "next" not in request.POST:
        return redirect(page_of(daily))
    if following := overview.next_to_review(daily.day):
        return redirect(page_of(following))
    messages.info(request, "No later board is waiting for review.")
    return redirect(_calendar_of(daily.day))


def _calendar_of(day: date) -> str:
    return f"{reverse('admin:puzzles_dailyboard_calendar')}?month={day:%Y-%m}"


def _month_in(text: str) -> date:
    """The first day of a month written like 2026-11; by default, tomorrow's month."""
    if not text:
        return overview.first_open_day().replace(day=1)
    with suppress(ValueError):
        if re.fullmatch("[12][0-9]{3}-[0-9]{2}", text):
            return date.fromisoformat(f"{text}-01")
    raise Http404("There is no such month.")
