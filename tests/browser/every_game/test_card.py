from playwright.sync_api import expect

from tests.browser.playing import win


def test_a_card_shows_the_start_and_then_the_players_solved_board(today, game, settings):
    settings.LAMPSITE_GAMES = [game.slug]
    win(today)
    sent = today.request.get("/today/").text()
    today.goto("/today/")
    card = today.locator("[data-puzzle]")
    expect(card).to_have_attribute("data-hue", game.hue)
    expect(card).to_contain_text("★★★")
    start = today.evaluate_handle(
        "html => new DOMParser().parseFromString(html, 'text/html').querySelector('.face svg')",
        sent,
    )
    card.locator(".face").evaluate(
        """async (face, start) => {
          for (let tries = 0; face.querySelector("svg").isEqualNode(start); tries++) {
            if (tries === 300) throw new Error("The card still shows the start.");
            await new Promise(resolve => setTimeout(resolve, 50));
          }
        }""",
        start,
    )
