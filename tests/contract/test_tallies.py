"""Each game's events and page views."""

from tests.contract.forms import parse

EVENTS = ("start", "solve", "share", "arrive", "archive-solve", "quick-solve")


def test_a_game_has_the_six_events_and_the_privacy_page_lists_them(daily, client, counts):
    root = parse(client.get(f"/{daily.game}/today/").text).select_one("[data-game]")
    names = [f"{root['data-tally']}-{event}" for event in EVENTS]
    assert set(names) <= {cell.text for cell in parse(client.get("/privacy/").text).select("th")}
    for name in names:
        assert client.post(f"/tally/{name}/").status_code == 204
    assert counts() == dict.fromkeys([*names, f"/{daily.game}/today/", "/privacy/"], 1)


def test_a_linked_board_is_counted_without_the_board(easy, client, counts):
    assert client.get(easy.game.link_to(easy.board)).status_code == 200
    [(path, count)] = counts().items()
    assert (path.startswith(f"/{easy.game}/"), path.count("/"), count) == (True, 3, 1)
