"""The Dockerfile, compose.yaml and the Caddyfile, as far as they run with no Docker engine.

`.ci/run` runs this apart from the tests, because it downloads every dependency and needs root.
"""

import http.client
import json
import os
import re
import shutil
import signal
import ssl
import subprocess
from contextlib import closing

import psutil
import pytest

from tests import needs
from tests.services.image import Image
from tests.services.processes import Process, free_port, is_listening
from tests.services.servers import Postgres, Redis
from tests.services.site import PROJECT, Server, Site

# The two examples of .env in the docs, so that those are what is checked.
BASIC, WITH_SERVICES = re.findall(
    r"```ini\n(.*?)```", (PROJECT / "docs/deploying.md").read_text(), re.DOTALL
)
PASSWORD = "seven lamps in a row"


def tool(name):
    return needs.program(name, install=".ci/tools.sh, then put .ci/tools/bin on the PATH")


def compose_config(folder, settings):
    shutil.copy(PROJECT / "compose.yaml", folder)
    (folder / ".env").write_text(settings.replace("PASSWORD=\n", f"PASSWORD='{PASSWORD}'\n"))
    command = [tool("docker-compose"), "config", "--format=json"]
    return subprocess.run(command, cwd=folder, env={}, capture_output=True, text=True)


def services_of(folder, settings):
    done = compose_config(folder, settings)
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)["services"]


@pytest.fixture
def services(tmp_path):
    return services_of(tmp_path, BASIC.replace("puzzles.example.org", "127.0.0.1"))


@pytest.fixture(scope="module")
def image(tmp_path_factory):
    assert os.geteuid() == 0, "The replay mounts a layer and changes user, so run it as root."
    with Image(tmp_path_factory.mktemp("image")) as image:
        image.build()
        yield image


@pytest.fixture
def site(image, services, tmp_path):
    """A container with compose.yaml's settings and a new data volume."""
    subprocess.run(["find", image.files / "data", "-mindepth", "1", "-delete"], check=True)
    site = Site(tmp_path, program=image.container())
    own = {"PORT": str(free_port()), "LAMPSITE_FIRST_DAY": site.environment["LAMPSITE_FIRST_DAY"]}
    site.environment = image.environment | services["site"]["environment"] | own
    return site


def serve(image, site):
    server = site.start(*image.command, "--host=127.0.0.1", kind=Server)
    server.wait_until(lambda: "Ctrl+C" in server.log(), "the site is up")
    return server


class Caddy(Server):
    """The Caddyfile on free loopback ports, with a certificate that it signs itself."""

    port = None

    def __init__(self, folder, **settings):
        self.port, self.plain_port = free_port(), free_port()
        local = "local_certs\ndefault_bind 127.0.0.1\n"
        ports = f"http_port {self.plain_port}\nhttps_port {self.port}\n"
        written = (PROJECT / "Caddyfile").read_text()
        (folder / "Caddyfile").write_text(written.replace("{\n", f"{{\n{local}{ports}", 1))
        options = {"cwd": folder, "env": {"HOME": str(folder)} | settings}

        # Before it starts: it must ask no authority, and change nothing on this machine.
        config = json.loads(subprocess.check_output([tool("caddy"), "adapt"], **options))
        apps = config["apps"]
        [policy], [server] = apps["tls"]["automation"]["policies"], apps["http"]["servers"].values()
        assert policy["issuers"] == [{"module": "internal"}]
        assert apps["pki"]["certificate_authorities"]["local"]["install_trust"] is False
        assert (config["admin"], server["listen"]) == (
            {"disabled": True},
            [f"127.0.0.1:{self.port}"],
        )

        super().__init__([tool("caddy"), "run"], folder / "caddy.log", **options)
        self.wait_until(lambda: "certificate obtained" in self.log(), "it has a certificate")
        self.wait_until(lambda: is_listening(self.port), "Caddy listens")
        self.tls_context = ssl.create_default_context(cafile=next(folder.rglob("root.crt")))


def test_hadolint_finds_nothing():
    subprocess.run(
        [tool("hadolint"), "--failure-threshold=style", PROJECT / "Dockerfile"], check=True
    )


def test_the_caddyfile_is_formatted():
    formatted = subprocess.check_output([tool("caddy"), "fmt", PROJECT / "Caddyfile"], text=True)
    assert formatted == (PROJECT / "Caddyfile").read_text()


