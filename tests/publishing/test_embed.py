import pytest
from bs4 import BeautifulSoup

pytestmark = pytest.mark.usefixtures("db", "clock")

SITES = "https://example.org https://*.example.net"


@pytest.fixture(autouse=True)
def _origins(settings):
    settings.LAMPSITE_EMBED_ORIGINS = SITES.split()


def framing(reply):
    ancestors = reply["Content-Security-Policy"].partition("frame-ancestors ")[2]
    return reply.status_code, ancestors, reply.get("X-Frame-Options")


def test_the_listed_sites_may_frame_the_embed_also_when_it_is_revalidated(client):
    first = client.get("/lamps/embed/")
    again = client.get("/lamps/embed/", headers={"If-None-Match": first["ETag"]})
    assert [framing(first), framing(again)] == [(200, SITES, None), (304, SITES, None)]


@pytest.mark.parametrize("path", ["/", "/today/?embed", "/admin/login/", "/none/embed/"])
def test_nothing_else_may_be_framed(client, path):
    assert framing(client.get(path))[1:] == ("'none'", "DENY")


def test_by_default_nobody_may_frame_it(client, settings):
    settings.LAMPSITE_EMBED_ORIGINS = []
    assert framing(client.get("/lamps/embed/")) == (200, "'none'", "DENY")


def test_each_day_has_its_own_board_and_a_form_that_stays_on_it(client):
    for query, day in [("", "2026-11-02"), ("?day=2026-10-30", "2026-10-30"), ("", "2026-11-02")]:
        page = BeautifulSoup(client.get(f"/lamps/embed/{query}").text, "html.parser")
        assert page.select_one("[data-game]")["data-day"] == day
        assert page.form["action"] == f"/lamps/embed/?day={day}"


@pytest.mark.parametrize("day", ["2026-11-03", "2026-10-23", "2026-02-30", "soon", ""])
def test_any_other_day_is_a_404_that_the_frame_can_show(client, day):
    reply = client.get("/lamps/embed/", {"day": day})
    assert framing(reply) == (404, SITES, None)
    assert "no board for this day" in reply.text
    assert "data-board" not in reply.text


def test_it_installs_no_app(client):
    page = BeautifulSoup(client.get("/lamps/embed/").text, "html.parser")
    assert not page.select("[data-worker], [rel=manifest], [src*=offline]")
