import logging
import multiprocessing
import os
import shlex
import shutil
import signal
import ssl
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import Any, NoReturn

from django.conf import settings
from django.contrib.auth.models import User
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connections
from whitenoise.storage import MissingFileError

from lampsite.core import clock
from lampsite.operations import (
    accounts,
    database,
    environment,
    history,
    staticfiles,
    theming,
    zones,
)
from lampsite.operations.serving.address import Address, AddressError, find_free
from lampsite.operations.serving.plan import PARTS, Plan, command_for
from lampsite.operations.serving.supervisor import STOP_SIGNALS
from puzzles.game.registry import games
from puzzles.schedule import dailies

logger = logging.getLogger(__name__)


class Command(BaseCommand):
    help = "Migrate, then run the web server, a worker that fills the schedule, and beat."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--host",
            default="127.0.0.1",
            help="where to listen; 0.0.0.0 lets other devices in (default: %(default)s)",
        )
        parser.add_argument(
            "--port", type=int, help="0 picks a free one (default: PORT if it is set, or else 8000)"
        )
        parser.add_argument(
            "--only",
            choices=PARTS,
            action="append",
            help="run just this part, for a site on several machines; may be repeated",
        )

    def handle(
        self, *args: Any, host: str, port: int | None, only: list[str], **options: Any
    ) -> NoReturn:
        parts = [part for part in PARTS if part in (only or PARTS)]
        address, tls_files = None, []
        if "web" in parts:
            tls_files = _check_web_settings()
            if port is None:
                port = environment.number("PORT", 8000, least=0, most=65535)
            try:
                address = find_free(host, port, "https" if tls_files else "http")
            except AddressError as error:
                raise CommandError(error) from error
        with _collecting_static_files() if address else nullcontext():
            database.migrate()
            accounts.make_first_editor()
            zones.keep_published_days(serving=True)
            history.warn_if_renumbered()
            _make_todays_boards()
            history.remember_if_new()
        if address:
            theming.check_slots()
        greeting = _greeting(parts, address)
        _become_supervisor(
            Plan(parts, address, settings.LAMPSITE_WEB_PROCESSES, tls_files, greeting)
        )


@contextmanager
def _collecting_static_files() -> Iterator[None]:
    """In a process of its own, because on a first run it takes as long as migrating does."""
    collector = multiprocessing.get_context("fork").Process(target=_collect)
    collector.start()
    try:
        yield
    finally:
        collector.join()
    if collector.exitcode:
        raise CommandError(f"The static files could not be collected in {settings.STATIC_ROOT}.")


def _collect() -> None:
    try:
        staticfiles.collect_if_changed()
    except MissingFileError as error:  # Only a theme's styles can name a file that is not there.
        sys.exit(f"LAMPSITE_THEME_DIR: {error}")


def _make_todays_boards() -> None:
    """So that no first player waits for one. The worker makes all the others."""
    day = max(clock.today(), settings.LAMPSITE_FIRST_DAY)
    for game in games():
        try:
            dailies.ensure_board(game, day)
        except Exception:
            logger.exception("Making the %s board of %s failed.", game.name, day)


def _check_web_settings() -> list[str]:
    """Refuse what would expose the site or lock everyone out. Returns the TLS files, if any."""
    certificate, key = settings.LAMPSITE_TLS_CERT, settings.LAMPSITE_TLS_KEY
    if settings.DEBUG:
        raise CommandError("LAMPSITE_DEBUG is for `runserver` only. Unset it to serve the site.")
    if not (certificate or key):
        if settings.LAMPSITE_HTTPS and not settings.LAMPSITE_PROXIES:
            raise CommandError(
                "LAMPSITE_HTTPS is on, but nothing provides HTTPS. Set LAMPSITE_PROXIES=1 behind "
                "a proxy, or else LAMPSITE_TLS_CERT and LAMPSITE_TLS_KEY."
            )
        return []
    if not (certificate and key):
        raise CommandError("LAMPSITE_TLS_CERT and LAMPSITE_TLS_KEY go together. Set both.")
    try:
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(certificate, key, password="")
    except ssl.SSLError:
        raise CommandError(
            "LAMPSITE_TLS_CERT and LAMPSITE_TLS_KEY do not make a pair. "
            "Set them to a PEM certificate and its unencrypted key."
        ) from None
    return [str(certificate), str(key)]


def _greeting(parts: list[str], address: Address | None) -> str:
    if address is None:
        return f"Lampsite is running: {' and '.join(parts)}. Ctrl+C stops it."
    path = f"{settings.SITE_PATH}/"
    lines = [f"Lampsite is running at {address.url()}{path[1:]}"]
    lines += [f"On this network it is at {url}{path[1:]}" for url in address.network_urls()]
    if settings.SITE_ORIGIN:
        lines.append(f"Its public address is {settings.SITE_ORIGIN}{path}")
    lines.append(f"Its data folder is {settings.DATA_DIR}")
    if not User.objects.filter(is_staff=True).exists():
        desk = f"{path}admin/"
        lines.append(f"The editors' desk at {desk} has no account yet. To make the first one, run:")
        lines.append(f"    {_own_command()} createsuperuser")
        lines.append(f"With no terminal, set {accounts.PASSWORD} and start the site again.")
    return "\n".join([*lines, "Ctrl+C stops the site."])


def _own_command() -> str:
    """How to run `lampsite` on this site from another terminal."""
    script = shutil.which("lampsite", path=os.path.dirname(sys.executable))  # noqa: PTH120
    if script is None:
        words = [sys.executable, "-m", "lampsite"]
    else:
        words = ["lampsite" if script == shutil.which("lampsite") else script]
    if environment.text("LAMPSITE_DATA_DIR"):
        return f"LAMPSITE_DATA_DIR={shlex.join([str(settings.DATA_DIR), *words])}"
    return shlex.join(words)


def _become_supervisor(plan: Plan) -> NoReturn:
    """Replace this process, keeping its id, so that Django's memory is given back."""
    connections.close_all()
    sys.stdout.flush()
    signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)  # until the supervisor can take them
    plan.hand_down()
    command = command_for("supervisor", "lampsite", "serve")
    os.execv(command[0], command)
