"""A whole Lampsite in real processes, on a data folder of its own.

    site = Site(tmp_path)
    with site.serve() as server:
        server.get("/").text          # or give `server.url` to a browser

A site's processes run on the real clock, so its No. 1 is set a few days before the real today.
"""

import atexit
import functools
import http.client
import itertools
import json
import os
import re
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

import psutil
import psycopg

from tests.services.processes import Process, is_site_setting, wait_until

PROJECT = Path(__file__).resolve().parents[2]
_TODAY = datetime.now(UTC).date()  # Once, so that sites agree even if midnight passes.
PROGRAM = (sys.executable, "-m", "lampsite")
BROWSER = "Mozilla/5.0 (X11; Linux x86_64) Gecko/20100101 Firefox/140.0"


class Site:
    """Keyword arguments are environment settings, such as DATABASE_URL. Empty means the default."""

    def __init__(self, folder, *, days_old=3, program=PROGRAM, **settings):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.data_folder = self.folder / "data"
        self.program = list(program)
        self.days_old = days_old
        self.environment = {
            **{name: value for name, value in os.environ.items() if not is_site_setting(name)},
            "DJANGO_SETTINGS_MODULE": "lampsite.settings",
            "LAMPSITE_DATA_DIR": str(self.data_folder),
            "LAMPSITE_FIRST_DAY": str(_TODAY - timedelta(days_old)),
        } | {name: str(value) for name, value in settings.items()}
        self._numbers = itertools.count(1)

    def run(self, *arguments, check=True, **options):
        """Run a command to its end."""
        done = subprocess.run(
            [*self.program, *map(str, arguments)],
            env=self.environment,
            cwd=self.folder,
            capture_output=True,
            text=True,
            timeout=300,
            **options,
        )
        assert not (check and done.returncode), done.stderr
        return done

    def python(self, code):
        """Run code in Django's shell, with every model imported, and give back what it prints."""
        return self.run("shell", "--verbosity=0", "--command", code).stdout.strip()

    def start(self, *arguments, kind=Process):
        """Start a command in the background."""
        log_file = self.folder / f"{arguments[0]}-{next(self._numbers)}.log"
        return kind([*self.program, *arguments], log_file, env=self.environment, cwd=self.folder)

    def serve(self, *arguments, only=(), first_run=False):
        """Start `serve` and wait until it is up. `only=["web"]` spares the CPU a year's boards.

        Unless a `first_run` is wanted, a new site starts with static files and SQLite's tables.
        """
        if not first_run and self.program == list(PROGRAM):
            self._skip_first_run()
        parts = [f"--only={part}" for part in only]
        server = self.start("serve", "--port=0", *parts, *arguments, kind=Server)
        server.wait_until(lambda: "Ctrl+C" in server.log(), "the site is up")
        return server

    def _skip_first_run(self):
        prepared = _prepared_data_folder()
        static, database = self.data_folder / "static", self.data_folder / "lampsite.sqlite3"
        self.data_folder.mkdir(0o700, exist_ok=True)
        if not static.exists():
            shutil.copytree(prepared / static.name, static)
            if not (database.exists() or self.environment.get("DATABASE_URL")):
                shutil.copy(prepared / database.name, database)

    def worker(self):
        """A worker with no beat: it does only what it is sent."""
        return self.serve(only=["worker"])

    def query(self, sql):
        """Rows straight from the site's database."""
        if url := self.environment.get("DATABASE_URL"):
            connection = psycopg.connect(url, autocommit=True)
        else:
            file = self.data_folder / "lampsite.sqlite3"
            connection = sqlite3.connect(file, timeout=20, isolation_level=None)
        with closing(connection):
            cursor = connection.execute(sql)
            return cursor.fetchall() if cursor.description else []


@functools.cache
def _prepared_data_folder():
    site = Site(tempfile.mkdtemp(prefix="lampsite-prepared-"))
    atexit.register(shutil.rmtree, site.folder)
    site.run("migrate")
    site.python("from lampsite.operations import staticfiles; staticfiles.collect_if_changed()")
    return site.data_folder


class Reply(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def text(self):
        return self.body.decode()

    def json(self):
        return json.loads(self.body)


class Server(Process):
    """A running `lampsite serve`."""

    tls_context = None

    @property
    def url(self):
        """Such as http://127.0.0.1:41234, with no slash at the end."""
        return re.search(r"running at (\S+)/", self.log())[1]

    @property
    def port(self):
        return urlsplit(self.url).port

    def part(self, name):
        """The process that runs `web`, `worker` or `beat`, or None while there is none."""
        for child in psutil.Process(self.popen.pid).children():
            with suppress(psutil.NoSuchProcess):
                if name in child.cmdline():
                    return child
        return None

    def request(self, method, path, body=None, headers=None):
        """One request, with redirects not followed. A body that is an iterator goes chunked."""
        if self.tls_context:
            connection = http.client.HTTPSConnection(
                "127.0.0.1", self.port, timeout=60, context=self.tls_context
            )
        else:
            connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        with closing(connection):
            connection.request(method, path, body, {"User-Agent": BROWSER} | (headers or {}))
            response = connection.getresponse()
            return Reply(response.status, response.headers, response.read())

    def get(self, path, headers=None):
        return self.request("GET", path, headers=headers)

    def get_patiently(self, path):
        """As a browser would, ask again for as long as the page says to."""
        return wait_until(lambda: (reply := self.get(path)).status != 202 and reply, "it is ready")

    def health(self):
        """A finished health check: on a busy machine, one may run out of time."""
        finished = lambda reply: "no-answer" not in reply.json()["warnings"] and reply  # noqa: E731
        return wait_until(lambda: finished(self.get("/healthz")), "a health check ends")

    def post(self, path, form=None, headers=None):
        kind = {"Content-Type": "application/x-www-form-urlencoded"}
        return self.request("POST", path, urlencode(form or {}), kind | (headers or {}))

    def log_in(self, password, headers=None):
        """Send the desk's login form, as `editor`."""
        form = self.get("/admin/login/", headers)
        token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', form.text)[1]
        fields = {"csrfmiddlewaretoken": token, "username": "editor", "password": password}
        cookie = form.headers["Set-Cookie"].partition(";")[0]
        return self.post("/admin/login/", fields, {"Cookie": cookie} | (headers or {}))

    def status(self, path):
        """The status of a GET, or None while nothing answers."""
        with suppress(OSError, http.client.HTTPException):
            return self.get(path).status
        return None
