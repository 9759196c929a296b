"""Your record: figures, streaks, export and import."""

import json
from datetime import UTC, date, datetime

import pytest
from playwright.sync_api import expect

from tests.browser import checks
from tests.browser.lamps import solve, tap
from tests.browser.playing import (
    button,
    entry,
    make,
    moves_to_win,
    put_record,
    result,
    win,
)
from tests.puzzles.boards import EASY, EASY_LAMPS, MONDAY, TINY, TINY_LAMPS, store

STATS = "/record/"
EVERYTHING = "({...localStorage})"


def expect_figures(page, game="lamps", **figures):
    page.goto("about:blank")
    page.goto(f"{STATS}#{game}")
    for name, value in figures.items():
        expect(page.locator(f'#{game} dd[data-figure="{name}"]')).to_have_text(str(value))


def record_file(records, **envelope):
    return json.dumps({"format": "lampsite-record", "version": 1, "records": records} | envelope)


def upload(page, content):
    with page.expect_file_chooser() as chooser:
        button(page, "Import").tap()
    chooser.value.set_files({"name": "record.json", "mimeType": "text/plain", "buffer": content})
    return page.locator("[data-transfer]")


def test_figures_and_times_come_from_the_per_puzzle_records(page):
    page.goto(STATS)
    for day, level, outcome in [
        ("10-24", "hard", result(3, 400)),
        ("10-25", "sunday", result(2, 3723)),
        ("10-26", "easy", result(3, 50)),
        ("10-27", "easy", result(3, 70, on_time=False)),
        ("10-31", "hard", result(2, 200)),
        ("11-01", "easy", result(3, 300)),
        ("11-02", "easy", None),
    ]:
        put_record(page, f"lamps:2026-{day}", level=level, result=outcome)
    expect_figures(page, solved=6, stars=16, current=2, best=3)
    rows = [row.split() for row in page.locator("#lamps tbody tr:visible").all_inner_texts()]
    assert rows == [
        ["Easy", "3", "0:50", "1:10"],
        ["Hard", "2", "3:20", "5:00"],
        ["Sunday", "1", "1:02:03", "1:02:03"],
    ]
    for name in (
        "Times, the latest last: 0:50, 1:10, 5:00",
        "October 2026, days solved: 24, 25, 26, 27, 31",
        "December 2025: none solved",
    ):
        expect(page.get_by_role("img", name=name)).to_be_visible()
    expect(page.locator("[data-reached]")).to_have_text(["A first daily ✓ Reached"])
    expect(page.get_by_text("A week in a row")).to_contain_text("3 / 7")
    expect(page.locator("[data-record-of][open]")).to_have_count(1)
    checks.assert_accessible(page)
    checks.assert_fits_320(page)


@pytest.mark.parametrize(
    ("zone", "change"),
    [("America/Los_Angeles", date(2026, 11, 1)), ("Australia/Sydney", date(2027, 4, 3))],
)
def test_a_streak_holds_across_midnight_and_a_daylight_saving_change(new_page, clock, zone, change):
    """The zone's clocks go back on the UTC day `change`; play goes on into the days after it."""

    def at(days_after, hour, minute):
        moment = datetime(
            change.year, change.month, change.day + days_after, hour, minute, tzinfo=UTC
        )
        checks.move_clocks(clock, page, moment)

    store(change, EASY)
    store(change.replace(day=change.day + 1), TINY)
    page = new_page(timezone_id=zone)
    at(0, 0, 5)
    page.goto("/")
    tap(page, EASY_LAMPS[0])
    at(1, 0, 5)
    solve(page, EASY_LAMPS[1:])
    at(1, 23, 50)
    page.goto("/")
    solve(page, TINY_LAMPS)
    at(3, 23, 50)
    expect_figures(page, current=2, best=2)
    at(4, 0, 5)
    expect_figures(page, current=0, best=2)


