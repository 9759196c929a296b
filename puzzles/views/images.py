"""A published day's unsolved board as an image. It is not a page, and is not counted."""

from datetime import date

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from lampsite.core import limits
from lampsite.core.memory import DayMemory
from puzzles.game.interface import AnyGame
from puzzles.play.published import published_puzzle
from puzzles.printing.previews import board_png, board_svg
from puzzles.views.playing import may_be_costly

_KINDS = {"png": (board_png, "image/png"), "svg": (board_svg, "image/svg+xml")}
_drawn: DayMemory[tuple[AnyGame, date, str], bytes] = DayMemory(most=128)


@require_safe
@may_be_costly
def board(request: HttpRequest, game: AnyGame, day: date, kind: str) -> HttpResponse:
    puzzle = published_puzzle(game, day)
    draw, content_type = _KINDS[kind]
    if not (image := _drawn.get((game, day, kind))):
        if refusal := limits.refuse_if_too_many(request):
            return refusal
        image = _drawn.keep((game, day, kind), draw(puzzle))
    # A published board is frozen, so others may keep it too.
    return HttpResponse(image, content_type, headers={"Cache-Control": "public, max-age=86400"})
