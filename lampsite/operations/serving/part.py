"""One of the supervisor's children. Each imports only what it needs, to keep memory low."""

import logging
import os
import resource
import signal
import sys
import threading
import warnings
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from lampsite.operations.logformat import Formatter
from lampsite.operations.serving.plan import Plan

_CONNECTIONS_PER_PROCESS = 4096
# An HTTP/2 connection is pinged after this silence, and dropped if that goes unanswered as long.
SECONDS_TO_PING = 30


def run_web(plan: Plan) -> None:
    from granian import Granian
    from granian.constants import Interfaces, SSLProtocols
    from granian.http import HTTP2Settings
    from granian.log import LogLevels

    assert plan.address is not None
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 2 * _CONNECTIONS_PER_PROCESS), hard))
    certificate, key = map(Path, plan.tls_files) if plan.tls_files else (None, None)
    Granian(
        "lampsite.wsgi",
        address=plan.address.ip,
        port=plan.address.port,
        interface=Interfaces.RSGI,
        workers=plan.web_processes,
        backpressure=_CONNECTIONS_PER_PROCESS,
        websockets=False,
        http2_settings=HTTP2Settings(
            keep_alive_interval=1000 * SECONDS_TO_PING, keep_alive_timeout=SECONDS_TO_PING
        ),
        log_level=LogLevels.error,
        respawn_failed_workers=True,
        workers_kill_timeout=2,
        ssl_cert=certificate,
        ssl_key=key,
        ssl_protocol_min=SSLProtocols.tls12,
    ).serve(target_loader=load_site, wrap_loader=False)


def load_site() -> Callable[..., Any]:
    from lampsite.wsgi import application  # isort: skip (it sets Django up)
    from django.urls import reverse

    from lampsite.operations import database
    from lampsite.operations.serving.gateway import Gateway

    reverse("puzzles:home")  # Imports every view now, so that no player waits for that.
    database.keep_readable()
    return Gateway(application)


def run_worker() -> None:
    from lampsite.celery import app

    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # Its chatter; its log goes to standard error.
    os.nice(5)  # Players come before next year's boards.
    os.environ["CELERY_SKIP_CHECKS"] = "1"  # `serve` has just run them.
    # Its advice, --uid, is no option of ours, and root is usual in a container.
    warnings.filterwarnings("ignore", "You're running the worker with superuser privileges")
    # Celery's command line would load 10 MB that only its shell needs.
    worker = app.Worker(
        quiet=True, without_mingle=True, without_gossip=True, without_heartbeat=True
    )
    worker.start()
    sys.exit(worker.exitcode)


def run_beat() -> None:
    """It sends tasks by name, so it needs the settings but none of the site."""
    from celery import Celery
    from celery.beat import Service

    stderr = logging.StreamHandler()
    stderr.setFormatter(Formatter())
    logging.basicConfig(handlers=[stderr])
    app = Celery("lampsite", fixups=[])  # Its one fixup would set Django up.
    app.config_from_object(os.environ["DJANGO_SETTINGS_MODULE"], namespace="CELERY")
    Service(app, scheduler_cls=app.conf.beat_scheduler).start()


def die_with_supervisor() -> None:
    """Standard input is a pipe from the supervisor, which closes however that process ends."""
    os.read(0, 1)
    os.killpg(0, signal.SIGKILL)


def main() -> None:
    threading.Thread(target=die_with_supervisor, daemon=True).start()
    match sys.argv[-1]:
        case "web":
            run_web(Plan.inherited())
        case "worker":
            run_worker()
        case "beat":
            run_beat()


if __name__ == "__main__":
    main()