@pytest.mark.parametrize("started_on_its_day", [False, True])
def test_a_board_solved_days_later_earns_stars_but_no_streak(page, started_on_its_day):
    store(date(2026, 10, 30))
    page.goto(STATS)
    if started_on_its_day:
        put_record(page, "lamps:2026-10-30", startedOn="2026-10-30")
    page.goto("/lamps/2026-10-30/")
    solve(page)
    expect_figures(page, solved=1, stars=3, best=0)


def test_an_export_merges_into_a_second_profile_and_the_better_result_stays(page, new_page):
    store(MONDAY)
    page.goto("/")
    solve(page)
    page.goto(STATS)
    second = new_page()
    second.goto(STATS)
    pairs = {  # In the file, in the second profile, and merged.
        "lamps:2026-10-24": (result(3, 90, False), result(2, 10), result(3, 90)),
        "lamps:2026-10-25": (result(3, 90), result(3, 40), result(3, 40)),
        "lamps:2026-10-26": (None, result(2, 40), result(2, 40)),
        "board:4x3-1dB0dB": (result(2, 40), None, result(2, 40)),
    }
    for name, (exported, here, _) in pairs.items():
        put_record(page, name, result=exported)
        put_record(second, name, result=here)
    with page.expect_download() as download:
        button(page, "Export").tap()
    assert download.value.suggested_filename == "lampsite-record-2026-11-02.json"
    content = download.value.path().read_bytes()

    expect(upload(second, content)).to_contain_text("1 new, 2 improved, 2 already")
    for name, (_, _, merged) in pairs.items():
        assert entry(second, name)["result"] == merged
    expect(upload(second, content.decode().encode("utf-16"))).to_contain_text("0 new, 0 improved")
    second.goto("/")
    expect(second.locator("[data-result]")).to_be_visible()


def test_a_daily_solved_on_the_next_day_keeps_the_streak_of_its_game_and_of_the_set(page):
    page.goto(STATS)
    put_record(page, "lamps:2026-10-30", result=result())
    put_record(page, "switch:2026-10-31", marks="", result=result())
    page.goto("/today/")
    page.locator("[data-at-stake]").get_by_role("link", name="Light Switch").tap()
    page.wait_for_url("**/switch/2026-11-01/")
    win(page)
    expect_figures(page, "switch", solved=2, current=2)
    expect_figures(page, "lamps", solved=1, current=0, best=1)
    expect(page.locator("[data-whole-record] [data-figure=current]")).to_have_text("3")


def test_a_result_is_compared_with_the_best_and_the_usual_at_its_level(page):
    store(MONDAY)
    page.goto(STATS)
    for day, level, seconds in [
        (20, "easy", 0),
        (26, "easy", 60),
        (27, "easy", 90),
        (30, "hard", 5),
    ]:
        put_record(page, f"lamps:2026-10-{day}", level=level, result=result(seconds=seconds))
    page.goto("/")
    solve(page)
    expect(page.locator("[data-comparison]")).to_contain_text("best is 0:00 and your usual 1:00")
    expect(page.get_by_role("img", name="the latest last: 0:00, 1:00, 1:30, ")).to_be_visible()


def test_a_result_says_when_it_is_a_best(page):
    store(MONDAY)
    page.goto(STATS)
    put_record(page, "lamps:2026-10-26", level="easy", result=result(seconds=3000))
    page.goto("/")
    solve(page)
    for place in ("[data-comparison]", "[data-announcement]"):
        expect(page.locator(place)).to_contain_text("A new best at this level: it was 50:00")


def test_unfinished_boards_of_every_kind_are_there_to_go_on_with(page):
    begun = {}
    for path, name in [
        ("/switch/today/", "Light Switch · 2 Nov 2026"),
        ("/switch/?size=4", "Light Switch · Practice 4×4"),
        ("/lamps/more/new/?level=easy&size=5", "Lamps · Practice 5×5"),
    ]:
        page.goto(path)
        make(page, moves_to_win(page)[0])
        begun[name] = page.get_by_role("grid").aria_snapshot()
    for name, board in begun.items():
        page.goto(STATS)
        with page.expect_navigation():
            page.get_by_role("link", name=name).tap()
        assert page.get_by_role("grid").aria_snapshot() == board


