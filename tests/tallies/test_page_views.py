import pytest

BROWSERS = [
    "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0",
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1",
    "Mozilla/5.0 (Linux; Android 13; CUBOT KingKong 9) AppleWebKit/537.36 Chrome/138.0.0.0",
    "Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 Chrome/138.0.0.0 DuckDuckGo/5",
    "",
]
BOTS = [
    "Mozilla/5.0 (compatible; Googlebot/2.1)",
    "Mozilla/5.0 (compatible; Baiduspider/2.0)",
    "Mozilla/5.0 (compatible; Yahoo! Slurp)",
    "Mozilla/5.0 (compatible; Anything/1.0; +https://example.org/about)",
    "facebookexternalhit/1.1",
    "WhatsApp/2.23.20.0",
    "SomeCrawler/3",
    "Uptime-Kuma/1.23",
]
PAGES = [
    "/",
    "/lamps/2026-10-24/",
    "/lamps/archive/",
    "/lamps/more/",
    "/lamps/guide/",
    "/lamps/stats/",
    "/switch/",
    "/switch/today/",
    "/switch/solver/",
    "/switch/guide/",
    "/privacy/",
]


def test_each_public_page_counts_under_its_path_and_links_to_privacy(client, counts):
    for path in PAGES:
        response = client.get(path)
        assert response.status_code == 200, path
        assert 'href="/privacy/"' in response.text.partition("<footer")[2], path
    assert counts() == dict.fromkeys(PAGES, 1)


def test_the_query_string_is_left_out(client, counts):
    for query in ["", "?from=a-friend", "?from=another"]:
        client.get(f"/privacy/{query}")
    assert counts() == {"/privacy/": 3}


def test_a_304_counts(client, counts):
    etag = client.get("/privacy/").headers["ETag"]
    assert client.get("/privacy/", headers={"If-None-Match": etag}).status_code == 304
    assert counts() == {"/privacy/": 2}


@pytest.mark.parametrize("agent", BROWSERS)
def test_people_count(client, counts, agent):
    client.get("/privacy/", headers={"User-Agent": agent, "Sec-Fetch-Dest": "document"})
    assert counts() == {"/privacy/": 1}


@pytest.mark.parametrize(
    "headers",
    [
        *({"User-Agent": agent} for agent in BOTS),
        {"Sec-Purpose": "prefetch"},
        {"Sec-Purpose": "prefetch;prerender"},
        {"Purpose": "prefetch"},
        {"X-Purpose": "preview"},
        {"X-Moz": "prefetch"},
        {"HX-Request": "true"},
        {"Sec-Fetch-Dest": "image"},
    ],
    ids=str,
)
def test_bots_prefetches_and_scripts_get_the_page_uncounted(client, counts, headers):
    assert client.get("/privacy/", headers=headers).status_code == 200
    assert counts() == {}


@pytest.mark.parametrize(
    ("method", "path"),
    [
        ("HEAD", "/privacy/"),
        ("POST", "/privacy/"),
        ("GET", "/privacy"),
        ("GET", "/no-such-page/"),
        ("GET", "/lamps/2031-01-01/"),
        ("GET", "/static/lampsite/site.css"),
        ("GET", "/admin/login/"),
        ("GET", "/healthz"),
        ("GET", "/robots.txt"),
        ("GET", "/sitemap.xml"),
        ("GET", "/tally/lamp-start/"),
    ],
)
def test_what_is_no_view_of_a_public_page_is_not_counted(client, counts, method, path):
    client.generic(method, path).close()
    assert counts() == {}


def test_the_setting_turns_counting_off(client, counts, settings):
    settings.LAMPSITE_TALLIES = False
    assert client.get("/privacy/").status_code == 200
    assert counts() == {}
