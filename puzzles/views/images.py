"""A published day's board, and later its answer, as an image. It is no page, and is not counted."""

from collections.abc import Callable
from datetime import date

from django.http import HttpRequest, HttpResponse, HttpResponseNotFound
from django.views.decorators.http import require_safe

from lampsite.core import clock, limits
from lampsite.core.memory import DayMemory
from puzzles.game.interface import AnyGame
from puzzles.play.published import is_published, published_puzzle
from puzzles.printing.previews import board_png, board_svg
from puzzles.views.playing import may_be_costly

_KINDS: dict[str, tuple[Callable[..., bytes], str]] = {
    "png": (board_png, "image/png"),
    "svg": (board_svg, "image/svg+xml"),
}
_drawn: DayMemory[tuple[AnyGame, date, str, bool], bytes] = DayMemory(most=512)


@require_safe
@may_be_costly
def board(
    request: HttpRequest, game: AnyGame, kind: str, day: date | None = None, solved: bool = False
) -> HttpResponse:
    """With no `day`, today's."""
    shown = day or clock.today()
    if not is_published(shown) or (solved and shown == clock.today()):
        # A newsletter may ask early, and no cache may go on refusing once the image is there.
        return HttpResponseNotFound(headers={"Cache-Control": "no-store"})
    draw, content_type = _KINDS[kind]
    if not (image := _drawn.get(key := (game, shown, kind, solved))):
        if refusal := limits.refuse_if_too_many(request):
            return refusal
        image = _drawn.keep(key, draw(published_puzzle(game, shown), solved=solved))
    # A published board is frozen, so others may keep it too.
    lifetime = "public, max-age=86400" if day else "no-cache, max-age=0"
    return HttpResponse(image, content_type, headers={"Cache-Control": lifetime})
