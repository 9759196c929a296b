"""`/healthz`: whether players can be served, and how well the schedule is stocked."""

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from lampsite.core import clock
from lampsite.core.middleware import Handler, content_security_policy
from puzzles import schedule
from puzzles.toolkit.errors import GenerationError


def answer_health_checks(get_response: Handler) -> Handler:
    """Load balancers ask by address over plain HTTP, so this comes before host and HTTPS checks."""

    def middleware(request: HttpRequest) -> HttpResponse:
        return health(request) if request.path_info == "/healthz" else get_response(request)

    return middleware


@content_security_policy
@never_cache
@require_safe
def health(request: HttpRequest) -> HttpResponse:
    report: dict[str, object] = {"database": "ok", "days_stocked": None, "last_scheduled": None}
    try:
        report["days_stocked"] = schedule.days_stocked()
        report["last_scheduled"] = schedule.last_success()
        # A player's request would make a missing board, but a balancer told 503 sends none.
        if clock.today() >= settings.LAMPSITE_FIRST_DAY:
            schedule.ensure_day(clock.today())
    except DatabaseError:
        connection.close()
        report["database"] = "unavailable"
    except GenerationError:
        pass
    else:
        return JsonResponse({"status": "ok"} | report)
    return JsonResponse({"status": "down"} | report, status=503)
