"""What the server gives a browser to save."""

from datetime import timedelta

import pytest
from django.contrib.staticfiles import finders
from PIL import Image

from tests.contract.samples import TODAY


def test_a_path_leads_from_the_start_to_the_answer(daily, client):
    game = daily.game
    for address in (f"/{game}/{TODAY}/", game.link_to(daily.board)):
        response = client.get(f"{address}path/")
        positions = [game.play.read(daily.board, step["marks"]) for step in response.json()]
        assert [daily.is_solved(each) for each in positions[-2:]] == [False, True]
        assert all(bool(step["nudge"]) == game.has_check for step in response.json())


def test_nothing_of_a_future_board_is_planned_or_sent(daily, client):
    tomorrow = TODAY + timedelta(1)
    assert client.get(f"/{daily.game}/{tomorrow}/path/").status_code == 404
    planned = [one["url"] for one in client.get("/offline/plan.json").json()["dailies"]]
    own = [address for address in planned if address.startswith(f"/{daily.game}/")]
    assert own == [f"/{daily.game}/{TODAY - timedelta(back)}/" for back in range(8)]


def test_a_days_visitors_share_their_spare_boards(daily, client):
    first, again, second = (client.get(f"/{daily.game}/more/spare/{n}/").url for n in (0, 0, 1))
    assert first == again != second
    assert client.get(f"/{daily.game}/more/spare/9/").status_code == 404


@pytest.mark.parametrize(("header", "saves"), [("on", True), ("", False)])
def test_the_plan_heeds_save_data(client, header, saves):
    plan = client.get("/offline/plan.json", headers={"Save-Data": header}).json()
    assert plan["savesData"] is saves


def test_the_manifest_has_icons_of_the_sizes_that_it_states(client):
    response = client.get("/manifest.webmanifest")
    app = response.json()
    assert (app["name"], app["start_url"], app["display"]) == ("Lampsite", "/today/", "standalone")
    assert {icon["sizes"] for icon in app["icons"]} == {"192x192", "512x512"}
    for icon in app["icons"]:
        with Image.open(finders.find(icon["src"].removeprefix("/static/"))) as picture:
            assert "{}x{}".format(*picture.size) == icon["sizes"]
    assert not response.cookies
