"""Granian's way into the WSGI application: a request gets a thread only once it has all arrived.

Under granian's own WSGI interface a thread waits for the body with no time limit, so a few phones
that lost their signal in mid-move would stop the site. Django, for its part, cannot read a chunked
body. Here the event loop does the waiting, and gives Django the true length.
"""

import asyncio
import sys
import threading
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from io import BytesIO
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from granian.rsgi import HTTPProtocol, ProtocolClosed, ProtocolError, Scope

from lampsite.core.addresses import within_site
from lampsite.core.limits import PUBLIC_BODY_BYTES, body_limit
from lampsite.operations import health

Headers = list[tuple[str, str]]

THREADS = 4
SECONDS_OF_SILENCE = 30
SECONDS_UNTIL_STUCK = 3
# Browsers show a refusal only once they have sent everything, so a fair excess is read and dropped.
_MOST_DROPPED_BYTES = 32 * 1024 * 1024


class Gateway:
    def __init__(self, application: Callable[..., Iterable[bytes]]) -> None:
        self._application = application
        self._threads = ThreadPoolExecutor(THREADS)
        self._health_thread = ThreadPoolExecutor(1)  # It answers even if all the others are stuck.
        self._busy_since: dict[int, float] = {}  # By thread, for those that serve players.

    async def __call__(self, scope: Scope, protocol: HTTPProtocol) -> None:
        environ = _environ(scope)
        if scope.method in ("GET", "HEAD"):
            await self._respond(environ, protocol)
            return
        declared = int(environ.get("CONTENT_LENGTH", -1))
        try:
            if 0 <= declared <= PUBLIC_BODY_BYTES:
                body, length = await _receive_at_once(protocol)
            else:
                limit = body_limit(within_site(scope.path))
                body, length = await _receive_in_chunks(protocol, limit)
        except (TimeoutError, ProtocolClosed, ProtocolError):
            protocol.response_empty(408, [("connection", "close")])
            return
        with body:
            if length < min(declared, _MOST_DROPPED_BYTES):  # The sender left half way.
                protocol.response_empty(400, [("connection", "close")])
                return
            environ |= {"wsgi.input": body, "CONTENT_LENGTH": str(length)}
            await self._respond(environ, protocol)

    async def _respond(self, environ: dict[str, Any], protocol: HTTPProtocol) -> None:
        in_thread = asyncio.get_running_loop().run_in_executor
        if within_site(environ["PATH_INFO"]) == health.PATH:
            environ |= {health.ARRIVED: time.monotonic(), health.THREADS_STUCK: self._is_stuck()}
            reply = await in_thread(self._health_thread, self._run, environ)
        else:
            reply = await in_thread(self._threads, self._run_watched, environ)
        protocol.response_bytes(*reply)

    def _is_stuck(self) -> bool:
        """A long queue does not count, as long as it moves."""
        starts = list(self._busy_since.values())
        return len(starts) == THREADS and time.monotonic() - max(starts) > SECONDS_UNTIL_STUCK

    def _run_watched(self, environ: dict[str, Any]) -> tuple[int, Headers, bytes]:
        self._busy_since[threading.get_ident()] = time.monotonic()
        try:
            return self._run(environ)
        finally:
            del self._busy_since[threading.get_ident()]

    def _run(self, environ: dict[str, Any]) -> tuple[int, Headers, bytes]:
        started: list[tuple[str, Headers]] = []
        response = self._application(environ, lambda *start: started.append(start[:2]))
        try:
            # Over HTTP/2, granian would send a body in answer to HEAD, which clients refuse.
            content = b"" if environ["REQUEST_METHOD"] == "HEAD" else b"".join(response)
        finally:
            if hasattr(response, "close"):
                response.close()
        status, headers = started[-1]
        # Django puts a space before each cookie, which HTTP/2 forbids.
        return int(status[:3]), [(name, value.strip()) for name, value in headers], content


async def _receive_at_once(protocol: HTTPProtocol) -> tuple[IO[bytes], int]:
    async with asyncio.timeout(SECONDS_OF_SILENCE):
        content = await protocol()
    return BytesIO(content), len(content)


async def _receive_in_chunks(protocol: HTTPProtocol, limit: int) -> tuple[IO[bytes], int]:
    """Up to `limit` bytes, and how many came in all. What the public may send stays in memory."""
    length = 0
    with ExitStack() as on_failure:
        body = on_failure.enter_context(SpooledTemporaryFile(PUBLIC_BODY_BYTES))
        async with asyncio.timeout(SECONDS_OF_SILENCE) as deadline:
            async for chunk in protocol:
                length += len(chunk)
                if length <= limit:
                    body.write(chunk)
                elif length > _MOST_DROPPED_BYTES:
                    break
                deadline.reschedule(asyncio.get_running_loop().time() + SECONDS_OF_SILENCE)
        on_failure.pop_all()
    body.seek(0)
    return body, length


def _environ(scope: Scope) -> dict[str, Any]:
    server_name, _, server_port = scope.server.rpartition(":")
    environ: dict[str, Any] = {
        "REQUEST_METHOD": scope.method,
        "SCRIPT_NAME": "",
        "PATH_INFO": scope.path.encode().decode("latin-1"),
        "QUERY_STRING": scope.query_string.encode().decode("latin-1"),
        "SERVER_NAME": server_name,
        "SERVER_PORT": server_port,
        "SERVER_PROTOCOL": f"HTTP/{scope.http_version}",
        "REMOTE_ADDR": scope.client.rpartition(":")[0].strip("[]"),
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": scope.scheme,
        "wsgi.input": BytesIO(),
        "wsgi.errors": sys.stderr,
        "wsgi.multithread": True,
        "wsgi.multiprocess": True,
        "wsgi.run_once": False,
    }
    for name, value in scope.headers.items():
        if "_" in name:  # It could pass for a header that a proxy vouches for.
            continue
        key = name.upper().replace("-", "_")
        if key in ("CONTENT_LENGTH", "CONTENT_TYPE"):
            environ[key] = value
        elif (key := f"HTTP_{key}") in environ:
            environ[key] += f"; {value}" if name == "cookie" else f",{value}"
        else:
            environ[key] = value
    if scope.authority:  # HTTP/2 has no Host header.
        environ["HTTP_HOST"] = scope.authority
    return environ
