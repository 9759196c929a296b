"""An editor's own board: pasted, uploaded or drawn, judged as it changes, and put on a day."""

import json
from datetime import date
from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from lampsite.core import clock
from puzzles.admin.forms import OwnBoardForm
from puzzles.admin.lookups import is_key
from puzzles.admin.pages import desk_page, editor_of, for_editors, game_in, page_of
from puzzles.admin.proposals import Proposal, read_token, token_of
from puzzles.editing import changes, labels
from puzzles.engine.board import Labelled
from puzzles.game.interface import AnyGame
from puzzles.game.notation import LONGEST_SIDE
from puzzles.models import DailyBoard, ReplacedBoard


@for_editors("add")
@require_http_methods(["GET", "HEAD", "POST"])
def page(request: HttpRequest) -> HttpResponse:
    game, proposal, unsaved = game_in(request), None, ""
    if request.method == "POST":
        fields = _posted(request)
        proposal = _propose(request, fields)
        fields["text"] = proposal.form.uploaded or fields.get("text", "")
        if proposal.form.uploaded:
            fields.pop("subject", None)
        if proposal.is_waiting:
            unsaved = fields.get("place", "")
        elif "place" in fields:
            try:
                return _place(request, proposal, fields["place"])
            except changes.EditError as error:
                messages.error(request, str(error))
                if isinstance(error, changes.OvertakenError):
                    fields |= _caught_up(proposal)
                    proposal = _propose(request, fields)
    else:
        fields = _starting_point(request, game)
    return desk_page(
        request,
        "own",
        f"Add a board: {game.name}",
        game=game,
        form=OwnBoardForm(game, initial=fields),
        proposal=proposal,
        unsaved=unsaved,
        tokens=fields.get("seen", ""),
        example=_fields_of(DailyBoard.objects.of(game).published().first()).get("text"),
        tool=game.drawing_tool and game.drawing_tool.as_json(),
        size=min(game.maker.daily_sizes.values()),
        longest=LONGEST_SIDE,
    )


@for_editors("add")
@require_POST
def live_verdict(request: HttpRequest) -> HttpResponse:
    proposal = _propose(request, request.POST.dict())
    return render(request, "admin/desk/verdict.html", {"proposal": proposal})


def _posted(request: HttpRequest) -> dict[str, Any]:
    """The form, without what belongs to another game or to another of its boards."""
    fields: dict[str, Any] = request.POST.dict()
    if "from_another_game" in fields:
        fields |= {"seen": "", "opened": ""}
    # Only without JavaScript, where the verdict on show may be for another board.
    if fields.get("subject") or "image" in request.FILES:
        fields.pop("place", None)
    if fields.get("shown") not in (None, fields.get("which")):
        fields |= dict.fromkeys(labels.LABELS, "") | {"day": request.GET.get("day", "")}
        fields.pop("place", None)
    return fields


def _propose(request: HttpRequest, fields: dict[str, Any]) -> Proposal:
    return Proposal(request, OwnBoardForm(game_in(request), fields, request.FILES))


def _caught_up(proposal: Proposal) -> dict[str, str]:
    """After a conflict: the day as it is now, with this editor's changes on top."""
    if not proposal.edited:
        return {"seen": ""}
    now = _opened(proposal.edited)
    kept = now | {"drawn": ""} if proposal.keeps_the_board else {"opened": now["opened"]}
    return kept | proposal.labels | {"seen": ""}


def _starting_point(request: HttpRequest, game: AnyGame) -> dict[str, Any]:
    """A board that was taken off, or the day in the address and, with `edit`, what is on it."""
    if is_key(pk := request.GET.get("replaced", "")):
        return _fields_of(ReplacedBoard.objects.filter(game=game.slug, pk=pk).first())
    try:
        day = date.fromisoformat(request.GET.get("day", ""))
    except ValueError:
        return {}
    daily = DailyBoard.objects.of(game).filter(day=day).first()
    seen = changes.Seen(game, day, changes.revision_of(daily))
    fields = _opened(daily) if daily and "edit" in request.GET else {}
    return fields | {"day": day, "seen": token_of(seen)}


def _fields_of(stored: DailyBoard | ReplacedBoard | None) -> dict[str, str]:
    if stored is None:
        return {}
    text = stored.get_game().formats.write([Labelled(stored.board)], "text")
    return labels.as_shown(stored) | {"text": text}


def _opened(daily: DailyBoard) -> dict[str, str]:
    fields = _fields_of(daily)
    return fields | {"opened": json.dumps(fields | {"day": str(daily.day)})}


def _place(request: HttpRequest, proposal: Proposal, token: str) -> HttpResponse:
    if not request.user.has_perm("puzzles.change_dailyboard"):
        raise PermissionDenied
    seen, judged = read_token(proposal.game, token), proposal.judged
    if not (proposal.is_valid and judged) or judged.verdict.problem:
        raise changes.EditError("Nothing was saved. The verdict below says why.")
    if not seen or proposal.form.cleaned_data["day"] not in (None, seen.day):
        raise changes.EditError("Nothing was saved: the button was for another day.")
    if seen.day <= clock.today():
        raise changes.EditError(f"Nothing was saved: the board of {seen.day} is published.")
    action = "Put an editor’s own board here"
    daily = changes.place(editor_of(request), seen, judged, action=action, **proposal.labels)
    state = daily.get_review_display().lower()
    # The browser forgets its draft or, if that holds further boards, this one's labels.
    tag = "placed" if len(proposal.numbers) < 2 else "placed-one"
    messages.success(request, f"Your board is now {daily}. It is {state}.", tag)
    return redirect(page_of(daily))
