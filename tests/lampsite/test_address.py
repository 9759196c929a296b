import socket
from types import SimpleNamespace

import psutil
import pytest

from lampsite.operations.serving.address import Address, AddressError, find_free


def test_listening_everywhere_names_the_addresses_that_a_phone_can_use(monkeypatch):
    interfaces = {
        "lo": "127.0.0.1",
        "wifi": "192.0.2.7",
        "cable": "192.0.2.8",
        "usb": "169.254.1.1",
    }
    addresses = {
        name: [SimpleNamespace(family=socket.AF_INET, address=ip)]
        for name, ip in interfaces.items()
    }
    states = {name: SimpleNamespace(isup=name != "cable") for name in interfaces}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    assert Address("0.0.0.0", 8000).network_urls() == ["http://192.0.2.7:8000/"]
    assert Address("127.0.0.1", 8000).network_urls() == []


@pytest.mark.parametrize(
    ("ip", "url"), [("0.0.0.0", "http://127.0.0.1:80/"), ("::", "http://[::1]:80/")]
)
def test_the_printed_address_is_one_that_a_browser_takes(ip, url):
    assert Address(ip, 80).url() == url


def test_a_name_and_port_zero_become_a_real_address():
    address = find_free("localhost", 0, "http")
    assert (address.ip, address.port > 0) == ("127.0.0.1", True)


@pytest.mark.parametrize(("host", "port"), [("127.0.0.1", 70_000), ("127.0.0.1", -1), ("..", 0)])
def test_an_impossible_address_names_its_option(host, port):
    with pytest.raises(AddressError, match=r"--host|--port"):
        find_free(host, port, "http")
