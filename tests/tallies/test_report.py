import csv
import io
from datetime import date

import pytest
from django.contrib.auth.models import Permission, User
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tallies.models import Tally
from tallies.report.chart import draw
from tallies.report.figures import Day
from tests.tallies.history import store_history

pytestmark = pytest.mark.usefixtures("db", "clock")

REPORT = "/admin/tallies/tally/"
CSV = f"{REPORT}csv/"
SUNDAY, MONDAY = date(2026, 11, 1), date(2026, 11, 2)


def store(day, counts):
    Tally.objects.bulk_create(Tally(day=day, name=name, count=counts[name]) for name in counts)


@pytest.fixture
def reader(client):
    user = User.objects.create_user("reader", is_staff=True)
    user.user_permissions.add(Permission.objects.get(codename="view_tally"))
    client.force_login(user)
    return client


def test_the_figures_add_up_over_the_chosen_range(reader):
    store(date(2026, 10, 25), {"/": 999, "lamp-start": 999})
    store(date(2026, 10, 26), {"/": 10, "lamp-start": 10, "lamp-solve": 10, "lamp-share": 4})
    store(SUNDAY, {"/": 30, "/switch/": 60, "lamp-start": 20, "lamp-solve": 5})
    store(MONDAY, {"lamp-start": 30, "lamp-solve": 20, "lamp-arrive": 6})

    response = reader.get(REPORT, {"start": "2026-10-26", "end": "2026-11-02"})

    figures = response.context["figures"]
    assert figures.days[-3:] == [
        (date(2026, 10, 31), 0, 0, 0),
        (SUNDAY, 90, 20, 5),
        (MONDAY, 0, 30, 20),
    ]
    assert [day.solve_rate for day in figures.weekdays] == [75, None, None, None, None, None, 25]
    assert (figures.shares, figures.arrivals, figures.arrivals_per_share) == (4, 6, 1.5)
    assert figures.top_pages == [("/switch/", 60, 60), ("/", 40, 40)]
    assert "unauthenticated" in response.text
    assert "can be inflated" in response.text


def test_it_opens_on_the_last_four_weeks_even_with_nothing_counted(reader):
    assert "Nothing was counted from 6 October 2026 to 2 November 2026" in reader.get(REPORT).text


@pytest.mark.parametrize("query", ["end=0001-01-01", "start=9999-12-31&end=9999-12-31"])
def test_the_ends_of_the_calendar_are_ordinary_days(reader, query):
    assert "Nothing was counted" in reader.get(f"{REPORT}?{query}").text


@pytest.mark.parametrize("address", [REPORT, CSV])
@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ("start=2026-02-30", "“From” must be a real date"),
        ("end=soon", "“To” must be a real date"),
        ("start=2026-11-02&end=2026-11-01", "must not be later"),
        ("start=0001-01-01", "at most 50 years"),
        ("game=chess", "one of the site’s games"),
    ],
)
def test_a_bad_range_is_explained(reader, address, query, reason):
    response = reader.get(f"{address}?{query}")
    assert response.status_code == 400
    assert reason in response.text


def test_more_days_take_no_more_queries(reader):
    def queries(start):
        with CaptureQueriesContext(connection) as made:
            assert reader.get(REPORT, {"start": start}).status_code == 200
        return len(made)

    store_history(MONDAY, 150)
    assert queries("2016-11-02") == queries("2026-11-02")


@pytest.mark.parametrize("highest", [0, 1, 4, 5, 21, 999, 1_000_001])
def test_the_chart_has_round_levels_that_hold_its_highest_count(highest):
    chart = draw([Day(MONDAY, 0, highest, 0)])
    (bottom, zero), *_, (top, most) = chart.levels
    assert (bottom, zero, top) == (100, 0, 0)
    assert highest <= most <= max(4, 2 * highest)
    assert chart.lines[1].path == f"M50.00 {100 - 100 * highest / most:.1f}"


def test_the_csv_holds_the_range_and_text_stays_text(reader):
    formulas = ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "\r=1", " =1"]
    store(SUNDAY, {"/": 1})
    store(MONDAY, dict.fromkeys(["/", '/a,"b"/', "lamp-start", *formulas], 7))

    response = reader.get(CSV, {"start": "2026-11-02"})

    assert "tallies-2026-11-02-to-2026-11-02.csv" in response.headers["Content-Disposition"]
    header, *rows = csv.reader(io.StringIO(response.getvalue().decode(), newline=""))
    assert header == ["day", "name", "count"]
    names = ["/", '/a,"b"/', "lamp-start", *(f"'{formula}" for formula in formulas)]
    assert sorted(rows) == sorted(["2026-11-02", name, "7"] for name in names)


@pytest.mark.parametrize("address", [REPORT, CSV])
def test_it_takes_the_view_permission(client, address):
    assert client.get(address).url.startswith("/admin/login/")
    client.force_login(User.objects.create_user("other", is_staff=True))
    assert client.get(address).status_code == 403


def test_not_even_a_superuser_can_change_a_count(admin_client):
    tally = Tally.objects.create(day=MONDAY, name="/", count=3)
    deletion = {"action": "delete_selected", "_selected_action": tally.pk, "post": "yes"}
    assert admin_client.post(REPORT, deletion).status_code == 405
    for action in ["add", f"{tally.pk}/change", f"{tally.pk}/delete"]:
        assert admin_client.post(f"{REPORT}{action}/", {"post": "yes"}).status_code == 404
    assert Tally.objects.get().count == 3


def test_games_are_added_up_or_shown_one_at_a_time(reader):
    store(MONDAY, {"/": 9, "lamp-start": 4, "lamp-solve": 1, "switch-start": 6, "switch-solve": 6})
    every, one = (reader.get(REPORT, {"game": game}) for game in ("", "switch"))
    assert every.context["figures"].days[-1] == (MONDAY, 9, 10, 7)
    rates = {row.game.slug: row.solve_rate for row in every.context["figures"].by_game}
    assert (rates["lamps"], rates["switch"]) == (25, 100)
    assert one.context["figures"].days[-1] == (MONDAY, 9, 6, 6)
    assert "lamp-start" in every.text
    assert "lamp-start" not in one.text
    assert "set-done" in one.text


def test_a_game_that_is_off_is_left_out_of_the_figures(reader, settings):
    store(MONDAY, {"lamp-start": 4, "switch-start": 6})
    assert reader.get(REPORT).context["figures"].week.starts == 10
    settings.LAMPSITE_GAMES = ["switch"]
    assert reader.get(REPORT).context["figures"].week.starts == 6
