from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

import icalendar
import pytest
from dateutil.rrule import rrulestr
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits_320, move_clocks
from tests.tallies.playing import Events, solve_lamps, solve_switch, solve_todays_set


def strip(page):
    return page.get_by_role("region", name="Today’s set")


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


def test_the_strip_follows_both_games_and_says_once_that_the_set_is_done(page, clock):
    events = Events(page)
    page.goto("/")
    expect(strip(page)).to_contain_text("0 of 2 done")
    solve_lamps(page)
    expect(strip(page).get_by_role("link", name="Lamps done")).to_be_visible()
    expect(strip(page).get_by_role("link", name="Light Switch to play")).to_be_visible()
    expect(remind_button(page)).to_be_hidden()
    assert "set-done" not in events.take()

    other_tab = page.context.new_page()
    other_tab.goto("/switch/today/")
    solve_switch(other_tab)
    for tab in [other_tab, page]:
        expect(strip(tab)).to_contain_text("All done for today!")
        expect(remind_button(tab)).to_be_visible()
    assert events.take() == {"switch-solve": 1, "set-done": 1}
    page.reload()
    assert events.take() == {}
    assert_accessible(page)
    assert_fits_320(page)

    move_clocks(clock, page, datetime(2026, 11, 3, 0, 1, tzinfo=UTC))
    expect(strip(page)).to_contain_text("0 of 2 done")
    expect(remind_button(page)).to_be_hidden()
    solve_todays_set(page)
    assert events.take()["set-done"] == 1


@pytest.mark.parametrize(
    ("zone", "chosen", "first"),
    [
        ("Europe/London", "07:45", datetime(2026, 11, 3, 7, 45)),  # noqa: DTZ001
        ("America/Los_Angeles", "21:05", datetime(2026, 11, 2, 21, 5)),  # noqa: DTZ001
        ("Pacific/Auckland", "00:00", datetime(2026, 11, 4, 0, 0)),  # noqa: DTZ001
    ],
)
def test_the_reminder_starts_with_the_next_puzzles_and_keeps_its_local_time(
    new_page, live_server, zone, chosen, first
):
    page = new_page(timezone_id=zone)
    solve_todays_set(page)
    file = save_reminder(page, chosen)

    assert_well_folded(file)
    calendar = icalendar.Calendar.from_ical(file)
    [event], [alarm] = calendar.walk("VEVENT"), calendar.walk("VALARM")
    assert (calendar["VERSION"], event.errors) == ("2.0", [])
    assert event["UID"]
    assert abs(event["DTSTAMP"].dt - datetime.now(UTC)) < timedelta(minutes=5)
    assert event["URL"] == f"{live_server.url}/"
    assert event["DESCRIPTION"].endswith(f"ready to play.\n{live_server.url}/")
    assert rb"Lamps\, then Light Switch\;" in file
    assert (alarm["ACTION"], alarm["TRIGGER"].dt) == ("DISPLAY", timedelta(0))

    assert event.start == first
    rule = rrulestr(event["RRULE"].to_ical().decode(), dtstart=first.replace(tzinfo=ZoneInfo(zone)))
    year = rule[:366]
    assert year[-1].date() == first.date() + timedelta(365)
    assert len({moment.utcoffset() for moment in year}) == 2
    assert {moment.time() for moment in year} == {time.fromisoformat(chosen)}


def test_each_reminder_counts_and_its_time_is_never_sent(page):
    events = Events(page)
    solve_todays_set(page)
    events.take()
    sent = []
    page.context.on("request", lambda request: sent.append((request.url, request.post_data)))

    page.get_by_label("Time of the reminder").fill("")
    remind_button(page).click()
    assert events.take() == {}
    assert save_reminder(page, "06:17") != save_reminder(page, "06:17")  # each has its own UID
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
            const { reminderFile } = await import("/static/tallies/reminder.js");
            return reminderFile("08:00", link);
        }""",
        link,
    ).encode()
    assert_well_folded(file)
    assert icalendar.Calendar.from_ical(file).walk("VEVENT")[0]["URL"] == link
