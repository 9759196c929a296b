from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import icalendar
import pytest
from dateutil.rrule import rrulestr
from playwright.sync_api import expect

from tallies.models import Tally
from tests.browser.checks import assert_accessible, assert_fits_320, move_clocks
from tests.browser.events import Events
from tests.browser.playing import (
    make,
    moves_to_win,
    put_record,
    result,
    win,
    win_todays_set,
)
from tests.services.processes import wait_until


@pytest.fixture(autouse=True)
def _two_games(settings):
    settings.LAMPSITE_GAMES = ["lamps", "switch"]


def finish_the_set(page):
    page.goto("/privacy/")
    for slug in ("lamps", "switch"):
        put_record(page, f"{slug}:2026-11-02", marks="", result=result())
    page.goto("/today/")


def remind_button(page):
    return page.get_by_role("button", name="Remind me every day")


def save_reminder(page, chosen):
    page.get_by_label("Time of the reminder").fill(chosen)
    with page.expect_download() as download:
        remind_button(page).click()
    assert download.value.suggested_filename.endswith(".ics")
    return download.value.path().read_bytes()


def assert_well_folded(file):
    assert file.endswith(b"END:VCALENDAR\r\n")
    for line in file.split(b"\r\n"):
        assert len(line) <= 75
        assert not {"\r", "\n"} & set(line.decode())


def test_the_set_follows_each_game_and_says_once_that_it_is_done(page, clock):
    events = Events(page)
    page.goto("/today/")
    summary = page.locator("[data-summary]")
    expect(summary).to_have_text("0 of 2 done")
    tab = page.context.new_page()
    tab.goto("/")
    make(tab, moves_to_win(tab)[0])
    expect(page.get_by_role("link", name="Lamps Go on")).to_be_visible()
    win(tab, made=1)
    expect(page.get_by_role("link", name="Lamps ★★★")).to_be_visible()
    expect(summary).to_have_text("1 of 2 done · 1-day streak")
    expect(remind_button(page)).to_be_hidden()
    assert "set-done" not in events.take()

    with tab.expect_navigation():
        tab.get_by_role("link", name="Next: Light Switch").tap()
    win(tab)
    expect(tab.get_by_role("link", name="See your day")).to_have_attribute("href", "/today/")
    expect(summary).to_contain_text("All done for today!")
    expect(remind_button(page)).to_be_visible()
    assert events.take() == {"switch-start": 1, "switch-solve": 1, "set-done": 1}
    tab.close()
    page.reload()
    assert events.take() == {}
    assert_accessible(page)
    assert_fits_320(page)

    move_clocks(clock, page, datetime(2026, 11, 3, 0, 1, tzinfo=UTC))
    page.get_by_role("link", name="See the new puzzles").tap()
    expect(summary).to_contain_text("0 of 2 done")
    expect(remind_button(page)).to_be_hidden()
    win_todays_set(page)
    # It may be sent as the winning page closes, which Playwright does not see.
    tuesdays = Tally.objects.filter(day="2026-11-03", name="set-done")
    assert wait_until(tuesdays.first, "it is counted").count == 1


def test_left_open_over_midnight_the_page_keeps_to_its_day(new_page, clock):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    finish_the_set(page)
    move_clocks(clock, page, datetime(2026, 11, 3, 0, 1, tzinfo=UTC))
    put_record(page, "lamps:2026-11-03", result=result(stars=1))
    expect(page.get_by_text("A new day has begun")).to_be_visible()
    expect(page.get_by_role("heading", level=1)).to_have_text("Monday 2 November")
    expect(page.locator("[data-summary]")).to_have_text("2 of 2 done · 1-day streak")
    expect(page.locator("[aria-current]")).to_have_count(0)
    lamps = page.get_by_role("link", name="Lamps ★★★")
    expect(lamps).to_have_attribute("href", "/lamps/2026-11-02/")
    page.get_by_role("button", name="Copy").tap()
    expect(page.get_by_text("Copied.")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()").splitlines()[:3] == [
        "Lampsite · 2026-11-02",
        "2 of 2 done · 1-day streak",
        "★★★ Lamps 1:00",
    ]


def test_after_a_past_board_the_next_is_said_to_be_todays(page):
    page.goto("/switch/2026-11-01/")
    win(page)
    onward = page.get_by_role("link", name="Next: today’s Light Switch")
    expect(onward).to_have_attribute("href", "/switch/today/")


@pytest.mark.parametrize("on_iphone", [True, False])
def test_the_reminder_says_on_an_iphone_that_its_link_leaves_the_app(new_page, on_iphone):
    page = new_page(user_agent=f"Mozilla/5.0 ({'iPhone' if on_iphone else 'Linux; Android 14'})")
    finish_the_set(page)
    [event] = icalendar.Calendar.from_ical(save_reminder(page, "08:00")).walk("VEVENT")
    assert ("opens Safari" in event["DESCRIPTION"]) == on_iphone
    expect(page.get_by_text("opens Safari")).to_be_visible(visible=on_iphone)


