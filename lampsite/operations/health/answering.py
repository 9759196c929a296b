"""An answer in good time, whatever the database does.

The checks run on a thread of their own, one round at a time, and requests share a round. So a
frozen database holds that one thread, and a request waits only until the round is overdue.
"""

import logging
import math
import threading
import time

from django.db import connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import get_script_prefix, set_script_prefix
from django.utils.log import log_response
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from lampsite.core.middleware import Handler, content_security_policy
from lampsite.operations.health.checking import Findings, examine

PATH = "/healthz"
# What the gateway puts in the WSGI environ.
ARRIVED = "lampsite.arrived"  # time.monotonic() before any wait in a queue
THREADS_STUCK = "lampsite.threads_stuck"  # whether all the threads that serve players are
SECONDS_TO_ANSWER = 1.5

logger = logging.getLogger(__name__)


class _Round(threading.Thread):
    def __init__(self) -> None:
        super().__init__(name="health", daemon=True)
        self.findings = Findings()
        self.due, self.ended = time.monotonic() + SECONDS_TO_ANSWER, math.inf
        self._script_prefix = get_script_prefix()
        self.start()

    def run(self) -> None:
        set_script_prefix(self._script_prefix)
        try:
            examine(self.findings)
        finally:
            self.ended = time.monotonic()
            # Each round connects afresh, so that no cache of SQLite's hides a damaged file.
            connection.close()


class _Health:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._round: _Round | None = None
        self._logged: list[str] = []

    def answer(self, request: HttpRequest) -> HttpResponse:
        arrived = request.META.get(ARRIVED) or time.monotonic()
        with self._lock:
            if self._round is None or self._round.ended < arrived:
                self._round = _Round()
            shared = self._round
        shared.join(max(shared.due - time.monotonic(), 0))
        overdue, stuck = shared.ended == math.inf, request.META.get(THREADS_STUCK, False)
        report = shared.findings.report(overdue=overdue, threads_stuck=stuck)
        causes = [*shared.findings.causes]
        if stuck:
            causes.append("Every thread that serves players is stuck")
        elif overdue and report["status"] != "ok":
            causes.append(f"The checks did not end within {SECONDS_TO_ANSWER} s")
        if causes and causes != self._logged:
            logger.error("The health check found trouble. %s", "\n".join(causes))
        self._logged = causes
        response = JsonResponse(report, status=503 if report["status"] == "down" else 200)
        # Or Django would log every poll as an error, with no cause.
        log_response("Health", response=response, request=request, level="debug")
        return response


def answer_health_checks(get_response: Handler) -> Handler:
    """Load balancers ask by address over plain HTTP, so this comes before host and HTTPS checks."""
    health = content_security_policy(never_cache(require_safe(_Health().answer)))

    def middleware(request: HttpRequest) -> HttpResponse:
        return health(request) if request.path_info == PATH else get_response(request)

    return middleware
