from datetime import timedelta

import pytest
from django.contrib.auth.models import Group, Permission, User
from django.core.management import call_command

from tests.puzzles.desk.samples import (
    EASY,
    PASSWORD,
    TODAY,
    TUESDAY,
    on,
    revisions,
    url,
    whole_schedule,
)

LOGIN = "/admin/login/"


def log_in(client, user):
    client.force_login(user, "django.contrib.auth.backends.ModelBackend")


def pages_that_show():
    by_day = (url(name, TUESDAY) for name in ("change", "history"))
    return [url("calendar"), url("changelist"), *by_day]


def pages_that_change():
    by_day = (url(name, TUESDAY) for name in ("approve", "flag", "replace", "choose", "swap"))
    return [url("approve_many"), url("add"), url("verdict"), url("put_back", TUESDAY, 1), *by_day]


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
    assert "Wait 15 minutes" in locked.text
    clock.shift(timedelta(minutes=16))
    assert attempt(PASSWORD).status_code == 302