def test_one_text_shares_the_whole_day(new_page, live_server):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto("/today/")
    put_record(page, "lamps:2026-11-02", result=result(2, 102))
    put_record(page, "switch:2026-11-02", marks="", result=result() | {"moves": 4, "par": 4})
    page.reload()
    page.get_by_role("button", name="Copy").tap()
    expect(page.get_by_text("Copied.")).to_be_visible()
    *lines, link = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert lines == [
        "Lampsite · 2026-11-02",
        "All done for today! · 1-day streak",
        "★★☆ Lamps 1:42",
        "★★★ Light Switch 4 moves (par 4) · 1:00",
    ]
    assert link.startswith(f"{live_server.url}/today/#beat=2026-11-02_lamps-2-102_switch-3-60--4.")


@pytest.mark.parametrize(
    ("zone", "chosen", "first"),
    [
        ("Europe/London", "07:45", datetime(2026, 11, 3, 7, 45)),  # noqa: DTZ001
        ("America/Los_Angeles", "21:05", datetime(2026, 11, 2, 21, 5)),  # noqa: DTZ001
        ("Pacific/Auckland", "00:00", datetime(2026, 11, 4, 0, 0)),  # noqa: DTZ001
        ("Asia/Kolkata", "09:30", datetime(2026, 11, 3, 9, 30)),  # noqa: DTZ001
    ],
)
def test_the_reminder_starts_with_the_next_puzzles_and_keeps_its_local_time(
    new_page, live_server, zone, chosen, first
):
    page = new_page(timezone_id=zone)
    finish_the_set(page)
    file = save_reminder(page, chosen)

    assert_well_folded(file)
    calendar = icalendar.Calendar.from_ical(file)
    [event], [alarm] = calendar.walk("VEVENT"), calendar.walk("VALARM")
    assert (calendar["VERSION"], event.errors) == ("2.0", [])
    assert event["UID"]
    assert abs(event["DTSTAMP"].dt - datetime.now(UTC)) < timedelta(minutes=5)
    assert event["URL"] == f"{live_server.url}/today/"
    assert event["DESCRIPTION"].endswith(f"ready to play.\n{live_server.url}/today/")
    assert (alarm["ACTION"], alarm["TRIGGER"].dt) == ("DISPLAY", timedelta(0))

    assert event.start == first.replace(tzinfo=ZoneInfo(zone))
    # The file's own rules, as a calendar that does not know the zone's name would read them.
    written = calendar.walk("VTIMEZONE")[0].to_tz(lookup_tzid=False)
    years = rrulestr(event["RRULE"].to_ical().decode(), dtstart=first)[:800]
    assert years[-1].date() == first.date() + timedelta(799)
    for moment in years:
        assert moment.replace(tzinfo=written).utcoffset() == ZoneInfo(zone).utcoffset(moment)


def test_a_new_time_replaces_the_old_reminder_and_is_remembered(page):
    def saved(chosen):
        return icalendar.Calendar.from_ical(save_reminder(page, chosen)).walk("VEVENT")[0]

    finish_the_set(page)
    old = saved("06:17")
    page.clock.fast_forward(2000)
    new = saved("19:30")
    assert old["UID"] == new["UID"]
    assert old["SEQUENCE"] < new["SEQUENCE"]
    page.reload()
    expect(page.get_by_label("Time of the reminder")).to_have_value("19:30")


def test_each_reminder_counts_and_its_time_is_never_sent(page):
    events = Events(page)
    finish_the_set(page)
    events.take()
    sent = []
    page.context.on("request", lambda request: sent.append((request.url, request.post_data)))

    page.get_by_label("Time of the reminder").fill("")
    remind_button(page).click()
    assert events.take() == {}
    for _ in range(2):
        save_reminder(page, "06:17")
    assert events.take() == {"reminder-add": 2}
    assert {(url.split("/")[-2], body) for url, body in sent} == {
        ("flush", None),
        ("reminder-add", None),
    }


def test_long_lines_fold_between_whole_characters(page):
    page.goto("/privacy/")
    link = f"https://example.org/{'é💡' * 40}"
    file = page.evaluate(
        """async (link) => {
            const { reminderFile } = await import("/static/record/reminder.js");
            return reminderFile("08:00", link);
        }""",
        link,
    ).encode()
    assert_well_folded(file)
    assert icalendar.Calendar.from_ical(file).walk("VEVENT")[0]["URL"] == link
