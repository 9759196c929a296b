"""A real PostgreSQL and a real Redis, each on a free loopback port and a scratch folder."""

import itertools
import os
import shutil
import signal
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import psycopg
import redis

from tests import needs
from tests.services.processes import Process, free_port, is_listening


def make_certificate(folder):
    """One for 127.0.0.1 that is its own authority, and its key."""
    certificate, key = folder / "certificate.pem", folder / "key.pem"
    openssl = needs.program("openssl", install="apt-get install openssl")
    request = ["req", "-x509", "-nodes", "-newkey", "rsa:2048", "-subj", "/CN=example.org"]
    request += ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate]
    subprocess.run([openssl, *request], check=True, capture_output=True)
    return certificate, key


class _Server:
    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="lampsite-server-"))
        self.port = free_port()
        self.prepare()
        self.start()
        return self

    def __exit__(self, *exception):
        self.stop()
        shutil.rmtree(self.folder)

    def prepare(self):
        pass


class Redis(_Server):
    """`with Redis() as redis:` gives `redis.url`. It keeps nothing across a stop and a start."""

    def __init__(self):
        self.program = needs.program("redis-server", install="apt-get install redis-server")

    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    def listening_options(self):
        return ["--port", self.port]

    def start(self):
        command = [self.program, "--bind", "127.0.0.1", "--save", "", *self.listening_options()]
        self.process = Process(command, self.folder / "log", cwd=self.folder)
        self.process.wait_until(lambda: is_listening(self.port), "Redis listens")

    def stop(self):
        self.process.stop(signal.SIGKILL)

    def connections_so_far(self):
        with redis.from_url(self.url) as client:
            return client.info()["total_connections_received"]

    def freeze(self):
        self.process.popen.send_signal(signal.SIGSTOP)

    def thaw(self):
        self.process.popen.send_signal(signal.SIGCONT)


class RedisOverTls(Redis):
    """Only a client that is given `redis.certificate` has reason to trust it."""

    @property
    def url(self):
        return f"rediss://127.0.0.1:{self.port}/0"

    def prepare(self):
        self.certificate, self.key = make_certificate(self.folder)

    def listening_options(self):
        files = ["--tls-cert-file", self.certificate, "--tls-key-file", self.key]
        return ["--port", 0, "--tls-port", self.port, "--tls-auth-clients", "no", *files]


class Postgres(_Server):
    """`with Postgres() as postgres:`, then `postgres.new_database()` gives a DATABASE_URL."""

    def __init__(self):
        # Debian keeps the server's programs off the PATH.
        folders = [os.environ["PATH"], *map(str, Path("/usr/lib/postgresql").glob("*/bin"))]
        initdb = needs.program(
            "initdb", install="apt-get install postgresql", path=os.pathsep.join(folders)
        )
        self.programs = Path(initdb).resolve().parent
        self.user = "nobody" if os.geteuid() == 0 else None  # It refuses to run as root.
        self.numbers = itertools.count(1)

    def prepare(self):
        if self.user:
            shutil.chown(self.folder, self.user)
        options = ["--username=lampsite", "--auth=trust", "--encoding=UTF8", "--no-locale"]
        subprocess.run(
            [self.programs / "initdb", "--no-sync", *options, "data"],
            cwd=self.folder,
            user=self.user,
            check=True,
            capture_output=True,
        )

    def url(self, name="postgres"):
        return f"postgres://lampsite@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        name = f"site_{next(self.numbers)}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def start(self):
        command = [self.programs / "postgres", "-D", "data", "-h", "127.0.0.1", "-p", self.port]
        command += ["-k", "", "-F"]  # no Unix socket, no fsync
        self.process = Process(command, self.folder / "log", cwd=self.folder, user=self.user)
        self.process.wait_until(self._answers, "PostgreSQL answers")

    def stop(self):
        self.process.stop(signal.SIGINT)  # Cuts off its clients in mid-transaction.

    @contextmanager
    def stopped(self):
        self.stop()
        try:
            yield
        finally:
            self.start()

    @contextmanager
    def frozen(self):
        """Its connections stay open, and nothing answers on them."""
        self._signal_all(signal.SIGSTOP)
        try:
            yield
        finally:
            self._signal_all(signal.SIGCONT)

    def _signal_all(self, number):
        self.process.popen.send_signal(number)
        for process in self.process.family():
            with suppress(psutil.NoSuchProcess):
                process.send_signal(number)

    def _answers(self):
        try:
            psycopg.connect(self.url()).close()
        except psycopg.OperationalError:
            return False
        return True
