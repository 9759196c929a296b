"""The two documented ways to HTTPS: behind a proxy, and with a certificate of the site's own."""

import re
import ssl
import subprocess

import pytest

from tests import needs
from tests.services.site import Site

DOCUMENTED = {"LAMPSITE_ALLOWED_HOSTS": "example.org", "LAMPSITE_HSTS_PRELOAD": "true"}
FROM_PROXY = {"Host": "example.org", "X-Forwarded-Proto": "https"}


def assert_deploy_check_is_clean(site):
    checked = site.run("check", "--deploy", "--fail-level=WARNING")
    assert checked.stdout == "System check identified no issues (0 silenced).\n"


def log_in(server, password, headers):
    form = server.get("/admin/login/", headers)
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', form.text)[1]
    fields = {"csrfmiddlewaretoken": token, "username": "editor", "password": password}
    cookie = form.headers["Set-Cookie"].partition(";")[0]
    browser = {"Cookie": cookie, "Origin": "https://example.org"}
    return server.post("/admin/login/", fields, headers | browser)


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
    assert server.get("/healthz").status == 200


def test_behind_a_proxy_one_persons_failed_logins_lock_out_nobody_else(proxied):
    _, server = proxied
    stranger, editor = ({"X-Forwarded-For": f"203.0.113.{n}"} | FROM_PROXY for n in (1, 2))
    assert [log_in(server, "wrong", stranger).status for _ in range(5)][-1] == 429
    welcome = log_in(server, "lamp and wall", editor)
    assert welcome.status == 302
    for cookie in welcome.headers.get_all("Set-Cookie"):
        assert "Secure" in cookie
        assert "Path=/admin/" in cookie
    assert "203.0.113" not in server.log()


def test_with_its_own_certificate(tmp_path):
    certificate, key = tmp_path / "certificate.pem", tmp_path / "key.pem"
    openssl = needs.program("openssl", install="apt-get install openssl")
    curl = needs.program("curl", install="apt-get install curl")
    request = ["req", "-x509", "-nodes", "-newkey", "rsa:2048", "-subj", "/CN=example.org"]
    request += ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate]
    subprocess.run([openssl, *request], check=True, capture_output=True)

    site = Site(tmp_path, LAMPSITE_TLS_CERT=certificate, LAMPSITE_TLS_KEY=key, **DOCUMENTED)
    assert_deploy_check_is_clean(site)
    with site.serve(only=["web"]) as server:
        server.tls_context = ssl.create_default_context(cafile=certificate)
        assert server.url.startswith("https://")
        page = server.get("/", {"Host": "example.org"})
        assert (page.status, "Strict-Transport-Security" in page.headers) == (200, True)

        over_http2 = [curl, "--http2", "--noproxy", "*", "--cacert", certificate, "--silent"]
        head = subprocess.check_output(
            [*over_http2, "--head", "--header", "Host: example.org", server.url], text=True
        )
        assert head.startswith("HTTP/2 200")
        assert f"content-length: {len(page.body)}\n" in head
    assert "ERROR" not in server.log()
