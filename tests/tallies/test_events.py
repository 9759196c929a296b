import re

import pytest
from django.conf import settings as site_settings

from tallies.events import events

OF_EACH_GAME = ["start", "solve", "share", "arrive", "archive-solve", "quick-solve"]
NAMES = [
    *(
        f"{'lamp' if slug == 'lamps' else slug}-{event}"
        for slug in site_settings.GAME_APPS
        for event in OF_EACH_GAME
    ),
    "set-done",
    "reminder-add",
]


def test_the_endpoint_accepts_the_names_that_the_privacy_page_lists(client, counts):
    page = client.get("/privacy/").text
    rows = re.findall(r'<th scope="row">(.+?)</th><td>(.+?)</td><td>(.+?)</td>', page)
    assert rows == [tuple(map(str, event)) for event in events()]
    for name, _, _ in rows:
        response = client.generic("POST", f"/tally/{name}/")
        assert (response.status_code, response.content, dict(response.cookies)) == (204, b"", {})
    assert counts() == dict.fromkeys([*NAMES, "/privacy/"], 1)


def test_a_game_that_is_off_has_no_tallies(client, counts, settings):
    settings.LAMPSITE_GAMES = ["switch"]
    assert client.post("/tally/lamp-start/").status_code == 404
    assert client.get("/lamps/today/").status_code == 404
    assert counts() == {}


@pytest.mark.parametrize("name", ["lamp", "LAMP-START", "lamp-start%20", "%2F", "%00", "x" * 500])
def test_an_unknown_name_is_a_404_and_stores_nothing(client, counts, name):
    assert client.post(f"/tally/{name}/").status_code == 404
    assert counts() == {}


@pytest.mark.parametrize("method", ["GET", "HEAD", "PUT", "OPTIONS"])
def test_an_event_is_a_post(client, counts, method):
    assert client.generic(method, "/tally/lamp-start/").status_code == 405
    assert counts() == {}


def test_a_body_or_query_is_not_kept(client, counts):
    client.post("/tally/lamp-start/?board=1", {"board": "2"})
    assert counts() == {"lamp-start": 1}


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Sec-Fetch-Site": "same-origin", "Origin": "null"}, 204),
        ({"Origin": "http://testserver"}, 204),
        ({"Origin": "https://testserver"}, 204),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Sec-Fetch-Site": "same-site", "Origin": "http://blog.testserver"}, 403),
        ({"Origin": "http://elsewhere.example"}, 403),
        ({"Origin": "http://testserver.example"}, 403),
        ({"Origin": "http://testserver:8001"}, 403),
        ({"Origin": "null"}, 403),
    ],
    ids=str,
)
def test_a_cross_site_post_is_refused(client, counts, headers, status):
    assert client.post("/tally/lamp-share/", headers=headers).status_code == status
    assert counts() == ({"lamp-share": 1} if status == 204 else {})


def test_a_bot_that_runs_scripts_is_not_counted(client, counts):
    response = client.post("/tally/lamp-arrive/", headers={"User-Agent": "Googlebot/2.1"})
    assert (response.status_code, counts()) == (204, {})


@pytest.mark.parametrize("counting", [True, False])
def test_the_privacy_page_says_whether_counting_is_on(client, counts, settings, counting):
    settings.LAMPSITE_TALLIES = counting
    assert client.post("/tally/lamp-start/").status_code == 204
    assert bool(counts()) == counting
    assert ("Counting is turned off" in client.get("/privacy/").text) != counting
