from datetime import timedelta
from statistics import fmean

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from puzzles.admin.daily import DailyBoardAdmin
from puzzles.editing import changes
from puzzles.models import DailyBoard, ReplacedBoard
from tests.puzzles.desk.samples import (
    EASY,
    MIDNIGHT,
    SUNDAY,
    THURSDAY,
    TODAY,
    TUESDAY,
    WEDNESDAY,
    day_url,
    hidden_fields,
    judged,
    on,
    revisions,
    seen,
    store_days,
    url,
    whole_schedule,
)


def approved_days():
    return list(DailyBoard.objects.filter(review="approved").values_list("day", flat=True))


def test_the_calendar_shows_stock_gaps_and_what_needs_review(desk, editor):
    DailyBoard.objects.filter(day=THURSDAY).delete()
    changes.approve(editor, seen(TUESDAY))
    changes.flag(editor, seen(SUNDAY), "Dull")
    page = desk.get(url("calendar"))
    stock = page.context["stock"]
    assert (stock.days, stock.flagged, len(stock.unreviewed_soon)) == (2, 1, 5)
    assert stock.gaps[:2] == [(TODAY - timedelta(9), TODAY - timedelta(2)), (THURSDAY, THURSDAY)]
    assert page.context["next_to_review"].day == WEDNESDAY
    assert page.text.count('role="img"') == 9
    for state in ("Published", "Approved", "Flagged", "Unreviewed", "No board"):
        assert state in page.text


@pytest.mark.parametrize("month", ["2026-13", "0001-01", "9999-12", "soon"])
def test_an_impossible_month_is_not_found(desk, month):
    assert desk.get(url("calendar"), {"month": month}).status_code == 404


@pytest.mark.parametrize(
    ("query", "count"),
    [
        ("when=published", 2),
        ("when=soon&level__exact=sunday", 1),
        ("q=dull", 1),
        ("when=x", 10),
        ("game=lamps&author__isempty=1&day__year=2026&day__month=11&day__gte=2026-11-09", 2),
    ],
)
def test_the_list_filters(desk, editor, query, count):
    changes.flag(editor, seen(TUESDAY), "Dull")
    assert desk.get(f"{url('changelist')}?{query}").context["cl"].result_count == count


@pytest.mark.parametrize(
    "words", ["10", "No. 10", "#10", "2026-11-02", "2 Nov", "Monday, 2 November 2026", "Nov 2 2026"]
)
def test_search_finds_a_date_or_a_number_wherever_it_is(desk, words):
    page = desk.get(url("changelist"), {"when": "future", "q": words})
    assert [daily.day for daily in page.context["cl"].result_list] == [TODAY]


def test_query_counts_do_not_grow_with_the_boards(desk):
    pages = [url("calendar"), url("changelist"), url("change", TUESDAY), url("swap", TUESDAY)]
    pages += [day_url("week", SUNDAY + timedelta(1)), day_url("day", SUNDAY)]

    def count_queries():
        with CaptureQueriesContext(connection) as queries:
            assert all(desk.get(page).status_code == 200 for page in pages)
        return len(queries)

    count_queries()  # Content types are looked up once.
    few = count_queries()
    store_days(TODAY + timedelta(9), 40)
    assert count_queries() == few


def test_a_boards_page_compares_it_with_its_weekday(desk):
    store_days(TODAY + timedelta(9), 40)
    page, daily = desk.get(url("change", SUNDAY)), on(SUNDAY)
    others = [
        d.figures["numbers"] for d in DailyBoard.objects.exclude(day=SUNDAY) if d.day.weekday() == 6
    ]
    figures = {figure.name: figure for figure in page.context["figures"]}
    assert figures["Numbers"][1:] == (
        daily.figures["numbers"],
        fmean(others),
        (min(others), max(others)),
    )
    assert figures["What-if steps"].value >= 1
    assert f"Step {daily.figures['steps']} of {daily.figures['steps']}" in page.text
    assert page.text.count('data-mark="lamp"') == daily.figures["lamps"]


def test_approve_and_next_passes_over_reviewed_boards(desk, editor):
    changes.flag(editor, seen(WEDNESDAY), "Dull")
    reply = desk.post(url("approve", TUESDAY), revisions(TUESDAY) | {"next": ""})
    assert reply.url == url("change", THURSDAY)
    assert approved_days() == [TUESDAY]


def test_the_last_approval_leads_to_the_calendar(desk):
    last = TODAY + timedelta(8)
    reply = desk.post(url("approve", last), revisions(last) | {"next": ""})
    assert reply.url == f"{url('calendar')}?game=lamps&month=2026-11"


