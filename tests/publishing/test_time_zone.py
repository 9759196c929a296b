from datetime import UTC, date, datetime

import pytest

from lampsite.core import clock as site_clock
from lampsite.models import TimeZoneInUse
from lampsite.operations.zones import keep_published_days
from puzzles.models import DailyBoard
from puzzles.models.daily import FrozenBoardError

pytestmark = pytest.mark.usefixtures("db")


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


@pytest.fixture
def start(settings, clock):
    def start(zone, *, serving=True):
        settings.TIME_ZONE = zone
        site_clock.hold(date.min)
        keep_published_days(serving=serving)
        return str(site_clock.today())

    return start


@pytest.mark.parametrize(
    ("zone", "midnight", "day"),
    [
        ("Europe/Berlin", "2026-10-24 22:00", "2026-10-25"),
        ("Europe/Berlin", "2026-10-25 23:00", "2026-10-26"),  # after 25 hours
        ("Europe/Berlin", "2027-03-28 22:00", "2027-03-29"),  # after 23 hours
        ("America/Havana", "2027-03-14 05:00", "2027-03-14"),  # which begins at 01:00
    ],
)
def test_a_board_is_published_at_the_zones_midnight(client, settings, clock, zone, midnight, day):
    settings.TIME_ZONE = zone
    clock.move_to(utc(midnight).timestamp() - 60)
    assert client.get(f"/lamps/{day}/").status_code == 404
    clock.move_to(utc(midnight))
    assert client.get(f"/lamps/{day}/").status_code == 200
    assert site_clock.start_of(date.fromisoformat(day)).timestamp() == utc(midnight).timestamp()


def test_moving_west_neither_hides_nor_unfreezes_a_board(client, clock, start):
    clock.move_to(utc("2026-11-02 10:30"))
    assert start("Pacific/Kiritimati") == "2026-11-03"
    assert client.get("/lamps/2026-11-03/").status_code == 200
    # It is 1 November there. Neither a restart nor a further move lets go of the day.
    for zone in ("Pacific/Pago_Pago", "Pacific/Pago_Pago", "UTC", "Pacific/Pago_Pago"):
        assert start(zone) == "2026-11-03"
    assert 'data-held="2026-11-03"' in client.get("/lamps/today/").text
    with pytest.raises(FrozenBoardError):
        DailyBoard.objects.get().delete()
    clock.move_to(utc("2026-11-04 10:59"))
    assert start("Pacific/Pago_Pago") == "2026-11-03"
    clock.move_to(utc("2026-11-04 11:00"))
    assert site_clock.today() == date(2026, 11, 4)


def test_boards_with_no_record_are_from_the_first_release_and_utc(client, clock, start):
    clock.move_to(utc("2026-11-02 01:00"))
    client.get("/")
    assert start("America/Denver") == "2026-11-02"


def test_a_new_site_publishes_nothing_early(client, clock, start):
    clock.move_to(utc("2026-11-02 01:00"))
    assert start("America/Denver", serving=False) == "2026-11-01"
    client.get("/")
    assert start("America/Denver") == "2026-11-01"


def test_a_command_without_the_setting_keeps_to_the_sites_day_and_changes_nothing(clock, start):
    clock.move_to(utc("2026-11-02 16:00"))
    start("Asia/Tokyo")
    assert start("UTC", serving=False) == "2026-11-03"
    assert TimeZoneInUse.objects.get().name == "Asia/Tokyo"


def test_a_day_noted_under_a_wrong_clock_is_not_held(clock, start):
    TimeZoneInUse.objects.create(pk=1, name="UTC", day_reached=date(2036, 1, 1))
    assert start("UTC") == "2026-11-02"
