"""An editor's own board: pasted, uploaded or drawn, judged as it changes, and put on a day."""

from dataclasses import dataclass, field
from datetime import date

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from puzzles.admin.forms import OwnBoardForm
from puzzles.admin.pages import desk_page, editor_of, for_editors, page_of
from puzzles.admin.pictures import picture
from puzzles.desk import editing, overview
from puzzles.desk.editing import Seen
from puzzles.desk.verdict import (
    LONGEST_SIDE,
    Verdict,
    judge,
    scheduled_twin,
    unscheduled_twins,
    weekday_warning,
)
from puzzles.games.lamps.engine.formats import write_board, write_boards
from puzzles.models import DailyBoard


@dataclass
class Proposal:
    """All that the verdict panel shows for a posted form."""

    form: OwnBoardForm
    verdict: Verdict | None = None
    target: Seen | None = None  # The day that the board can go on.
    details: dict[str, object] = field(default_factory=dict)

    @property
    def token(self) -> str:
        """Ties the button to the day and the revision that were drawn beside it."""
        return f"{self.target.day}:{self.target.revision}" if self.target else ""


@for_editors("add")
@require_http_methods(["GET", "HEAD", "POST"])
def page(request: HttpRequest) -> HttpResponse:
    proposal = None
    form = OwnBoardForm(initial=_starting_point(request))
    if request.method == "POST":
        proposal = _propose(request)
        if "place" in request.POST and (daily := _place(request, proposal)):
            messages.success(request, f"Your board is now {daily}. It needs review.")
            return redirect(page_of(daily))
        # A browser cannot be handed its file back, so the boards go on as text.
        text = proposal.details.get("uploaded") or request.POST.get("text")
        form = OwnBoardForm(initial=request.POST.dict() | {"text": text})
    title = "Add your own board"
    return desk_page(request, "own", title, form=form, proposal=proposal, longest=LONGEST_SIDE)


@for_editors("add")
@require_POST
def live_verdict(request: HttpRequest) -> HttpResponse:
    return render(request, "admin/desk/verdict.html", {"proposal": _propose(request)})


def _starting_point(request: HttpRequest) -> dict[str, object]:
    """The day in the address and, with `edit`, the board and credit that are on it now."""
    try:
        day = date.fromisoformat(request.GET.get("day", ""))
    except ValueError:
        return {}
    daily = DailyBoard.objects.filter(day=day).first()
    if daily and "edit" in request.GET:
        return {"day": day, "text": write_board(daily.board, "text"), "author": daily.author}
    return {"day": day}


def _propose(request: HttpRequest) -> Proposal:
    form = OwnBoardForm(request.POST, request.FILES)
    is_valid, cleaned = form.is_valid(), form.cleaned_data
    if not (boards := cleaned["boards"]):
        return Proposal(form)
    which = min(cleaned.get("which") or 1, len(boards))
    verdict = judge(boards[which - 1])
    twin = scheduled_twin(verdict.board)
    proposal = Proposal(form, verdict)
    proposal.details = {
        "which": which,
        "numbers": range(1, len(boards) + 1),
        "uploaded": write_boards(boards, "text") if cleaned.get("file") else "",
        "twin": twin,
        "other_twins": unscheduled_twins(verdict.board),
    }
    if is_valid and verdict.level and not verdict.problem:
        day = cleaned["day"] or overview.next_free_day(verdict.level)
        if not twin or twin.day == cleaned["day"]:
            current = DailyBoard.objects.filter(day=day).first()
            proposal.target = Seen(day, current.revision if current else editing.EMPTY_DAY)
            proposal.details |= {
                "warning": weekday_warning(verdict.board, verdict.level, day),
                "current": current,
                "current_picture": current and picture(current.board),
            }
    return proposal


def _place(request: HttpRequest, proposal: Proposal) -> DailyBoard | None:
    if not request.user.has_perm("puzzles.change_dailyboard"):
        raise PermissionDenied
    try:
        if not (proposal.verdict and proposal.target):
            raise editing.EditError("Nothing was saved. The verdict below says why.")
        if request.POST["place"] != proposal.token:
            raise editing.EditError(
                "The day has changed since you last looked, so nothing was saved. "
                "See what is on it now, below."
            )
        author = proposal.form.cleaned_data["author"]
        action = "Put an editor’s own board here"
        return editing.place(
            editor_of(request), proposal.target, proposal.verdict, author=author, action=action
        )
    except editing.EditError as error:
        messages.error(request, str(error))
        return None