def test_a_refused_flag_gives_its_note_back(desk, clock):
    form = revisions(TUESDAY) | {"note": "A <b>long</b> thought"}
    clock.move_to(MIDNIGHT)
    page = desk.post(url("flag", TUESDAY), form, follow=True)
    assert "is published" in page.text
    assert "A &lt;b&gt;long&lt;/b&gt; thought" in page.text
    assert on(TUESDAY).review == "unreviewed"


@pytest.mark.parametrize("form", [{}, {"revision-{pk}": "new"}])
def test_a_form_without_its_revision_changes_nothing(desk, form):
    form = {name.format(pk=on(TUESDAY).pk): value for name, value in form.items()}
    assert desk.post(url("approve", TUESDAY), form).status_code == 400
    assert approved_days() == []


@pytest.mark.parametrize("route", ["calendar", "list"])
def test_bulk_approval_leaves_published_and_changed_boards_alone(desk, editor, route):
    days = [TODAY, TUESDAY, WEDNESDAY, THURSDAY]
    form = revisions(*days)
    changes.place(editor, seen(WEDNESDAY), judged(EASY), action="Placed")
    if route == "calendar":
        address, form = url("approve_many"), form | {"month": "2026-11", "day": days}
    else:
        selected = [on(day).pk for day in days]
        address, form = (
            url("changelist"),
            form | {"action": "approve", "_selected_action": selected},
        )
    page = desk.post(address, form, follow=True)
    assert approved_days() == [TUESDAY, THURSDAY]
    for message in ("Approved 2 boards", "2026-11-02 is published", "2026-11-04 has changed"):
        assert message in page.text


@pytest.mark.parametrize("per_page", [3, 31])
def test_select_all_keeps_flags_and_makes_up_no_conflict(desk, editor, monkeypatch, per_page):
    monkeypatch.setattr(DailyBoardAdmin, "list_per_page", per_page)
    changes.flag(editor, seen(SUNDAY), "Dull")
    changes.approve(editor, seen(WEDNESDAY))
    changes.place(editor, seen(THURSDAY), judged(EASY), action="Placed")
    form = hidden_fields(desk.get(url("changelist")))
    form |= {"action": "approve", "select_across": 1, "_selected_action": on(TUESDAY).pk}
    page = desk.post(url("changelist"), form, follow=True)
    assert list(map(str, page.context["messages"])) == [
        "Approved 6 boards.",
        "Lamps No. 16, 2026-11-08 keeps its flag: Dull",
    ]
    assert len(approved_days()) == 7
    assert (on(SUNDAY).review, on(SUNDAY).note) == ("flagged", "Dull")


def test_a_swap_warns_first_and_is_in_the_history(desk):
    address, tuesdays = f"{url('swap', TUESDAY)}?other={SUNDAY}", on(TUESDAY).grid
    assert "does not suit a Sunday" in desk.get(address).text
    form = revisions(TUESDAY, SUNDAY)
    for _click in range(2):
        assert "Both need review" in desk.post(address, form, follow=True).text
    assert on(SUNDAY).grid == tuesdays
    assert "Swapped with Lamps No. 11" in desk.get(url("history", SUNDAY)).text


@pytest.mark.parametrize(
    ("other", "message"),
    [
        (TODAY, "is published"),
        (TUESDAY, "different day"),
        ("2027-01-01", "no board to swap"),
        ("01/02/2027", "valid date"),
    ],
)
def test_a_swap_with_an_unfit_day_is_explained(desk, other, message):
    before = whole_schedule()
    page = desk.post(f"{url('swap', TUESDAY)}?other={other}", revisions(TUESDAY, TODAY))
    assert message in page.text
    assert whole_schedule() == before


@pytest.mark.parametrize("flagged", [False, True])
def test_a_board_goes_live_on_time_without_approval(desk, editor, clock, flagged):
    if flagged:
        changes.flag(editor, seen(TUESDAY), "Dull")
    assert desk.get(f"/lamps/{TUESDAY}/").status_code == 404
    clock.move_to(MIDNIGHT)
    assert "No. 11" in desk.get("/").text


def test_swap_and_put_back_mention_a_flag(desk, editor):
    changes.flag(editor, seen(TUESDAY), "Dull")
    address = f"{url('swap', TUESDAY)}?other={SUNDAY}"
    assert "Its flag moves with it:</b> Dull" in desk.get(address).text
    page = desk.post(address, revisions(TUESDAY, SUNDAY), follow=True)
    assert "2026-11-08 keeps its flag: Dull" in page.text

    changes.place(editor, seen(SUNDAY), judged(EASY), action="Placed")
    address = url("put_back", SUNDAY, ReplacedBoard.objects.get().pk)
    assert "keeps its flag: Dull" in desk.post(address, revisions(SUNDAY), follow=True).text
