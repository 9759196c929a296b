"""Where the site listens, and what to type into a browser to reach it."""

import errno
import socket
from ipaddress import ip_address
from typing import NamedTuple

import psutil


class AddressError(Exception):
    pass


class Address(NamedTuple):
    ip: str
    port: int
    scheme: str = "http"

    @property
    def local_ip(self) -> str:
        """An address at which this machine reaches the site."""
        return {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.ip, self.ip)

    def is_listening(self) -> bool:
        try:
            socket.create_connection((self.local_ip, self.port), timeout=1).close()
        except OSError:
            return False
        return True

    def url(self, ip: str = "") -> str:
        ip = ip or self.local_ip
        return f"{self.scheme}://{f'[{ip}]' if ':' in ip else ip}:{self.port}/"

    def network_urls(self) -> list[str]:
        """Where other devices reach a site that listens on every interface."""
        if not ip_address(self.ip).is_unspecified:
            return []
        running = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
        ips = [
            ip_address(entry.address)
            for name, entries in psutil.net_if_addrs().items()
            for entry in entries
            if name in running and entry.family == socket.AF_INET
        ]
        return [self.url(str(ip)) for ip in ips if not (ip.is_loopback or ip.is_link_local)]


def find_free(host: str, port: int, scheme: str) -> Address:
    """Check that the site can listen here. Port 0 picks a free one."""
    if not 0 <= port <= 65535:
        raise AddressError(f"--port must be from 0 to 65535, not {port}.")
    try:
        found = socket.getaddrinfo(host.strip("[]"), port, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        raise AddressError(f"No host is called {host!r}. Try --host 127.0.0.1.") from None
    family, *_, where = min(found)  # IPv4 first
    # Granian would share a port with another granian, so ask the system without that option.
    try:
        with socket.socket(family) as probe:
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind(where)
            ip, free_port, *_ = probe.getsockname()
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise AddressError(
                f"Port {port} is already in use. Pick another with --port."
            ) from None
        raise AddressError(
            f"Cannot listen on {host} port {port} ({error.strerror}). Change --host or --port."
        ) from None
    return Address(ip, free_port, scheme)
