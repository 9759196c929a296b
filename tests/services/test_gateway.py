"""The real web server, and requests that Django's test client cannot make."""

import gzip
import re
import socket
from contextlib import ExitStack

import brotli
import pytest

from lampsite.core.limits import PUBLIC_BODY_BYTES
from lampsite.operations.serving.gateway import THREADS
from tests.services.crawling import GZIP, assets_of, unzipped
from tests.services.site import Site

FORM = {"Content-Type": "application/x-www-form-urlencoded"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("site"), LAMPSITE_WEB_PROCESSES=1)
    with site.serve(only=["web"]) as server:
        yield server


def in_chunks(body):
    return (body[start : start + 5000] for start in range(0, len(body), 5000))


def connect(server):
    return socket.create_connection(("127.0.0.1", server.port), timeout=60)


@pytest.mark.parametrize("send", [bytes, in_chunks])
@pytest.mark.parametrize(
    ("size", "status"), [(PUBLIC_BODY_BYTES, 303), (PUBLIC_BODY_BYTES + 1, 413), (5_000_000, 413)]
)
def test_a_public_body_is_read_whole_up_to_the_limit(server, send, size, status):
    body = b"&text=1...%0A.%230.%0A...%23".rjust(size, b"x")
    assert server.request("POST", "/lamps/more/", send(body), FORM).status == status


@pytest.mark.parametrize("send", [bytes, in_chunks])
def test_the_admin_takes_larger_bodies_but_not_at_its_login(server, send):
    def status(path, size):
        return server.request("POST", path, send(b"x" * size), FORM).status

    assert status("/admin/", 10 * 1024 * 1024) == 403  # It got as far as the CSRF check.
    assert status("/admin/", 12 * 1024 * 1024) == 413
    assert status("/admin/login/", PUBLIC_BODY_BYTES + 1) == 413


@pytest.mark.parametrize(
    "half_sent",
    [b"Content-Length: 50\r\n\r\ntext=", b"Transfer-Encoding: chunked\r\n\r\n9\r\ntext="],
)
def test_requests_that_stall_in_mid_body_hold_up_nobody(server, half_sent):
    with ExitStack() as stalled:
        for _ in range(3 * THREADS):
            stalled.enter_context(connect(server)).sendall(
                b"POST /lamps/more/ HTTP/1.1\r\nHost: localhost\r\n" + half_sent
            )
        assert {server.get("/").status for _ in range(10)} == {200}
    assert server.get("/").status == 200
    assert "Traceback" not in server.log()


@pytest.mark.parametrize(
    ("target", "header", "status"),
    [
        (b"/?q=\xc3\xa9%ff", b"Accept: */*", 200),
        (b"/", b"User-Agent: caf\xe9 \xff", 200),
        (b"/", b"Cookie: a=1\r\nCookie: b=\xe2\x98\x83", 200),
        (b"/caf%C3%A9/%ff%00/", b"Accept: */*", 404),
        (b"/static/%00", b"Accept: */*", 404),
        (b"/", b"Host: not a host", 400),
    ],
)
def test_odd_bytes_get_an_ordinary_answer(server, target, header, status):
    host = b"" if header.startswith(b"Host") else b"Host: localhost\r\n"
    with connect(server) as connection:
        connection.sendall(b"GET %s HTTP/1.1\r\n%s%s\r\n\r\n" % (target, host, header))
        assert connection.recv(12) == b"HTTP/1.1 %d" % status


@pytest.mark.parametrize("address", ["/", "/lamps/stats/", "/switch/", "/privacy/"])
def test_every_asset_is_hashed_compressed_and_cached_for_good(server, address):
    assets = assets_of(server, address)
    assert any(path.endswith(".js") for path in assets)
    for path, reply in assets.items():
        assert reply.status == 200, path
        assert re.search(r"\.[0-9a-f]{12}\.\w+$", path)
        assert "immutable" in reply.headers["Cache-Control"]
        if len(unzipped(reply)) > 1000:
            assert reply.headers["Content-Encoding"] == "gzip", path


@pytest.mark.parametrize("address", ["/", "/lamps/archive/", "/switch/today/", "/privacy/"])
def test_pages_answer_conditional_requests_and_are_never_kept_unasked(server, address):
    reply = server.get(address, GZIP)
    assert reply.headers["Cache-Control"] == "no-cache"
    assert server.get(address, GZIP | {"If-None-Match": reply.headers["ETag"]}).status == 304
    head = server.request("HEAD", address, headers=GZIP)
    assert (head.status, head.body, head.headers["ETag"]) == (200, b"", reply.headers["ETag"])


def test_pages_and_assets_come_in_the_smallest_encoding_that_is_accepted(server):
    [script] = re.findall(r"/static/django_htmx/[^\"]+", server.get("/").text)
    for address in ("/", "/lamps/archive/", script):
        plain, zipped, best = (
            server.get(address, {"Accept-Encoding": accepted})
            for accepted in ("identity", "gzip, deflate", "gzip, deflate, br, zstd")
        )
        encodings = [reply.headers["Content-Encoding"] for reply in (plain, zipped, best)]
        assert encodings == [None, "gzip", "br"]
        assert gzip.decompress(zipped.body) == brotli.decompress(best.body) == plain.body
        assert "Accept-Encoding" in best.headers["Vary"]


@pytest.mark.parametrize(
    ("accepted", "encoding"),
    [
        ("br;q=0, gzip", "gzip"),
        ("gzip;q=0.5, br ; Q=0.000", "gzip"),
        ("br;q=0,gzip;q=0", None),
        ("gzip;q=0, *;q=0, identity", None),
        ("br;q=0.001, gzip;q=0", "br"),
    ],
)
def test_an_encoding_with_a_weight_of_zero_is_never_sent(server, accepted, encoding):
    def sent(address):
        return server.get(address, {"Accept-Encoding": accepted}).headers["Content-Encoding"]

    [script] = re.findall(r"/static/django_htmx/[^\"]+", server.get("/").text)
    assert sent("/") == sent(script) == encoding
    assert sent("/admin/login/") == (encoding if encoding == "gzip" else None)


def test_refusals_leave_nothing_of_the_visitor_in_the_log(server):
    before = len(server.log())
    visitor = {"User-Agent": "Telltale/1", "Referer": "http://telltale.example/"}
    assert server.get("/lamps/telltale/?telltale", visitor).status == 404
    assert server.get("/", visitor | {"Host": "telltale!"}).status == 400
    assert server.post("/admin/telltale/", {"a": "telltale"}, visitor).status == 403
    assert server.request("PUT", "/?telltale", b"telltale", visitor).status == 405
    logged = server.log()[before:]
    assert "DisallowedHost" in logged
    assert "telltale" not in logged.lower()
    assert "127.0.0.1" not in logged
