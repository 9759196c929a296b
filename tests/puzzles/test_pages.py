"""Dailies, the archive and the guide, as HTTP."""

import re
from datetime import UTC, date, datetime, timedelta

import pytest

from puzzles.engine.levels import Level
from puzzles.games.lamps.game import GAME as LAMPS
from puzzles.models import DailyBoard
from puzzles.schedule import dailies
from tests.puzzles.boards import (
    EASY,
    EASY_LAMPS,
    MONDAY,
    SUNDAY,
    TINY,
    WORKED_EXAMPLE,
    judged,
    marks,
    store,
    store_many,
)

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]
TUESDAY = MONDAY + timedelta(1)


def test_todays_page_holds_the_board_but_not_its_answer(client):
    store(MONDAY)
    page = client.get("/").text
    assert "No. 10" in page
    assert (page.count('data-mark="empty"'), page.count("data-wall=")) == (38, 11)
    assert marks(lamps=EASY_LAMPS) not in page
    assert 'data-mark="lamp"' not in page


def test_a_missing_board_is_made_by_the_first_request(client):
    assert client.get("/").status_code == 200
    assert list(DailyBoard.objects.values_list("day", flat=True)) == [MONDAY]


def test_midnight_changes_the_board_even_for_a_conditional_request(client, clock):
    store(MONDAY)
    store(TUESDAY, TINY)
    clock.move_to(datetime(2026, 11, 2, 23, 59, tzinfo=UTC))
    monday = client.get("/")
    asking = {"If-None-Match": monday["ETag"]}
    assert monday["Cache-Control"] == "no-cache"
    assert client.get("/", headers=asking).status_code == 304
    clock.move_to(datetime(2026, 11, 3, tzinfo=UTC))
    assert LAMPS.notation.encode(TINY) in client.get("/", headers=asking).text


@pytest.mark.parametrize("day", ["2026-11-03", "2026-10-23", "2026-02-30", "9999-12-31", "soon"])
def test_an_unpublished_day_is_a_friendly_404_on_every_path(client, day):
    store(TUESDAY)
    store(date(2026, 10, 23), TINY)
    form = {"marks": marks(lamps=EASY_LAMPS), "action": "hint"}
    responses = [client.post(f"/lamps/{day}/{end}", form) for end in ("", "move/", "replay/")]
    responses += [client.get(f"/lamps/{day}/"), client.get(f"/lamps/go/?day={day}", follow=True)]
    assert {response.status_code for response in responses} == {404}
    assert all('href="/today/"' in response.text.partition("<main")[2] for response in responses)


@pytest.mark.parametrize(
    "path",
    ["archive/2026-12", "archive/2026-09", "archive/0001-01", "archive/9999-12", "archive/2026-13"]
    + [f"week/{day}" for day in ("2026-11-09", "2026-10-27", "0001-01-01", "9999-12-27")],
)
def test_months_and_weeks_without_boards_are_404(client, path):
    store(date(2026, 11, 9))
    store(date(2026, 10, 27), TINY)
    assert client.get(f"/lamps/{path}/").status_code == 404


def test_no_listing_shows_tomorrows_board(client):
    store(MONDAY)
    store(TUESDAY, TINY)
    for path in ("/", "/lamps/archive/", "/lamps/week/2026-11-02/", "/sitemap.xml"):
        page = client.get(path).text
        assert "/lamps/2026-11-02/" in page
        assert "2026-11-03" not in page
        assert "No. 11" not in page


def test_before_the_first_day_the_site_says_when_it_begins(client, settings):
    settings.LAMPSITE_FIRST_DAY = date(2026, 11, 20)
    assert "20 November 2026" in client.get("/").text
    assert "20 November 2026" in client.get("/lamps/archive/").text
    assert not DailyBoard.objects.exists()


def test_an_authors_credit_is_plain_text(client):
    store(MONDAY, author="<b>A & B</b>")
    assert "by &lt;b&gt;A &amp; B&lt;/b&gt;" in client.get("/").text


def test_a_random_day_is_a_published_one(client):
    days = {client.get("/lamps/random/").url.split("/")[2] for _ in range(40)}
    assert len(days) > 1
    assert all("2026-10-24" <= day <= "2026-11-02" for day in days)


def test_the_archive_reaches_ten_years_of_boards_in_pages_that_do_not_grow(
    client, clock, settings, django_assert_num_queries
):
    settings.LAMPSITE_TALLIES = False
    clock.move_to(datetime(2036, 10, 24, tzinfo=UTC))
    days = dailies.missing_days(0)
    store_many(days)
    path, found, sizes = "/lamps/archive/", [], []
    while path:
        with django_assert_num_queries(1):
            page = client.get(path).text
        sizes.append(len(page))
        found += re.findall('data-day="(.*?)"', page)
        path = next(iter(re.findall('rel="prev" href="(.*?)"', page)), None)
    assert sorted(found) == sorted(map(str, days))
    assert max(sizes) < 1.1 * sizes[-2]  # The site's first full page.


def test_the_guides_figures_come_from_the_published_boards(client):
    easy, tiny = store(MONDAY, EASY), store(MONDAY - timedelta(1), TINY)
    store(TUESDAY, SUNDAY)
    steps = (easy.figures["steps"] + tiny.figures["steps"]) / 2
    assert client.get("/lamps/guide/").context["figures"] == [("Easy", 2, [7.5, 3.5, 6, steps])]


def test_the_worked_example_is_never_a_daily():
    assert (WORKED_EXAMPLE.width, judged(WORKED_EXAMPLE).level) == (7, Level.SUNDAY)
    assert LAMPS.maker.daily_sizes[Level.SUNDAY] != 7