def export(page):
    page.goto(STATS)
    with page.expect_download() as download:
        button(page, "Export").tap()
    return download.value.path().read_bytes()


@pytest.mark.parametrize("game", ["lamps", "slide"])
def test_of_two_unfinished_boards_an_import_keeps_the_one_played_later(page, new_page, game):
    board, key = f"/{game}/today/", f"{game}:2026-11-02"
    earlier, later = page, new_page()
    for device, count in [(earlier, 3), (later, 1)]:
        device.clock.set_system_time(datetime(2026, 11, 2, 20 - count, tzinfo=UTC))
        device.goto(board)
        make(device, *moves_to_win(device)[:count])
    earliers, laters = entry(earlier)["marks"], entry(later)["marks"]
    earlier.clock.fast_forward("05:00:00")  # To leave a board open is not to play it.
    earliers_file, laters_file = export(earlier), export(later)

    expect(upload(later, earliers_file)).to_contain_text("0 improved, 1 already")
    assert entry(later, key)["marks"] == laters
    expect(upload(earlier, laters_file)).to_contain_text("1 improved")
    earlier.goto(board)
    assert entry(earlier)["marks"] == laters
    button(earlier, "Undo").tap()
    assert entry(earlier)["marks"] == earliers


def test_an_import_goes_by_the_timer_of_older_records_and_else_keeps_this_browsers(page):
    page.goto(STATS)
    begun = {"startedOn": "2026-11-02"}
    cases = {  # This browser's, the file's, and whose marks stay.
        "lamps:2026-10-24": (begun | {"timedUntil": 2}, {"timedUntil": 1}, "o--"),
        "lamps:2026-10-25": (begun | {"timedUntil": 1}, {"timedUntil": 2}, "-oo"),
        "lamps:2026-10-26": (begun, {"timedUntil": 2}, "o--"),
        "lamps:2026-10-27": (begun | {"timedUntil": 1}, {}, "o--"),
        "lamps:2026-10-28": ({"timedUntil": 2}, {}, "-oo"),
    }
    for key, (here, _, _) in cases.items():
        put_record(page, key, marks="o--", **here)
    file = record_file({key: begun | case[1] | {"marks": "-oo"} for key, case in cases.items()})
    expect(upload(page, file.encode())).to_contain_text("2 improved, 3 already")
    assert [entry(page, key)["marks"] for key in cases] == [case[2] for case in cases.values()]


GOOD = {"lamps:2026-10-25": {"result": result()}}


def test_a_wrong_file_is_refused_with_a_reason_and_changes_nothing(page):
    page.goto(STATS)
    put_record(page, "lamps:2026-10-24", result=result())
    before = page.evaluate(EVERYTHING)
    for content, reason in [
        ("", "not a Lampsite record"),
        (record_file(GOOD, version=3), "version"),
        (record_file(GOOD)[:-5], "cut short"),
        (record_file(GOOD | {"lamps:2026-10-26": {"result": result(7)}}), "2026-10-26"),
        ("null", "not a Lampsite record"),
        (record_file(GOOD | {"lamps:2026-02-30": {}}), "2026-02-30"),
        (record_file(GOOD | {"preference:hide-timer": {}}), "preference"),
    ]:
        expect(upload(page, content.encode())).to_contain_text(reason)
        assert page.evaluate(EVERYTHING) == before


def test_an_import_that_does_not_fit_is_undone(page):
    page.goto(STATS)
    too_large = {"lamps:2026-10-26": {"marks": "-" * 6_000_000}}
    expect(upload(page, record_file(GOOD | too_large).encode())).to_contain_text("storage is full")
    assert page.evaluate(EVERYTHING) == {}
