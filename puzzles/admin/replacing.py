"""Replacing a day's board with a fresh candidate, or with one that it had before."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from puzzles.admin.pages import desk_page, editor_of, for_editors, page_of, seen_in
from puzzles.admin.pictures import picture
from puzzles.desk import editing
from puzzles.desk.candidates import WANTED, ask_for_candidates, progress_for
from puzzles.desk.verdict import judge
from puzzles.games.lamps.engine.board import Board
from puzzles.games.lamps.engine.reasoning import explain
from puzzles.models import DailyBoard, ReplacedBoard
from puzzles.toolkit.levels import level_for


@for_editors("change")
@require_http_methods(["GET", "HEAD", "POST"])
def page(request: HttpRequest, pk: int) -> HttpResponse:
    """A POST asks the worker for new candidates; a GET shows how far it has got."""
    daily = get_object_or_404(DailyBoard, pk=pk)
    try:
        editing.check_day(daily.day)
    except editing.EditError as error:
        messages.error(request, str(error))
        return redirect(page_of(daily))
    if request.method == "POST":
        ask_for_candidates(daily.day)
        return redirect(request.path)
    title = f"Replace {daily}"
    return desk_page(request, "replace", title, current=picture(daily.board), **_offer(daily))


@for_editors("change")
@require_safe
def candidates(request: HttpRequest, pk: int) -> HttpResponse:
    offer = _offer(get_object_or_404(DailyBoard, pk=pk))
    if request.GET.get("shown") == offer["state"]:
        return HttpResponse(status=204)  # No news, so focus stays where it is.
    return render(request, "admin/desk/candidates.html", offer)


@for_editors("change")
@require_POST
def choose(request: HttpRequest, pk: int) -> HttpResponse:
    daily = get_object_or_404(DailyBoard, pk=pk)
    progress = progress_for(daily.day)
    offered = {str(board): board for board in progress.boards} if progress else {}
    try:
        if not (board := offered.get(request.POST.get("grid", ""))):
            raise editing.EditError("Someone has asked for newer candidates. Choose again.")
        seen, action = seen_in(request, daily), "Replaced with a fresh board"
        editing.place(editor_of(request), seen, judge(board), action=action)
    except editing.EditError as error:
        messages.error(request, str(error))
        return redirect("admin:puzzles_dailyboard_replace", pk)
    messages.success(request, f"Replaced {daily}. The new board needs review.")
    return redirect(page_of(daily))


@for_editors("change")
@require_POST
def put_back(request: HttpRequest, pk: int, replaced_pk: int) -> HttpResponse:
    daily = get_object_or_404(DailyBoard, pk=pk)
    try:
        if not (replaced := ReplacedBoard.objects.filter(pk=replaced_pk, day=daily.day).first()):
            raise editing.EditError("That board has already been put back.")
        editing.put_back(editor_of(request), seen_in(request, daily), replaced)
        messages.success(request, f"Put an earlier board back on {daily.day}. It needs review.")
    except editing.EditError as error:
        messages.error(request, str(error))
    return redirect(page_of(daily))


def _offer(daily: DailyBoard) -> dict[str, object]:
    progress = progress_for(daily.day)
    boards = progress.boards if progress else []
    return {
        "daily": daily,
        "progress": progress,
        "wanted": WANTED,
        "state": f"{len(boards)}-{len(progress.problem) if progress else 0}",
        "candidates": [(_as_daily(board, daily), picture(board)) for board in boards],
    }


def _as_daily(board: Board, daily: DailyBoard) -> DailyBoard:
    """An unsaved row, for its figures."""
    candidate = DailyBoard(day=daily.day)
    candidate.hold(board, level_for(daily.day), explain(board))
    return candidate
