"""What the privacy page says about staff logins is what really happens."""

import pytest
from django.apps import apps
from django.contrib.auth.models import User
from django.core import serializers

ADDRESS, BROWSER, PASSWORD = "203.0.113.77", "Moth/7.3", "a-secret-phrase"


def everything_stored():
    rows = (row for model in apps.get_models() for row in model._base_manager.all())
    return serializers.serialize("json", rows)


@pytest.mark.parametrize("succeeds", [True, False])
def test_only_a_failed_login_keeps_the_address_and_browser(client, db, succeeds):
    User.objects.create_superuser("editor", password=PASSWORD if succeeds else "another")
    form = {"username": "editor", "password": PASSWORD}
    response = client.post("/admin/login/", form, REMOTE_ADDR=ADDRESS, HTTP_USER_AGENT=BROWSER)

    assert response.status_code == (302 if succeeds else 200)
    assert {cookie["path"] for cookie in response.cookies.values()} == {"/admin/"}
    stored = everything_stored()
    assert (ADDRESS in stored, BROWSER in stored) == (not succeeds, not succeeds)
    assert PASSWORD not in stored
    assert "a failed login is stored with its time, network address" in client.get("/privacy/").text
