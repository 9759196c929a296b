from datetime import timedelta

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe

from lampsite.core import clock
from lampsite.core.pages import public_page, same_all_day
from puzzles.game.interface import AnyGame
from tallies.counting import add_one
from tallies.events import events, is_event, timed_names
from tallies.models import Tally
from tallies.times import LEAST_OTHERS, Times, all_names_of
from tallies.visitors import is_bot, is_cross_site


@public_page()
@same_all_day
def privacy(request: HttpRequest) -> HttpResponse:
    lockout_minutes = settings.AXES_COOLOFF_TIME // timedelta(minutes=1)
    context = {"events": events(), "timed_names": timed_names(), "lockout_minutes": lockout_minutes}
    return render(request, "tallies/privacy.html", context)


@csrf_exempt
@require_POST
def event(request: HttpRequest, name: str) -> HttpResponse:
    """Add one to a named event. A body, if one is sent, is never read."""
    if not is_event(name):
        listed = reverse("tallies:privacy")
        return _refuse(f"There is no such tally. {listed} lists them all.", status=404)
    if is_cross_site(request):
        return _refuse("Only this site's own pages may send a tally.", status=403)
    if settings.LAMPSITE_TALLIES and not is_bot(request):
        add_one(name)
    return HttpResponse(status=204)


@require_safe
@never_cache
def todays_times(request: HttpRequest, game: AnyGame) -> HttpResponse:
    """Solves in each band, once they are too many to tell of any one player."""
    if not settings.LAMPSITE_SOLVE_TIMES:
        raise Http404
    tallies = Tally.objects.filter(day=clock.today(), name__in=all_names_of(game))
    times = Times.of(game, dict(tallies.values_list("name", "count")))
    return JsonResponse({"counts": times.counts if times.solves >= LEAST_OTHERS else []})


def _refuse(reason: str, status: int) -> HttpResponse:
    return HttpResponse(reason, status=status, content_type="text/plain; charset=utf-8")
