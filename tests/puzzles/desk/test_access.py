from datetime import timedelta

import pytest
from django.contrib.auth.models import Group, Permission, User
from django.core.management import call_command

from puzzles.editing import changes, overview
from tests.puzzles.desk.samples import (
    EASY,
    PASSWORD,
    TODAY,
    TUESDAY,
    WEDNESDAY,
    day_url,
    log_in,
    on,
    revisions,
    seen,
    url,
    whole_schedule,
)

LOGIN = "/admin/login/"


def pages_that_show():
    by_day = (url(name, TUESDAY) for name in ("change", "history"))
    by_date = (day_url(name, TUESDAY) for name in ("day", "print_day", "print_week"))
    return [url("calendar"), url("changelist"), url("next_week"), *by_date, *by_day]


def pages_that_change():
    names = ("approve", "flag", "replace", "choose", "swap", "take_off")
    return [
        *map(url, ("approve_many", "add", "verdict")),
        *(url(name, TUESDAY) for name in names),
        url("put_back", TUESDAY, 1),
        day_url("approve_set", TUESDAY),
    ]


def test_migrating_makes_the_editors_group_and_no_account(db):
    Group.objects.all().delete()
    Permission.objects.filter(codename="view_tally").delete()
    call_command("migrate", verbosity=0)
    assert set(
        Group.objects.get(name="Editors").permissions.values_list("codename", flat=True)
    ) == {
        "view_dailyboard",
        "add_dailyboard",
        "change_dailyboard",
        "view_tally",
    }
    assert not User.objects.exists()


def test_an_editor_reaches_the_desk_and_the_tallies_and_nothing_else(desk):
    for page in ("/admin/", "/admin/puzzles/", "/admin/tallies/tally/", *pages_that_show()):
        reply = desk.get(page)
        assert reply.status_code == 200
        assert "no-store" in reply["Cache-Control"]
    for page in ("/admin/auth/user/", "/admin/auth/group/", "/admin/axes/accessattempt/"):
        assert desk.get(page).status_code == 403


def test_visitors_and_other_staff_see_no_future_board(client, editor):
    pages = [*pages_that_show(), *pages_that_change(), url("candidates", TUESDAY)]
    assert {client.get(page).url.split("?")[0] for page in pages} == {LOGIN}
    log_in(client, User.objects.create_user("clerk", is_staff=True))
    assert {client.get(page).status_code for page in pages} == {403}


def test_the_right_to_view_changes_nothing(client, editor):
    reader = User.objects.create_user("reader", is_staff=True)
    reader.user_permissions.add(Permission.objects.get(codename="view_dailyboard"))
    log_in(client, reader)
    assert {client.get(page).status_code for page in pages_that_show()} == {200}
    assert "Approve and next" not in client.get(url("change", TUESDAY)).text
    assert {client.post(p, revisions(TUESDAY)).status_code for p in pages_that_change()} == {403}


def test_changes_need_the_csrf_token(desk):
    desk.handler.enforce_csrf_checks = True
    assert {desk.post(p, revisions(TUESDAY)).status_code for p in pages_that_change()} == {403}


def test_a_live_request_after_logout_is_told_so(client, editor):
    reply = client.get(url("candidates", TUESDAY), headers={"HX-Request": "true"})
    assert (reply.status_code, reply.text[:24]) == (403, "You have been logged out")


@pytest.mark.parametrize("day", [TODAY, TUESDAY])
def test_not_even_a_superuser_has_djangos_own_change_and_delete(client, editor, day):
    log_in(client, User.objects.create_superuser("operator"))
    before, pk = whole_schedule(), on(day).pk
    form = {"post": "yes", "grid": str(EASY), "day": TODAY + timedelta(99), "author": "Nobody"}
    assert client.post(url("change", day), form).status_code == 405
    assert client.post(f"{url('changelist')}{pk}/delete/", form).status_code == 404
    client.post(url("changelist"), form | {"action": "delete_selected", "_selected_action": pk})
    assert whole_schedule() == before


def test_five_failed_logins_lock_the_account_for_a_while(client, editor, clock):
    def attempt(password, **extra):
        return client.post(LOGIN, {"username": "editor", "password": password}, **extra)

    assert [attempt("wrong").status_code for _ in range(5)] == [200, 200, 200, 200, 429]
    locked = attempt(PASSWORD)
    assert locked.status_code == 429
    assert "for 15 minutes" in locked.text
    clock.shift(timedelta(minutes=16))
    assert attempt(PASSWORD).status_code == 302


@pytest.mark.parametrize("action", ["approve", "flag", "replace", "swap", "choose", "take_off"])
def test_a_form_that_met_the_login_leads_back_to_its_page_and_says_so(client, editor, action):
    before, page = whole_schedule(), url("change", TUESDAY)
    form = revisions(TUESDAY) | {"note": "Dull"}
    login = client.post(url(action, TUESDAY), form, headers={"Referer": f"http://testserver{page}"})
    reply = client.post(login.url, {"username": "editor", "password": PASSWORD}, follow=True)
    assert (reply.status_code, reply.request["PATH_INFO"]) == (200, page)
    assert "logged out, so nothing was saved" in reply.text
    assert whole_schedule() == before


def test_the_way_back_from_the_login_stays_on_the_site(desk):
    reply = desk.get(url("approve", TUESDAY), {"interrupted": "https://example.org/"})
    assert reply.url == url("calendar")


def test_opening_an_actions_address_leads_to_its_page(desk):
    assert desk.get(url("flag", TUESDAY)).url == url("change", TUESDAY)
    assert desk.get(url("approve_many")).url == url("calendar")


@pytest.mark.parametrize("way", ["page", "list", "shell"])
def test_history_outlives_an_account(client, editor, way):
    changes.approve(editor, seen(WEDNESDAY))
    log_in(client, User.objects.create_superuser("operator"))
    if way == "page":
        client.post(f"/admin/auth/user/{editor.pk}/delete/", {"post": "yes"})
    elif way == "list":
        form = {"action": "delete_selected", "_selected_action": editor.pk, "post": "yes"}
        client.post("/admin/auth/user/", form)
    else:
        editor.delete()
    assert not User.objects.filter(username="editor").exists()
    assert "<b>editor (deleted)</b> Approved." in client.get(url("change", WEDNESDAY)).text
    stand_in = User.objects.get(username="editor (deleted)")
    assert not any([stand_in.is_active, stand_in.is_staff, stand_in.has_usable_password()])
    assert list(client.get("/admin/auth/user/").context["cl"].result_list) == [
        User.objects.get(username="operator")
    ]


@pytest.mark.parametrize(
    ("address", "status"),
    [
        ("/admin/nowhere/", 404),
        ("/admin/auth/user/", 403),
        ("/admin/puzzles/dailyboard/?grid__regex=(", 400),
    ],
)
def test_error_pages_lead_back_to_the_desk(desk, address, status):
    reply = desk.get(address)
    assert reply.status_code == status
    assert 'href="/admin/">Back to the desk' in reply.text


def test_a_failure_of_the_server_leads_back_to_the_desk_too(desk, monkeypatch):
    monkeypatch.setattr(overview, "stock", lambda: 1 / 0)
    desk.raise_request_exception = False
    reply = desk.get(url("calendar"))
    assert reply.status_code == 500
    assert "Back to the desk" in reply.text
