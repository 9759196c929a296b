import re
from datetime import UTC, datetime

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from lampsite.core import limits
from lampsite.core.pages import page_path

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]

MONDAY = "0111-1010-0110-0011"
TWO_PRESSES = "11000-10100-01110-00100-00000"
UNSOLVABLE = "10000-00000-00000-00000-00000"
ROUND = {"marks": "0000-0000-0000-0000:0", "hints": 0}


def lights_in(response):
    rows = re.findall(r'<div role="row">(.*?)</div>', response.text)
    return "-".join(
        "".join("01"[on == "true"] for on in re.findall(r'data-on="(\w+)"', row)) for row in rows
    )


@pytest.mark.parametrize(
    "path", ["", "today/", "2026-10-24/", f"pattern/{MONDAY}/", "solver/", "guide/"]
)
def test_pages_set_no_cookie(client, path):
    response = client.get(f"/switch/{path}")
    assert response.status_code == 200
    assert not response.cookies
    assert "Cookie" not in response.headers.get("Vary", "")


@pytest.mark.parametrize(("query", "size"), [("", 5), ("?size=4", 4), ("?size=6", 6)])
def test_free_play_deals_the_size_asked_for(client, query, size):
    assert len(lights_in(client.get(f"/switch/{query}")).split("-")) == size


@pytest.mark.parametrize(("asked", "size"), [({}, 4), ({"size": 6}, 6)])
def test_a_new_deal_is_another_board_of_the_same_size_unless_one_is_chosen(client, asked, size):
    dealt = lights_in(client.get("/switch/", {"unlike": MONDAY} | asked))
    assert dealt != MONDAY
    assert len(dealt.split("-")) == size


def test_a_size_that_is_not_played_is_refused(client):
    response = client.get("/switch/?size=7")
    assert (response.status_code, "from 4 to 6" in response.text) == (400, True)


@pytest.mark.parametrize("path", [f"/switch/board/{MONDAY}/", "/switch/2026-11-02/"])
@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"marks": f"{UNSOLVABLE}:1"}, "not for this board"),
        ({"marks": "1100-0000-0000-0000:1"}, "does not fit these presses"),
        ({"marks": "0000-0000-0000-0000:many"}, "does not fit these presses"),
        ({"square": "5,1"}, "no square of this board"),
    ],
)
def test_a_malformed_round_is_refused_with_its_reason(client, path, change, reason):
    response = client.post(path, ROUND | change)
    assert response.status_code == 400
    assert reason in response.text


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=60)
@given(
    st.dictionaries(
        st.sampled_from([*ROUND, "square", "cell", "size", "action", "pattern", "fill"]),
        st.text(max_size=8) | st.integers() | st.sampled_from(["", MONDAY, "new", "hint", "on", 5]),
    )
)
def test_no_fields_cause_a_server_error(client, change):
    for path in (f"/switch/board/{MONDAY}/move/", "/switch/solver/answer/"):
        assert client.post(path, ROUND | change).status_code in (200, 400)


@pytest.mark.parametrize("path", ["/switch/pattern/{}/", "/switch/solver/?pattern={}"])
@pytest.mark.parametrize(
    ("pattern", "reason"),
    [
        ("0111-1x10-0110-0011", "is not a square. Write 0 for a light that is off"),
        ("0111-101-0110-0011", "has 3 squares, expected 4"),
        ("0111-1010-0110", "must be square"),
        ("-".join(["1" * 13] * 13), "13×13"),
        ("-".join(["1" * 40] * 40), "too large"),
        ("11-11", "2×2"),
    ],
)
def test_a_bad_pattern_gets_a_400_that_names_the_cause(client, path, pattern, reason):
    response = client.get(path.format(pattern))
    assert response.status_code == 400
    assert reason in response.text


def test_a_link_opens_its_pattern_and_counts_under_one_path(client):
    for pattern in (MONDAY, TWO_PRESSES):
        response = client.get(f"/switch/pattern/{pattern}/")
        assert lights_in(response) == pattern
        assert page_path(response.wsgi_request) == "/switch/pattern/"


@pytest.mark.parametrize(
    ("pattern", "status", "words"),
    [(UNSOLVABLE, 200, "cannot be solved"), ("010-111-010", 400, "Play sizes are")],
)
def test_a_link_that_cannot_be_played_offers_the_solver(client, pattern, status, words):
    response = client.get(f"/switch/pattern/{pattern}/")
    assert response.status_code == status
    assert words in response.text
    assert f'href="/switch/solver/?pattern={pattern}"' in response.text


def test_a_dark_link_has_nothing_to_play(client):
    assert client.get("/switch/pattern/0000-0000-0000-0000/").status_code == 400


def test_the_daily_changes_at_midnight_and_its_link_does_not(client, clock):
    monday = client.get("/switch/today/")
    assert lights_in(monday) == MONDAY
    assert "No. 10" in monday.text
    unchanged = {"If-None-Match": monday.headers["ETag"]}
    assert client.get("/switch/today/", headers=unchanged).status_code == 304

    clock.move_to(datetime(2026, 11, 3, tzinfo=UTC))
    assert lights_in(client.get("/switch/today/", headers=unchanged)) == "1110-1101-0010-1000"
    assert lights_in(client.get("/switch/2026-11-02/")) == MONDAY


@pytest.mark.parametrize("day", ["2026-11-03", "2026-10-23", "2026-02-30", "9999-12-31"])
def test_other_days_are_not_found(client, day):
    assert client.get(f"/switch/{day}/").status_code == 404
    assert client.post(f"/switch/{day}/", ROUND).status_code == 404


def test_the_solver_counts_solutions_and_shows_a_shortest(client):
    response = client.get(f"/switch/solver/?pattern={TWO_PRESSES}")
    assert "has 2 presses" in response.text
    assert "4 solutions" in response.text
    assert 'data-cells="[0,12]"' in response.text
    assert page_path(response.wsgi_request) == "/switch/solver/"


def test_the_solver_keeps_what_was_typed_wrongly(client):
    response = client.post("/switch/solver/", {"pattern": "101\r\n01\r\n111"})
    assert response.status_code == 400
    assert "Line 2: row 2 has 2 squares" in response.text
    assert "101\r\n01\r\n111</textarea>" in response.text


def test_the_solver_is_rate_limited_and_play_is_not(client, monkeypatch):
    monkeypatch.setattr(limits, "COSTLY_REQUESTS_PER_MINUTE", 2)
    for status in (200, 429):
        assert client.get("/switch/solver/").status_code == status
        assert client.post("/switch/solver/answer/", {"pattern": MONDAY}).status_code == status
    assert client.post(f"/switch/board/{MONDAY}/move/", ROUND).status_code == 200


def test_the_guide_gives_the_computed_figures(client):
    text = " ".join(re.sub(r"<[^>]+>", " ", client.get("/switch/guide/").text).split())
    for figures in (
        "Null space 4 2 0",
        "4,096 1 in 16 8,388,608 1 in 4 68,719,476,736 all of them",
        "All on needs 4 15 28",
        "Worst start needs 7 15 36",
        "16 cells 12 cells 12 cells",
        "Of the 16 ways to press it, 16 will clear a solvable 4×4.",
        "Of the 32 ways to press it, 4 will clear a solvable 5×5.",
        "Of the 64 ways to press it, 1 will clear a solvable 6×6.",
        "The 8 lights above need 2 presses",
    ):
        assert figures in text
