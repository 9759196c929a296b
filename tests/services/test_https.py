"""The two documented ways to HTTPS: behind a proxy, and with a certificate of the site's own."""

import socket
import ssl
import subprocess

import pytest

from tests import needs
from tests.services.processes import wait_until
from tests.services.servers import make_certificate
from tests.services.site import Site

DOCUMENTED = {"LAMPSITE_ALLOWED_HOSTS": "example.org", "LAMPSITE_HSTS_PRELOAD": "true"}
FROM_PROXY = {"Host": "example.org", "X-Forwarded-Proto": "https", "Origin": "https://example.org"}


def assert_deploy_check_is_clean(site):
    checked = site.run("check", "--deploy", "--fail-level=WARNING")
    assert checked.stdout == "System check identified no issues (0 silenced).\n"


@pytest.fixture(scope="module")
def proxied(tmp_path_factory):
    settings = DOCUMENTED | {"LAMPSITE_HTTPS": "true", "LAMPSITE_PROXIES": 1}
    site = Site(tmp_path_factory.mktemp("site"), **settings)
    with site.serve(only=["web"]) as server:
        site.python("User.objects.create_superuser('editor', password='lamp and wall')")
        yield site, server


def test_behind_a_proxy_the_deploy_check_is_clean(proxied):
    assert_deploy_check_is_clean(proxied[0])


def test_behind_a_proxy_only_https_and_the_listed_hosts_are_served(proxied):
    _, server = proxied
    page = server.get("/", FROM_PROXY)
    assert "https://example.org/" in page.text
    assert "max-age=31536000" in page.headers["Strict-Transport-Security"]
    plain = server.get("/switch/", {"Host": "example.org"})
    assert (plain.status, plain.headers["Location"]) == (301, "https://example.org/switch/")
    assert server.get("/", {"Host": "example.org", "X_Forwarded_Proto": "https"}).status == 301
    assert server.get("/", FROM_PROXY | {"Host": "other.example"}).status == 400
    wait_until(lambda: server.status("/healthz") == 200, "it is healthy")


@pytest.mark.parametrize("address", ["203.0.113.{}", "203.0.113.1{}:50000"])
def test_behind_a_proxy_one_persons_failed_logins_lock_out_nobody_else(proxied, address):
    _, server = proxied
    stranger, editor = ({"X-Forwarded-For": address.format(n)} | FROM_PROXY for n in (1, 2))
    assert [server.log_in("wrong", stranger).status for _ in range(5)][-1] == 429
    welcome = server.log_in("lamp and wall", editor)
    assert welcome.status == 302
    for cookie in welcome.headers.get_all("Set-Cookie"):
        assert "Secure" in cookie
        assert "Path=/admin/" in cookie
    assert "203.0.113" not in server.log()


# Python runs this at start-up. It makes the site's own waits thirty times shorter.
QUICK_PINGS = """
import granian.http
asked = granian.http.HTTP2Settings
granian.http.HTTP2Settings = lambda keep_alive_interval=None, keep_alive_timeout=600: asked(
    keep_alive_interval=keep_alive_interval and keep_alive_interval // 30,
    keep_alive_timeout=keep_alive_timeout // 30,
)
"""


@pytest.fixture(scope="module")
def direct(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    certificate, key = make_certificate(folder)
    (folder / "sitecustomize.py").write_text(QUICK_PINGS)
    tls = {"LAMPSITE_TLS_CERT": certificate, "LAMPSITE_TLS_KEY": key}
    site = Site(folder, PYTHONPATH=folder, **tls, **DOCUMENTED)
    with site.serve(only=["web"]) as server:
        server.tls_context = ssl.create_default_context(cafile=certificate)
        yield site, server
    assert "ERROR" not in server.log()


def head_over_http2(site, server, path):
    curl = needs.program("curl", install="apt-get install curl")
    command = [curl, "--http2", "--noproxy", "*", "--cacert", site.folder / "certificate.pem"]
    command += ["--silent", "--head", "--header", "Host: example.org", server.url + path]
    head = subprocess.check_output(command, text=True)
    assert head.startswith("HTTP/2 200")
    return head


def test_with_its_own_certificate(direct):
    site, server = direct
    assert_deploy_check_is_clean(site)
    assert server.url.startswith("https://")
    page = server.get("/", {"Host": "example.org"})
    assert (page.status, "Strict-Transport-Security" in page.headers) == (200, True)
    assert f"content-length: {len(page.body)}\n" in head_over_http2(site, server, "/")


def test_a_cookie_reaches_a_strict_http2_client(direct):
    assert "\nset-cookie: csrftoken=" in head_over_http2(*direct, "/admin/login/")


def test_a_silent_http2_connection_is_pinged_and_then_dropped(direct):
    site, server = direct
    context = ssl.create_default_context(cafile=site.folder / "certificate.pem")
    context.set_alpn_protocols(["h2"])
    plain = socket.create_connection(("127.0.0.1", server.port), timeout=60)
    with context.wrap_socket(plain, server_hostname="127.0.0.1") as connection:
        no_settings = bytes([0, 0, 0, 4, 0, 0, 0, 0, 0])
        connection.sendall(b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n" + no_settings)
        received = b"".join(iter(lambda: connection.recv(1000), b""))
    assert bytes([0, 0, 8, 6, 0, 0, 0, 0, 0]) in received  # the head of a ping
