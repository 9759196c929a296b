"""A record moves to another device by a link or its QR code."""

import io
import json
import random
import re
from datetime import date, timedelta

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from puzzles.game.registry import games
from tests.browser import checks
from tests.browser.playing import button, entry, put_record, result

PREFIX = "lampsite:v1:"
WEEK = ("easy", "easy", "middle", "middle", "hard", "hard", "sunday")
SEAL = "async body => (await import('/static/record/links.js')).fragment('move', body)"


def played(days):
    """Every game on every day, up to today."""
    chance, record = random.Random(1), {}
    for day in (date(2026, 11, 2) - timedelta(ago) for ago in range(days)):
        for game in games():
            won = result(chance.choice([3, 3, 2, 1]), chance.randrange(600), chance.random() < 0.9)
            if not game.has_check:
                won |= {"moves": chance.randrange(9, 14), "par": 10, "hints": chance.randrange(2)}
            elif chance.random() < 0.2:
                won["nudges"] = 2
            if game.slug == "picture":
                won["keepsake"] = f"10 {''.join(chance.choices('0ab', k=100))} ひよこ 🐤"
            record[f"{game}:{day}"] = {"marks": "", "level": WEEK[day.weekday()], "result": won}
    return record


def offer(page, record):
    """Gives the link, and what a camera reads in the code."""
    page.goto("/record/")
    stored = {PREFIX + key: json.dumps(value) for key, value in record.items()}
    page.evaluate("stored => { Object.assign(localStorage, stored) }", stored)
    button(page, "Move my record").tap()
    picture = page.get_by_role("img", name="QR code").screenshot()
    [code] = zxingcpp.read_barcodes(Image.open(io.BytesIO(picture)))
    return page.get_by_label("The link to your record").input_value(), code.text


def accept(page):
    button(page, "Add to my record").tap()
    expect(page.locator("[data-transfer]")).to_contain_text("Imported")
    stored = page.evaluate("({...localStorage})")
    return {key.removeprefix(PREFIX): json.loads(text) for key, text in stored.items()}


def results_in(record):
    return {key: (one["level"], one["result"]) for key, one in record.items() if ":20" in key}


@pytest.fixture
def phone(new_page):
    return new_page(device_scale_factor=2, color_scheme="dark")


def test_a_scanned_code_merges_as_an_import_does_and_the_server_sees_none_of_it(phone, page):
    sent = []
    for device in (phone, page):
        device.on("request", lambda one: sent.append((one.url, one.headers, one.post_data)))
    link, scanned = offer(
        phone,
        {
            "lamps:2026-10-24": {"result": result(3, 90, False)},
            "lamps:2026-10-25": {"result": result(3, 90)},
            "lamps:2026-10-26": {"result": result(2, None)},
            "board:4x3-1dB0dB": {"size": "4×3", "result": result(2, 40, False)},
            "drill:lamps:count": 3,
        },
    )
    assert scanned == link
    expect(phone.get_by_text("All your days fit")).to_be_visible()
    checks.assert_accessible(phone)
    page.goto("/today/")
    put_record(page, "lamps:2026-10-24", result=result(2, 10))
    put_record(page, "lamps:2026-10-25", result=result(3, 40))
    put_record(page, "lamps:2026-10-26", marks="o--", startedOn="2026-10-26")
    page.goto(scanned)
    expect(page.get_by_text("This link holds 4 results.")).to_be_in_viewport()
    assert entry(page, "board:4x3-1dB0dB") is None

    merged = accept(page)
    expect(page.locator("[data-transfer]")).to_contain_text("1 new, 2 improved, 1 already")
    days = [merged[f"lamps:2026-10-{day}"] for day in (24, 25, 26)]
    assert [day["result"] for day in days] == [result(3, 90), result(3, 40), result(2, None)]
    assert (days[2]["marks"], merged["board:4x3-1dB0dB"]["size"]) == ("o--", "4×3")
    assert merged["drill:lamps:count"] == 3
    expect(page.locator("[data-whole-record] [data-figure=best]")).to_have_text("3")
    assert link.split("=")[1][:12] not in str(sent)


def test_a_long_record_says_how_many_days_its_code_holds_and_the_link_has_all(phone, page):
    record = played(90)
    link, scanned = offer(phone, record)
    days = int(re.search(r"last (\d+) days", phone.locator("[data-reach]").inner_text())[1])
    assert days >= 28
    page.goto(scanned)
    assert results_in(accept(page)).keys() == played(days).keys()

    # As in an installed app, and from mail that broke the line.
    page.get_by_label("Paste it here").fill(f"Mine: {link[:70]} {link[70:]} Bye")
    page.keyboard.press("Enter")
    assert results_in(accept(page)) == results_in(record)


def test_every_size_of_code_is_read_when_it_is_full(page):
    page.goto("/record/")
    show = """async text => document.querySelector("main").replaceChildren(
      (await import("/static/record/qr.js")).qrCode(text))"""
    for length in (1, 271, 272, 520, 858, 1465):
        text = "".join(random.Random(length).choices("abcXYZ019-_", k=length))
        page.evaluate(show, text)
        picture = Image.open(io.BytesIO(page.locator("main svg").screenshot()))
        assert [code.text for code in zxingcpp.read_barcodes(picture)] == [text]


def test_a_damaged_or_hostile_link_changes_nothing(phone, page):
    link, _ = offer(phone, played(1))
    body = link.split("=")[1].split(".")[0]
    forged = [body[:-9], "A" * 99, "_" * 200_000, "<b>", "gAAAAf____"]
    for fragment in [f"#move={body[:-1]}", *(phone.evaluate(SEAL, one) for one in forged)]:
        page.goto("about:blank")
        page.goto(f"/record/{fragment}")
        expect(page.locator("[data-transfer]")).to_contain_text("cut short. Nothing was changed.")
    page.goto(link)
    button(page, "Not now").tap()
    assert page.evaluate("({...localStorage})") == {}
