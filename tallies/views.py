from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from lampsite.core.pages import public_page, same_all_day
from tallies.counting import add_one
from tallies.events import events, is_event
from tallies.visitors import is_bot, is_cross_site


@public_page()
@same_all_day
def privacy(request: HttpRequest) -> HttpResponse:
    lockout_minutes = settings.AXES_COOLOFF_TIME // timedelta(minutes=1)
    context = {"events": events(), "lockout_minutes": lockout_minutes}
    return render(request, "tallies/privacy.html", context)


@csrf_exempt
@require_POST
def event(request: HttpRequest, name: str) -> HttpResponse:
    """Add one to a named event. A body, if one is sent, is never read."""
    if not is_event(name):
        return _refuse("There is no such tally. /privacy/ lists them all.", status=404)
    if is_cross_site(request):
        return _refuse("Only this site's own pages may send a tally.", status=403)
    if settings.LAMPSITE_TALLIES and not is_bot(request):
        add_one(name)
    return HttpResponse(status=204)


def _refuse(reason: str, status: int) -> HttpResponse:
    return HttpResponse(reason, status=status, content_type="text/plain; charset=utf-8")
