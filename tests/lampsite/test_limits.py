import pytest
from django.core.cache import cache

from lampsite.core.limits import COSTLY_REQUESTS_PER_MINUTE, PUBLIC_BODY_BYTES, refuse_if_too_many
from lampsite.core.middleware import see_past_proxies


@pytest.fixture
def ask(rf, clock):
    return lambda address, **more: refuse_if_too_many(rf.post("/", REMOTE_ADDR=address, **more))


def use_up(ask, address):
    assert not any(ask(address) for _ in range(COSTLY_REQUESTS_PER_MINUTE))


def test_a_visitor_over_the_limit_waits_a_minute(ask, clock):
    use_up(ask, "203.0.113.1")
    refusal = ask("203.0.113.1")
    assert (refusal.status_code, refusal["Retry-After"]) == (429, "60")
    assert "<h1>" in refusal.text
    assert ask("203.0.113.1", HTTP_HX_REQUEST="true").text.startswith("That is a lot")
    clock.shift(61)
    assert ask("203.0.113.1") is None


@pytest.mark.parametrize(
    ("first", "second", "same_visitor"),
    [
        ("203.0.113.1", "203.0.113.2", False),
        ("2001:db8:0:1::1", "2001:db8:0:1::2", True),
        ("2001:db8:0:1::1", "2001:db8:0:2::1", False),
        ("::ffff:203.0.113.1", "::ffff:203.0.113.2", False),
        ("::ffff:203.0.113.1", "203.0.113.1", True),
    ],
)
def test_who_counts_as_one_visitor(ask, first, second, same_visitor):
    use_up(ask, first)
    assert (ask(second) is not None) == same_visitor


def test_the_count_is_in_memory_and_holds_no_address(ask):
    ask("203.0.113.1")
    [key] = cache._cache
    assert "203.0.113" not in key


@pytest.mark.parametrize(
    ("proxies", "forwarded", "address"),
    [
        (1, "203.0.113.1", "203.0.113.1"),
        (1, "198.51.100.9, 203.0.113.1", "203.0.113.1"),
        (2, "198.51.100.9,2001:db8::1, 203.0.113.1", "2001:db8::1"),
        (1, '"198.51.100.9, 203.0.113.1', "203.0.113.1"),
        (2, "203.0.113.1", "127.0.0.1"),
        (1, "192.0.2.3:50000", "192.0.2.3"),
        (1, "2001:db8::1", "2001:db8::1"),
        (1, "[2001:DB8::1]", "2001:db8::1"),
        (2, "[2001:db8::1]:50000, 192.0.2.3:443", "2001:db8::1"),
        (0, "203.0.113.1", "127.0.0.1"),
        (1, "example.org:80", "127.0.0.1"),
        (1, "unknown", "127.0.0.1"),
        (1, "", "127.0.0.1"),
    ],
)
def test_only_our_own_proxies_are_believed(rf, settings, proxies, forwarded, address):
    settings.LAMPSITE_PROXIES = proxies
    seen = see_past_proxies(lambda request: request.META["REMOTE_ADDR"])
    assert seen(rf.get("/", HTTP_X_FORWARDED_FOR=forwarded)) == address


@pytest.mark.parametrize(
    ("proxies", "headers", "warning"),
    [
        (0, {"X-Forwarded-For": "203.0.113.1"}, "LAMPSITE_PROXIES is 0"),
        (0, {"Forwarded": "for=203.0.113.1"}, "LAMPSITE_PROXIES is 0"),
        (2, {"X-Forwarded-For": "203.0.113.1"}, "has no address"),
        (1, {"X-Forwarded-For": "203.0.113.1"}, None),
        (0, {}, None),
    ],
)
def test_proxies_other_than_those_expected_are_warned_of_once(
    rf, settings, caplog, proxies, headers, warning
):
    settings.LAMPSITE_PROXIES = proxies
    middleware = see_past_proxies(str)
    for _ in range(3):
        middleware(rf.get("/", headers=headers))
    assert [warning in line for line in caplog.messages] == ([True] if warning else [])
    assert "203.0.113" not in caplog.text


@pytest.mark.parametrize("path", ["/", "/switch/solver/", "/tally/lamp-share/", "/admin/login/"])
@pytest.mark.parametrize("kind", ["text/plain", "multipart/form-data; boundary=x"])
def test_a_large_public_body_is_refused_with_the_limit(client, path, kind):
    refusal = client.generic("POST", path, b"x" * (PUBLIC_BODY_BYTES + 1), kind)
    assert refusal.status_code == 413
    assert "The limit is 64 kB." in refusal.text
    assert "Content-Security-Policy" in refusal
