"""What is fetched only when it is wanted has been saved all the same."""

from playwright.sync_api import expect

from tests.browser.offline.saving import save_everything, serve
from tests.browser.playing import button, win


def test_friends_cards_and_codes_need_no_signal(site, phone):
    with serve(site) as server:
        page = phone(server, permissions=["clipboard-read", "clipboard-write"])
        save_everything(page)
    page.goto("/lamps/today/")
    win(page)
    page.goto("/today/")
    button(page, "Copy").tap()
    expect(page.get_by_text("Copied.")).to_be_visible()
    button(page, "Picture card").tap()
    expect(page.get_by_role("dialog").get_by_role("img", name="★★★ Lamps")).to_be_visible()
    link = page.evaluate("navigator.clipboard.readText()").splitlines()[-1]

    page.goto("/record/")
    button(page, "Move my record").tap()
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    page.goto(link)
    page.get_by_role("region", name="A friend’s day").get_by_role("link", name="Lamps").tap()
    expect(page.locator("[data-verdict]")).to_have_text("Level with your friend")
    expect(page.locator("[data-versus]")).to_have_css("display", "grid")
