from bs4 import BeautifulSoup


def test_an_embedded_board_has_no_navigation_and_its_form_stays_in_the_frame(client, daily, game):
    page = BeautifulSoup(client.get(f"/{game}/embed/").text, "html.parser")
    assert page.select_one("[data-game]")["data-game"] == game.slug
    assert not page.select("nav, .menu a")
    [form] = page.select("form")
    assert (form["action"].partition("?")[0], form["target"]) == (f"/{game}/embed/", "_self")
