import pytest
from bs4 import BeautifulSoup

from tests.puzzles.desk.samples import EASY, LAMPS, SEVERAL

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


def soup(reply):
    return BeautifulSoup(reply.text, "html.parser")


def test_a_sound_board_is_embedded_by_its_code_and_its_form_stays_on_it(client):
    reply = client.get("/lamps/embed/", {"board": LAMPS.notation.encode(EASY), "scheme": "dark"})
    assert framing(reply) == (200, SITES, None)
    form = soup(reply).form
    sent = {"action": "hint", "marks": form.select_one("[name=marks]")["value"]}
    after_a_move = soup(client.post(form["action"], sent))
    assert after_a_move.select_one("[data-game]")["data-board"] == LAMPS.notation.write(EASY)
    assert after_a_move.html["data-scheme"] == "dark"


@pytest.mark.parametrize(
    ("path", "reason"),
    [
        (f"/lamps/embed/?board={LAMPS.notation.encode(SEVERAL)}", "answer"),
        ("/lamps/embed/?board=", "does not spell a board"),
        ("/lamps/embed/?board=a&day=2026-11-02", "a day or one game’s board"),
        ("/embed/?board=a", "a day or one game’s board"),
        ("/embed/?scheme=sepia", "scheme=light or scheme=dark"),
    ],
)
def test_the_frame_says_what_is_wrong_with_its_address(client, path, reason):
    reply = client.get(path)
    assert framing(reply) == (400, SITES, None)
    assert reason in soup(reply).main.text


@pytest.mark.parametrize("path", ["/switch/embed/", "/embed/"])
def test_each_scheme_has_its_own_kept_page(client, path):
    pages = (soup(client.get(path, {"scheme": scheme})) for scheme in ("dark", "", "light"))
    assert [page.html.get("data-scheme") for page in pages] == ["dark", None, "light"]


def test_a_boards_menu_gives_the_code_only_if_a_site_may_use_it(client, settings):
    code = soup(client.get("/switch/today/")).select_one(".menu textarea").text
    frame = BeautifulSoup(code, "html.parser").iframe
    assert frame["src"] == "http://testserver/switch/embed/?day=2026-11-02"
    settings.LAMPSITE_EMBED_ORIGINS = []
    assert not soup(client.get("/switch/2026-11-01/")).select(".menu textarea")
