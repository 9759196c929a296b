"""Each game's pages, and the fragments that its browser code asks for."""

import json
import re
from datetime import timedelta

import pytest
from django.contrib.staticfiles import finders
from django.template.loader import get_template

from tests.contract.forms import parse
from tests.contract.samples import TODAY, addresses_of, damaged, sample_of

pytestmark = pytest.mark.sqlite_only
TOMORROW = TODAY + timedelta(1)


def test_a_game_has_its_templates_script_and_styles(game):
    for name in ("play", "rules", "help", "guide", "own"):
        assert get_template(game.files[name])
    for name in ("script", "styles", "icon"):
        assert finders.find(game.files[name])


def test_every_page_opens_with_no_cookie_and_nothing_inline(daily, client):
    for address in addresses_of(daily):
        response = client.get(address)
        assert (response.status_code, dict(response.cookies)) == (200, {}), address
        assert "Cookie" not in response.get("Vary", ""), address
        page = parse(response.text)
        assert len(page.select("h1")) == 1, address
        assert str(daily.game.name) in page.title.text, address
        assert not page.select('style, [style], script:not([src], [type$="json"])'), address
        ids = [element["id"] for element in page.select("[id]")]
        assert len(set(ids)) == len(ids), address
        for path in re.findall(r'"/static/([^"]+)"', response.text):
            assert finders.find(path), f"{address} names {path}"


def test_the_games_own_address_leads_to_a_board(daily, client):
    page = parse(client.get(f"/{daily.game}/", follow=True).text)
    assert page.select_one("[data-game]")["data-game"] == daily.game.slug


def test_todays_page_holds_the_board_and_its_constraints_but_not_the_answer(daily, client):
    game, html = daily.game, client.get(f"/{daily.game}/today/").text
    [root] = parse(html).select("[data-game]")
    assert (root["data-game"], root.has_attr("data-solved")) == (game.slug, False)
    assert game.formats.read(root["data-board"])[0].board == daily.board
    assert json.loads(root.script.text) == json.loads(
        json.dumps(game.play.constraints(daily.board))
    )
    assert daily.marks(daily.answer) not in html
    if game.hides_title:
        assert game.notation.title_of(daily.board).lower() not in root.get_text(" ").lower().split()


def test_a_credit_is_plain_text(easy, db, clock, client):
    easy.store(TODAY, author="<b>A & B</b>")
    assert "<b>A & B</b>" in parse(client.get(f"/{easy.game}/today/").text).get_text()


def test_the_set_and_the_record_have_every_game(daily, client):
    assert parse(client.get("/today/").text).select(f'a[href="/{daily.game}/today/"]')
    assert parse(client.get("/record/").text).select(f'[data-record-of="{daily.game}"]')


def test_the_sitemap_lists_the_games_pages(daily, client):
    listed = re.findall("<loc>http://testserver(.*?)</loc>", client.get("/sitemap.xml").text)
    assert len(set(listed)) == len(listed)
    unlisted = {daily.game.link_to(daily.board), f"/{daily.game}/week/{TODAY}/"}
    assert set(addresses_of(daily)) - unlisted <= set(listed)


def test_nothing_of_tomorrows_board_can_be_reached(daily, client):
    game, secret = daily.game, sample_of(daily.game, seed=1)
    secret.store(TOMORROW)
    form = {"marks": secret.marks(secret.start), "action": "hint"}
    assert client.get(f"/{game}/{TOMORROW}/").status_code == 404
    for end in ("", "move/", "replay/"):
        assert client.post(f"/{game}/{TOMORROW}/{end}", form).status_code == 404
    for address in (*addresses_of(daily), "/today/", "/sitemap.xml"):
        html = client.get(address).text
        assert f"/{TOMORROW}/" not in html, address
        assert game.notation.encode(secret.board) not in html, address


def test_practice_leads_to_a_board_of_the_level_asked_for(easy, db, clock, client):
    game, choice = easy.game, {"level": easy.level, "size": easy.game.maker.daily_sizes[easy.level]}
    page = parse(client.get(f"/{game}/more/new/", choice, follow=True).text)
    assert page.select_one("[data-game]")["data-level"] == easy.level
    assert client.get(f"/{game}/more/new/", choice | {"size": 99}).status_code == 400


def test_a_player_can_bring_a_board(easy, db, client):
    game = easy.game
    line = game.notation.write_for_page(easy.board)
    assert client.post(f"/{game}/more/", {"text": line}).url == game.link_to(
        game.notation.read(line)
    )
    assert client.post(f"/{game}/more/", {"text": "What is this?"}).status_code == 400


def test_a_damaged_link_is_explained(easy, db, client):
    address = easy.game.link_to(easy.board).replace(easy.game.notation.encode(easy.board), "x-x")
    assert client.get(address).status_code == 400


@pytest.fixture(params=["daily", "linked"])
def ask(request, daily, client):
    """Post a position beneath today's page, or beneath the board's own."""
    game = daily.game
    page = f"/{game}/{TODAY}/" if request.param == "daily" else f"/{game}/board/{{}}/"
    page = page.format(game.notation.encode(daily.board))
    return lambda end, **form: client.post(page + end, form, headers={"HX-Request": "true"})


def test_a_move_is_free_and_a_hint_costs_a_star(daily, ask):
    def reply(position, action):
        response = ask("move/", marks=daily.marks(position), action=action)
        # The browser takes anything that begins otherwise for a Wi-Fi login page.
        assert response.text.lstrip().startswith("<div data-reply")
        return {"data-solved", "data-helped"} & set(parse(response.text).div.attrs)

    assert reply(daily.start, "move") == set()
    assert reply(daily.start, "hint") == {"data-helped"}
    assert reply(daily.answer, "move") == reply(daily.answer, "hint") == {"data-solved"}


def test_the_replay_opens_only_once_the_board_is_solved(daily, ask):
    assert ask("replay/", marks=daily.marks(daily.start)).status_code == 400
    assert "Step 1" in ask("replay/", marks=daily.marks(daily.answer)).text


def test_damaged_marks_are_never_a_server_error(daily, ask):
    texts = damaged(daily.marks(daily.answer), 6)
    statuses = {ask(end, marks=marks).status_code for marks in texts for end in ("", "move/")}
    assert statuses - {200} == {400}
