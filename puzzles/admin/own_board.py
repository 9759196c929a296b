"""An editor's own board: pasted, uploaded or drawn, judged as it changes, and put on a day."""

from datetime import date
from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from lampsite.core import clock, language
from puzzles.admin.forms import OwnBoardForm
from puzzles.admin.lookups import is_key
from puzzles.admin.pages import desk_page, editor_of, for_editors, game_in, page_of
from puzzles.admin.proposals import Proposal, read_token, token_of
from puzzles.desk import editing
from puzzles.game import LONGEST_SIDE, AnyGame
from puzzles.models import DailyBoard, ReplacedBoard
from puzzles.toolkit.found import Found


@for_editors("add")
@require_http_methods(["GET", "HEAD", "POST"])
def page(request: HttpRequest) -> HttpResponse:
    game, proposal = game_in(request), None
    initial: dict[str, Any]
    if request.method == "POST":
        proposal = _propose(request)
        if "place" in request.POST:
            if daily := _place(request, proposal):
                state = daily.get_review_display().lower()
                # The browser forgets its draft, unless that holds further boards.
                tag = "placed" if len(proposal.numbers) < 2 else ""
                messages.success(request, f"Your board is now {daily}. It is {state}.", tag)
                return redirect(page_of(daily))
            proposal.forget_what_was_seen()
        initial = request.POST.dict() | {"text": proposal.form.uploaded or request.POST.get("text")}
    else:
        initial = _starting_point(request, game)
    return desk_page(
        request,
        "own",
        f"Add a board: {game.name}",
        game=game,
        form=OwnBoardForm(game, initial=initial),
        proposal=proposal,
        tokens=initial.get("seen", ""),
        example=_fields_of(DailyBoard.objects.of(game).published().first()).get("text"),
        tool=_tool_of(game),
        size=min(game.daily_sizes.values()),
        longest=LONGEST_SIDE,
    )


@for_editors("add")
@require_POST
def live_verdict(request: HttpRequest) -> HttpResponse:
    proposal = _propose(request)
    return render(request, "admin/desk/verdict.html", {"proposal": proposal})


def _propose(request: HttpRequest) -> Proposal:
    form = OwnBoardForm(game_in(request), request.POST, request.FILES)
    return Proposal(form, request.POST.get("seen", ""))


def _tool_of(game: AnyGame) -> dict[str, object] | None:
    """What desk/drawing.js needs."""
    if not (tool := game.drawing_tool):
        return None
    return {
        "inks": [ink._asdict() for ink in tool.inks],
        "gap": tool.gap,
        "largestNumber": tool.largest_number,
        "isSquare": tool.is_square,
    }


def _starting_point(request: HttpRequest, game: AnyGame) -> dict[str, object]:
    """A board that was taken off, or the day in the address and, with `edit`, what is on it."""
    if is_key(pk := request.GET.get("replaced", "")):
        return _fields_of(ReplacedBoard.objects.filter(game=game.slug, pk=pk).first())
    try:
        day = date.fromisoformat(request.GET.get("day", ""))
    except ValueError:
        return {}
    daily = DailyBoard.objects.of(game).filter(day=day).first()
    seen = editing.Seen(game, day, editing.revision_of(daily))
    fields = _fields_of(daily if "edit" in request.GET else None)
    return fields | {"day": day, "seen": token_of(seen)}


def _fields_of(stored: DailyBoard | ReplacedBoard | None) -> dict[str, object]:
    if stored is None:
        return {}
    text = stored.rules.write_file([Found(stored.board)], "text")
    with language.for_players():  # Once saved, the title is shown as it stands.
        title = stored.title or stored.built_in_title
    return {"text": text, "title": title, "author": stored.author}


def _place(request: HttpRequest, proposal: Proposal) -> DailyBoard | None:
    if not request.user.has_perm("puzzles.change_dailyboard"):
        raise PermissionDenied
    seen = read_token(proposal.game, request.POST["place"])
    try:
        if not (proposal.is_valid and proposal.judged) or proposal.judged.verdict.problem:
            raise editing.EditError("Nothing was saved. The verdict below says why.")
        if not seen or proposal.form.cleaned_data["day"] not in (None, seen.day):
            raise editing.EditError("Nothing was saved: the button was for another day.")
        if seen.day <= clock.today():
            raise editing.EditError(f"Nothing was saved: the board of {seen.day} is published.")
        return editing.place(
            editor_of(request),
            seen,
            proposal.judged,
            title=proposal.label("title"),
            author=proposal.label("author"),
            action="Put an editor’s own board here",
        )
    except editing.EditError as error:
        messages.error(request, str(error))
        return None