def test_compose_opens_only_caddy_to_the_world(tmp_path):
    assert set(services_of(tmp_path, BASIC)) == {"site", "backup", "caddy"}
    services = services_of(tmp_path, BASIC + WITH_SERVICES)
    assert set(services) == {"site", "backup", "caddy", "postgres", "redis"}
    assert [name for name, service in services.items() if "ports" in service] == ["caddy"]
    site, postgres = services["site"]["environment"], services["postgres"]["environment"]
    assert site == services["backup"]["environment"]
    assert site["PGPASSWORD"] == postgres["POSTGRES_PASSWORD"] == PASSWORD
    assert f"UPSTREAM:site:{site['PORT']}" in (PROJECT / "Caddyfile").read_text()


def test_compose_asks_for_the_domain(tmp_path):
    assert "Set DOMAIN in .env" in compose_config(tmp_path, "").stderr


def test_the_image_runs_unprivileged_and_can_write_only_its_data(site):
    assert site.run("id", "-u").stdout.strip() != "0"
    folders = ["/data", "/tmp", "/var/tmp", "/opt/lampsite", "/backups", "/"]
    writable = site.run("find", *folders, "-maxdepth", "0", "-writable").stdout
    assert writable == "/data\n"


def test_a_site_behind_caddy_from_its_first_start_to_a_restore(image, site, services, tmp_path):
    assert site.run(*image.health_check, check=False).returncode == 1
    upstream = f"127.0.0.1:{site.environment['PORT']}"
    host = {"Host": "127.0.0.1", "Origin": "https://127.0.0.1"}
    with Caddy(tmp_path, **services["caddy"]["environment"], UPSTREAM=upstream) as caddy:
        with serve(image, site) as server:
            page = caddy.get("/", host)
            assert 'role="grid"' in page.text
            assert "max-age" in page.headers["Strict-Transport-Security"]
            assert caddy.get(re.search(r'/static/[^"]+\.css', page.text)[0], host).status == 200
            assert caddy.log_in(PASSWORD, host).status == 302
            # A body this large goes through a temporary file on its way to the CSRF check.
            assert caddy.request("POST", "/admin/", b"x" * 5_000_000, host).status == 403
            server.wait_until(lambda: server.health().json()["days_stocked"], "tomorrow is made")
            site.run(*image.health_check)

            backup = [*image.container("/backups"), *services["backup"]["command"]]
            options = {"env": site.environment, "start_new_session": True}
            with Process(backup, tmp_path / "backup.log", **options) as nightly:
                nightly.wait_until(lambda: "Saved" in nightly.log(), "the backup is made")
                os.killpg(nightly.popen.pid, signal.SIGTERM)
            site.run(*services["backup"]["healthcheck"]["test"][1:])
        assert server.popen.returncode == 0
        [complaint] = server.log().partition("Ctrl+C stops the site.\n")[2].splitlines()
        assert complaint.endswith("csrf: Refused a request")

        with closing(http.client.HTTPConnection("127.0.0.1", caddy.plain_port)) as plain:
            plain.request("GET", "/today/", headers=host)
            assert plain.getresponse().headers["Location"] == "https://127.0.0.1/today/"
        assert caddy.get("/telltale/", host).status == 502
        sockets = psutil.Process(caddy.popen.pid).net_connections()
        assert {socket.laddr.ip for socket in sockets} == {"127.0.0.1"}
    assert not re.search("telltale|remote_ip", caddy.log())

    [saved] = (image.files / "backups").iterdir()
    site.run("find", "/data", "-mindepth", "1", "-delete")
    assert "Restored" in site.run("lampsite", "restore", f"/backups/{saved.name}").stdout


def test_the_image_can_use_postgresql_and_redis(image, site):
    with Postgres() as postgres, Redis() as redis:
        site.environment |= {
            "DATABASE_URL": postgres.new_database(),
            "CELERY_BROKER_URL": redis.url,
        }
        with serve(image, site) as server:
            stocked = "SELECT 1 FROM puzzles_dailyboard WHERE day > current_date + 1"
            server.wait_until(lambda: site.query(stocked), "the worker makes boards")
        assert site.query("SELECT username FROM auth_user") == [("editor",)]
