"""Replacing a day's board with a fresh candidate or one that it had before, or taking it off."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from puzzles.admin.pages import (
    action,
    daily_or_404,
    desk_page,
    desk_url,
    editor_of,
    flag_of,
    for_editors,
    page_of,
    seen_in,
)
from puzzles.admin.stills import thumbnail
from puzzles.editing import changes
from puzzles.editing.candidates import WANTED, ask_for_candidates, progress_for
from puzzles.editing.figures import figures_of
from puzzles.editing.verdict import judge_stored
from puzzles.models import DailyBoard, ReplacedBoard
from puzzles.schedule.week import level_on


@for_editors("change")
@require_http_methods(["GET", "HEAD", "POST"])
def page(request: HttpRequest, pk: int) -> HttpResponse:
    """A POST asks the worker for new candidates; a GET shows how far it has got."""
    daily = daily_or_404(pk)
    try:
        changes.check_day(daily.day)
    except changes.EditError as error:
        messages.error(request, str(error))
        return redirect(page_of(daily))
    game, level = daily.get_game(), request.POST.get("level", "")
    if request.method == "POST":
        if level in ("", *game.levels):
            ask_for_candidates(game, daily.day, level)
        else:
            messages.error(request, f"{game.name} has these levels: {', '.join(game.levels)}.")
        return redirect(request.path)
    usual = level_on(game, daily.day)
    context = _offer(daily) | {"game": game, "current": _tile(daily), "usual_level": usual}
    return desk_page(request, "replace", f"Replace {daily}", **context)


@for_editors("change")
@require_safe
def candidates(request: HttpRequest, pk: int) -> HttpResponse:
    offer = _offer(daily_or_404(pk))
    if request.GET.get("shown") == offer["state"]:
        return HttpResponse(status=204)  # No news, so focus stays where it is.
    return render(request, "admin/desk/candidates.html", offer)


@action
def choose(request: HttpRequest, pk: int) -> HttpResponse:
    daily = daily_or_404(pk)
    progress, grid = progress_for(daily.get_game(), daily.day), request.POST.get("grid", "")
    try:
        if not (progress and grid in progress.grids):
            raise changes.EditError("Someone has asked for newer candidates. Choose again.")
        seen, judged = seen_in(request, daily), judge_stored(daily.get_game(), grid)
        changes.place(editor_of(request), seen, judged, action="Replaced with a fresh board")
    except changes.EditError as error:
        messages.error(request, str(error))
        return redirect(desk_url("replace", pk))
    messages.success(request, f"Replaced {daily}. The new board needs review.")
    return redirect(page_of(daily))


@action
def put_back(request: HttpRequest, pk: int, replaced_pk: int) -> HttpResponse:
    daily = daily_or_404(pk)
    replaced = ReplacedBoard.objects.filter(pk=replaced_pk, game=daily.game, day=daily.day).first()
    if replaced is None:
        messages.info(request, "That board has already been put back.")
        return redirect(page_of(daily))
    try:
        back = changes.put_back(editor_of(request), seen_in(request, daily), replaced)
        messages.success(request, f"Put an earlier board back on {daily.day}. It needs review.")
        if back.note:
            messages.warning(request, flag_of(back))
    except changes.EditError as error:
        messages.error(request, str(error))
    return redirect(page_of(daily))


@action
def take_off(request: HttpRequest, pk: int) -> HttpResponse:
    daily = daily_or_404(pk)
    try:
        kept = changes.take_off(editor_of(request), seen_in(request, daily))
    except changes.EditError as error:
        messages.error(request, str(error))
        return redirect(page_of(daily))
    messages.success(request, f"{daily.day} is empty again. Here is its board, for another day.")
    return redirect(desk_url("add", game=daily.game, replaced=kept.pk))


def _offer(daily: DailyBoard) -> dict[str, object]:
    progress = progress_for(daily.get_game(), daily.day)
    grids = progress.grids if progress else []
    return {
        "daily": daily,
        "progress": progress,
        "wanted": WANTED,
        "state": f"{len(grids)}-{len(progress.problem) if progress else 0}",
        "candidates": [_tile(_as_daily(grid, daily)) for grid in grids],
    }


def _as_daily(grid: str, daily: DailyBoard) -> DailyBoard:
    """An unsaved row, for its picture and its figures."""
    _game, board, verdict = judge_stored(daily.get_game(), grid)
    candidate = DailyBoard(game=daily.game, day=daily.day)
    candidate.hold(board, verdict)
    return candidate


def _tile(daily: DailyBoard) -> dict[str, object]:
    return {"daily": daily, "picture": thumbnail(daily), "figures": figures_of(daily).values()}
