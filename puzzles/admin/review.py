"""A board's page, and approving and flagging it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_safe

from lampsite.core import addresses
from puzzles.admin.calendar import month_url
from puzzles.admin.pages import (
    action,
    daily_or_404,
    desk_page,
    editor_of,
    for_editors,
    page_of,
    seen_in,
)
from puzzles.admin.playtest import path_of, playtest_url, staff_puzzle
from puzzles.admin.stills import picture_of_step, pictures_of, thumbnail_of_replaced
from puzzles.editing import changes, invitations, overview
from puzzles.editing.figures import compare_with_weekday
from puzzles.editing.history import history_of
from puzzles.editing.verdict import is_beyond_schedule, warnings_for
from puzzles.models import DailyBoard, ReplacedBoard

_HISTORY_SHOWN = 8


@for_editors("view")
@require_safe
def board_page(request: HttpRequest, pk: int) -> HttpResponse:
    daily = daily_or_404(pk)
    game = daily.get_game()
    frames = path_of(staff_puzzle(daily))
    of_the_game = DailyBoard.objects.of(game)
    replaced = ReplacedBoard.objects.filter(game=game.slug, day=daily.day)
    guest_path = reverse("guest:page", args=[invitations.token_for(daily)])
    return desk_page(
        request,
        "board",
        f"{game.name} No. {daily.number} · {daily.day:%A} {daily.day.day} {daily.day:%B %Y}",
        daily=daily,
        game=game,
        playtest_url=playtest_url(daily),
        frames=frames,
        first_step=picture_of_step(game, daily.board, frames[0]),
        editable=not daily.is_published and request.user.has_perm("puzzles.change_dailyboard"),
        can_be_empty=is_beyond_schedule(daily.day),
        warnings=warnings_for(game, daily.board, daily.level, daily.day),
        pictures=pictures_of(daily),
        figures=compare_with_weekday(daily),
        earlier=of_the_game.filter(day__lt=daily.day).last(),
        later=of_the_game.filter(day__gt=daily.day).first(),
        replaced=[(old, thumbnail_of_replaced(old)) for old in replaced],
        history=history_of(daily)[:_HISTORY_SHOWN],
        guest_link=addresses.origin(request) + guest_path,
        guest_days=invitations.LIFETIME.days,
    )


@action
def approve(request: HttpRequest, pk: int) -> HttpResponse:
    daily = daily_or_404(pk)
    try:
        changes.approve(editor_of(request), seen_in(request, daily))
    except changes.EditError as error:
        messages.error(request, str(error))
        return redirect(page_of(daily))
    messages.success(request, f"Approved {daily}.")
    return _go_on(request, daily)


@action
def flag(request: HttpRequest, pk: int) -> HttpResponse:
    daily = daily_or_404(pk)
    note = request.POST.get("note", "")
    try:
        changes.flag(editor_of(request), seen_in(request, daily), note)
    except changes.EditError as error:
        messages.error(request, f"{error} Your note was: {note}" if note.strip() else str(error))
        return redirect(page_of(daily))
    messages.success(request, f"Flagged {daily}.")
    return _go_on(request, daily)


def _go_on(request: HttpRequest, daily: DailyBoard) -> HttpResponse:
    if "next" not in request.POST:
        return redirect(page_of(daily))
    if following := overview.unreviewed().of(daily.get_game()).filter(day__gt=daily.day).first():
        return redirect(page_of(following))
    messages.info(request, f"No later {daily.get_game().name} board is waiting for review.")
    return redirect(month_url(daily.get_game(), daily.day))
