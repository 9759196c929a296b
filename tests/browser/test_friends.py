"""A friend's result to beat: on one board, and for a whole day."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser import checks
from tests.browser.playing import button, put_record, result, win

CLIPBOARD = ["clipboard-read", "clipboard-write"]
SEAL = "async given => (await import('/static/record/links.js')).fragment(...given)"
LAMPS = "lamps:2026-11-02"


def copied(page, within):
    page.locator(within).get_by_role("button", name="Copy").tap()
    expect(page.locator(within).get_by_text("Copied.")).to_be_visible()
    return page.evaluate("navigator.clipboard.readText()").splitlines()


@pytest.mark.parametrize("path", ["/lamps/today/", "/switch/more/new/?level=easy"])
def test_a_friend_sees_what_to_beat_then_both_results_and_shares_back(new_page, path):
    page, friend = new_page(permissions=CLIPBOARD), new_page(permissions=CLIPBOARD)
    page.goto(path)
    win(page)
    link = copied(page, "[data-result]")[-1]
    sent = []
    friend.on("request", lambda one: sent.append((one.url, one.headers, one.post_data)))
    friend.goto(link)
    to_beat = friend.locator("[data-to-beat]")
    expect(to_beat).to_contain_text("result to beat: ★★★")
    friend.reload()
    expect(to_beat).to_be_in_viewport()
    friend.clock.fast_forward("00:50")
    win(friend)
    expect(friend.locator("[data-verdict]")).to_contain_text("your friend")
    expect(friend.locator("[data-friends]")).to_have_text(to_beat.locator("b").inner_text())
    expect(button(friend, "Share back")).to_be_visible()
    *_, reply, back = copied(friend, "[data-result]")
    assert reply.startswith("In reply to ★★★")
    assert "beat=" not in str(sent)

    page.goto(back)
    expect(page.locator("[data-friends]")).to_have_text(friend.locator("[data-own]").inner_text())


def test_stars_decide_then_moves_then_time(page):
    page.goto("/switch/today/")
    key = "switch:2026-11-02"
    put_record(page, key, marks="", result=result(2, 100) | {"moves": 9, "par": 5})
    page.reload()
    for beat, verdict in {
        "3-500--20": "Your friend has more stars",
        "1-5--5": "More stars than your friend",
        "2-5--10": "1 move fewer than your friend",
        "2-500--7": "2 moves more than your friend",
        "2-128--9": "28 s faster than your friend",
        "2-30--9": "1:10 slower than your friend",
        "2": "Level with your friend",
    }.items():
        page.goto("/switch/today/" + page.evaluate(SEAL, ["beat", beat, key]))
        expect(page.locator("[data-verdict]")).to_have_text(verdict)
    checks.assert_accessible(page)


def test_a_damaged_or_hostile_fragment_is_ignored(page):
    page.goto("/lamps/today/")
    whole = page.evaluate(SEAL, ["beat", "3-102", LAMPS])
    sealed = [
        ["beat", "3-102", "lamps:2026-11-01"],
        *(["beat", body, LAMPS] for body in ("4-1", "3-<b>1", "3-1e9", "3-" + "9" * 5000)),
        *(["beat", body] for body in ("2026-02-30_lamps-3", "2027-01-01_lamps-3")),
        ["beat", "2026-11-02_constructor-3-1_lamps-7"],
    ]
    hashes = [whole[:-1], whole.replace("102", "12"), *(page.evaluate(SEAL, s) for s in sealed)]
    for path in ("/lamps/today/", "/today/"):
        for fragment in [*hashes, "#beat=%"]:
            page.goto(path + fragment)
            page.wait_for_function("() => !location.hash")
        page.wait_for_load_state("networkidle")
        expect(page.locator("[data-to-beat]:visible, .friends-day:visible")).to_have_count(0)
    assert not [name for name in checks.stored_in_browser(page) if "friend" in name]


def share_a_day(page):
    page.goto("/today/")
    put_record(page, LAMPS, result=result(2, 102))
    put_record(page, "switch:2026-11-02", marks="", result=result() | {"moves": 4, "par": 4})
    page.reload()


def test_a_whole_day_is_there_to_beat_on_each_board_and_can_be_shared_back(new_page):
    page, friend = new_page(permissions=CLIPBOARD), new_page(permissions=CLIPBOARD)
    share_a_day(page)
    friend.goto(copied(page, "[data-sharing]")[-1])
    panel = friend.get_by_role("region", name="A friend’s day")
    expect(panel.locator("[data-friends]:visible")).to_have_text(["★★☆ 1:42", "★★★ 4 moves · 1:00"])
    panel.get_by_role("link", name="Lamps").tap()
    expect(friend.locator("[data-to-beat]")).to_contain_text("★★☆ 1:42")
    win(friend)
    friend.goto("/today/")
    expect(panel).to_contain_text("You 1, your friend 0")
    checks.assert_accessible(friend)

    page.goto(copied(friend, ".friends-day")[-1])
    expect(page.locator(".friends-day")).to_contain_text("You 0, your friend 1")
    button(page, "Put this away").tap()
    expect(page.locator(".friends-day")).to_be_hidden()


def test_the_picture_card_can_be_saved_or_shared(page):
    page.add_init_script(
        "navigator.canShare = () => true;"
        "navigator.share = async ({files}) => { window.shared = files[0].type }"
    )
    share_a_day(page)
    button(page, "Picture card").tap()
    card = page.get_by_role("dialog")
    expect(card.get_by_role("img", name="★★☆ Lamps 1:42")).to_be_visible()
    checks.assert_accessible(page)
    card.get_by_role("button", name="Share").tap()
    assert page.evaluate("window.shared") == "image/png"
    with page.expect_download() as download:
        button(page, "Save picture").tap()
    assert download.value.suggested_filename == "lampsite-2026-11-02.png"
    picture = Image.open(io.BytesIO(download.value.path().read_bytes()))
    assert picture.width == 1080
    assert picture.getpixel((90, 400)) != picture.getpixel((5, 5))
